find_package(Catch2 REQUIRED) # 2.13 or 3; see unit/support/catch.h

# unit_tests(NAME STAGE...) builds tests/unit/NAME/*.cc into the program test-NAME.
function(unit_tests name)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS unit/${name}/*.cc)
  add_executable(test-${name} ${sources})
  target_include_directories(test-${name} PRIVATE unit)
  target_compile_definitions(test-${name} PRIVATE VITALS_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
  target_link_libraries(test-${name} PRIVATE ${ARGN} Catch2::Catch2WithMain)
  add_test(NAME unit.${name} COMMAND test-${name})
  set_tests_properties(unit.${name} PROPERTIES LABELS unit ENVIRONMENT_MODIFICATION
    "KUBECONFIG=unset:;HOME=unset:;KUBERNETES_SERVICE_HOST=unset:;KUBERNETES_SERVICE_PORT=unset:")
endfunction()

unit_tests(base vitals_base)
unit_tests(api vitals_api)
unit_tests(expression vitals_expression)
unit_tests(operators vitals_app)
unit_tests(declarative vitals_declarative vitals_conventions vitals_operators vitals_source vitals_serve)
unit_tests(config vitals_config vitals_operators)
unit_tests(store vitals_operators vitals_declarative vitals_conventions vitals_source vitals_serve)
unit_tests(state vitals_source vitals_serve SQLite::SQLite3)
unit_tests(source vitals_source vitals_serve)
unit_tests(serve vitals_serve vitals_source CURL::libcurl)
unit_tests(app vitals_app)

add_subdirectory(fuzz)
