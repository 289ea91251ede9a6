# add_stage(NAME DIRS dir... USES target... LINKS library...) makes the library vitals_NAME.
#
# Includes are written from the project's root, which would let any file include any other. So each
# stage exports a folder that holds links to its own directories alone, and a wrong dependency fails
# to compile.
function(add_stage name)
  cmake_parse_arguments(PARSE_ARGV 1 stage "" "" "DIRS;USES;LINKS")
  set(view ${PROJECT_BINARY_DIR}/include/${name})
  set(sources)
  foreach(dir IN LISTS stage_DIRS)
    file(GLOB_RECURSE found CONFIGURE_DEPENDS ${dir}/*.cc)
    list(APPEND sources ${found})
    cmake_path(GET dir PARENT_PATH parent)
    file(MAKE_DIRECTORY ${view}/${parent})
    file(CREATE_LINK ${PROJECT_SOURCE_DIR}/${dir} ${view}/${dir} SYMBOLIC)
  endforeach()
  add_library(vitals_${name} STATIC ${sources})
  target_include_directories(vitals_${name} PUBLIC ${view})
  target_link_libraries(vitals_${name} PUBLIC ${stage_USES} PRIVATE ${stage_LINKS} Threads::Threads)
endfunction()
