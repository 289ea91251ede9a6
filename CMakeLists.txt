cmake_minimum_required(VERSION 3.25)
project(kube-vitals VERSION 0.1.0 LANGUAGES CXX
        DESCRIPTION "Prometheus exporter and health daemon for Kubernetes custom resources")

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
# The presets compile each target as one unit, since headers take most of the time.
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)
add_compile_options(-Wall -Wextra -Wshadow -Wno-missing-field-initializers -fstack-protector-strong)

option(BUILD_TESTING "Build the tests" OFF)
include(cmake/Dependencies.cmake)
include(cmake/Embed.cmake)
include(cmake/Stage.cmake)

# Data flows down this list. A stage sees the headers of the stages it USES and no others.
add_stage(base DIRS base
          USES tl::expected absl::strings absl::str_format
          LINKS spdlog::spdlog PkgConfig::yaml unistring absl::time)
add_stage(api DIRS collectors/api
          USES vitals_base
          LINKS simdjson::simdjson PkgConfig::re2 absl::time)
add_stage(operators DIRS collectors/builtin collectors/vpn collectors/hoprd collectors/submariner
                         collectors/interconnect collectors/kalm collectors/kubernetes
          USES vitals_api
          LINKS PkgConfig::re2)
add_stage(expression DIRS collectors/expression
          USES vitals_api absl::time
          LINKS absl::int128 PkgConfig::re2 unistring)
add_stage(declarative DIRS collectors/declarative
          USES vitals_api vitals_expression
          LINKS PkgConfig::re2)
add_stage(conventions DIRS collectors/conventions
          USES vitals_api)
add_stage(catalog DIRS collectors/catalog
          USES vitals_declarative)
add_stage(plan DIRS exporter/plan
          USES vitals_api)
add_stage(config DIRS config
          USES vitals_api
          LINKS PkgConfig::re2)
add_stage(telemetry DIRS exporter/telemetry
          USES vitals_base prometheus-cpp::core)
add_stage(judge DIRS exporter/collect exporter/judge
          USES vitals_plan vitals_telemetry absl::flat_hash_map absl::flat_hash_set absl::btree)
add_stage(store DIRS exporter/store exporter/series
          USES vitals_judge)
add_stage(state DIRS exporter/state
          USES vitals_store vitals_config
          LINKS SQLite::SQLite3)
add_stage(source DIRS exporter/source
          USES vitals_store vitals_config
          LINKS vitals_declarative CURL::libcurl OpenSSL::SSL PkgConfig::nghttp2 PkgConfig::re2
                archive)
add_stage(serve DIRS exporter/serve
          USES vitals_state
          LINKS vitals_source PkgConfig::microhttpd PkgConfig::gnutls PkgConfig::isal OpenSSL::Crypto)
add_stage(app DIRS exporter/cli exporter/check exporter/explain exporter/daemon
          USES vitals_operators vitals_catalog vitals_conventions vitals_source vitals_serve
          LINKS CLI11::CLI11 PkgConfig::re2 CURL::libcurl unistring)
target_compile_definitions(vitals_base PRIVATE VITALS_VERSION="${PROJECT_VERSION}")

embed_folder(vitals_serve PageFiles exporter/serve/page)
embed_folder(vitals_catalog CatalogFiles collectors/catalog EXCEPT "[.](test[.]yaml|cc|h|md)$")

add_executable(index-catalog cmake/index_catalog.cc)
target_link_libraries(index-catalog PRIVATE vitals_base)
add_custom_command(OUTPUT generated/catalog_index.inc DEPENDS index-catalog ${CatalogFiles} VERBATIM
                   COMMAND index-catalog generated/catalog_index.inc ${CatalogFiles})
target_sources(vitals_catalog PRIVATE ${PROJECT_BINARY_DIR}/generated/catalog_index.inc)
target_include_directories(vitals_catalog PRIVATE ${PROJECT_BINARY_DIR}/generated)

add_executable(kube-vitals exporter/main.cc)
target_link_libraries(kube-vitals PRIVATE vitals_app)
include(cmake/Package.cmake)

if(BUILD_TESTING)
  enable_testing()
  add_subdirectory(tests)
  include(cmake/Checks.cmake)
endif()
