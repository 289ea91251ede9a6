# embed_folder(TARGET FUNCTION DIR [EXCEPT REGEX]) compiles the files under DIR into TARGET.
# Declare `EmbeddedFiles FUNCTION();` in the namespace vitals to read them (base/embedded.h).
# The variable FUNCTION is set to their paths, in the same order.
function(embed_folder target function dir)
  cmake_path(ABSOLUTE_PATH dir)
  file(GLOB_RECURSE paths CONFIGURE_DEPENDS ${dir}/*)
  list(FILTER paths EXCLUDE REGEX "/[.][^/]*$") # an editor's own files
  cmake_parse_arguments(PARSE_ARGV 3 embed "" EXCEPT "")
  if(embed_EXCEPT)
    list(FILTER paths EXCLUDE REGEX ${embed_EXCEPT})
  endif()
  set(source ${PROJECT_BINARY_DIR}/generated/${function}.cc)
  add_custom_command(OUTPUT ${source} DEPENDS ${paths} ${CMAKE_CURRENT_FUNCTION_LIST_FILE} VERBATIM
    COMMAND ${CMAKE_COMMAND} -Dfunction=${function} -Ddir=${dir} "-Dpaths=${paths}"
            -Dsource=${source} -P ${CMAKE_CURRENT_FUNCTION_LIST_FILE})
  set_source_files_properties(${source} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
  target_sources(${target} PRIVATE ${source})
  set(${function} ${paths} PARENT_SCOPE)
endfunction()

# The build runs this file as a script to write the source.
if(CMAKE_SCRIPT_MODE_FILE)
  foreach(path IN LISTS paths)
    file(RELATIVE_PATH name ${dir} ${path})
    file(SIZE ${path} size)
    file(READ ${path} hex HEX)
    string(REGEX REPLACE ".." "\\\\x\\0" bytes "${hex}")
    string(APPEND files "    {R\"(${name})\", {\"${bytes}\", ${size}}},\n")
  endforeach()
  file(WRITE ${source} "#include \"base/embedded.h\"

namespace vitals {

const std::initializer_list<EmbeddedFile> kFiles = {
${files}};

EmbeddedFiles ${function}() { return kFiles; }

}  // namespace vitals
")
endif()
