# Every check that is not a C++ test program, as a CTest test.
#
# End-to-end tests mostly wait and linters never do, so each sort has slots of its own and the two
# overlap. The linters run at the lowest priority, so that they do not slow a test into a timeout.
cmake_host_system_information(RESULT cores QUERY NUMBER_OF_LOGICAL_CORES)
math(EXPR servers "${cores} + 2")
file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/resources.json CONTENT [[
{"version": {"major": 1, "minor": 0},
 "local": [{"cores": [{"id": "0", "slots": ${cores}}], "servers": [{"id": "0", "slots": ${servers}}]}]}
]])

# add_check(LABEL.NAME COMMAND...) runs a command from the project's root.
function(add_check name)
  string(REGEX MATCH "^[^.]+" label ${name})
  add_test(NAME ${name} COMMAND nice -n 19 ${ARGN} WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
  set_tests_properties(${name} PROPERTIES LABELS ${label} RESOURCE_GROUPS cores:1)
endfunction()

# The system's Python comes first: it is the one that sees the distribution's pytest.
find_program(PYTHON python3 HINTS /usr/bin)
file(GLOB files CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/tests/e2e/test_*.py)
foreach(file IN LISTS files)
  string(REGEX REPLACE ".*/test_(.*)[.]py" "e2e.\\1" name ${file})
  add_test(NAME ${name} WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}
           COMMAND ${PYTHON} -m pytest -p no:cacheprovider --skip-code=77 ${file})
  set_tests_properties(${name} PROPERTIES LABELS e2e RESOURCE_GROUPS servers:1 COST 1000
                       TIMEOUT 1800 SKIP_RETURN_CODE 77
                       ENVIRONMENT KUBE_VITALS=$<TARGET_FILE:kube-vitals>)
endforeach()

foreach(linter clang-format shellcheck flake8 mypy eslint prettier tsc)
  add_check(lint.${linter} scripts/lint ${linter})
endforeach()

add_check(rules.check promtool check rules --lint=all --lint-fatal
                      dashboards/alerts/kube-vitals.rules.yaml)
add_check(rules.test promtool test rules dashboards/alerts/kube-vitals.rules.test.yaml)

# With the sanitizers' flags, Abseil would include headers that clang-tidy does not come with.
set(tidy clang-tidy --quiet -p ${PROJECT_BINARY_DIR} --extra-arg=-fno-sanitize=all)
foreach(dir . tests tests/fuzz)
  get_directory_property(targets DIRECTORY ${dir} BUILDSYSTEM_TARGETS)
  foreach(target IN LISTS targets)
    get_target_property(unity ${target} UNITY_BUILD)
    get_target_property(sources ${target} SOURCES)
    list(FILTER sources INCLUDE REGEX "[.]cc$")
    if(unity AND sources)
      add_check(tidy.${target} ${tidy}
                ${PROJECT_BINARY_DIR}/${dir}/CMakeFiles/${target}.dir/Unity/unity_0_cxx.cxx)
    else()
      foreach(file IN LISTS sources)
        cmake_path(ABSOLUTE_PATH file BASE_DIRECTORY ${PROJECT_SOURCE_DIR}/${dir} NORMALIZE)
        cmake_path(RELATIVE_PATH file BASE_DIRECTORY ${PROJECT_SOURCE_DIR})
        add_check(tidy.${file} ${tidy} ${file})
      endforeach()
    endif()
  endforeach()
endforeach()

add_check(tidy.finds_unguarded_access clang-tidy --quiet tests/tidy/unguarded.cc -- -std=c++20 -I.)
set_tests_properties(tidy.finds_unguarded_access PROPERTIES PASS_REGULAR_EXPRESSION
                     "error: writing variable 'count' requires holding mutex")
