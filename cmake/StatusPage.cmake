# Folds exporter/serve/page/ into one document, with its style and script inline, and writes that
# as C++ constants to status_page_content.h. Editing a part makes the next build do it again.
function(embed_status_page)
  set(dir ${PROJECT_SOURCE_DIR}/exporter/serve/page)
  file(GLOB parts CONFIGURE_DEPENDS ${dir}/*)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${parts})

  # The modules share one scope once they are joined, so their imports go, and main.js runs last.
  file(GLOB modules ${dir}/*.js)
  list(REMOVE_ITEM modules ${dir}/main.js)
  foreach(module IN LISTS modules ITEMS ${dir}/main.js)
    file(READ ${module} text)
    string(REGEX REPLACE "import {[^}]*} from [^\n]*\n" "" text "${text}")
    string(APPEND page_script "${text}")
  endforeach()
  file(READ ${dir}/page.css page_style)
  string(SHA256 script_hash "${page_script}")
  string(SHA256 style_hash "${page_style}")
  file(READ ${dir}/index.html html)
  string(CONFIGURE "${html}" html @ONLY)

  file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/generated/status_page_content.h @ONLY CONTENT [[
#pragma once

namespace vitals::page {

inline constexpr char kScriptSha256[] = "@script_hash@";
inline constexpr char kStyleSha256[] = "@style_hash@";
inline constexpr char kHtml[] = R"page(@html@)page";

}  // namespace vitals::page
]])
  set_source_files_properties(${PROJECT_SOURCE_DIR}/exporter/serve/status_page.cc PROPERTIES
                              INCLUDE_DIRECTORIES ${PROJECT_BINARY_DIR}/generated)
endfunction()
