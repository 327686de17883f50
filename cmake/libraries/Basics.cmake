# fmt, toml++, and the libraries that are only headers.
if(NOT CMAKE_CROSSCOMPILING)
    find_package(Boost 1.81 CONFIG REQUIRED)
    foreach(package CLI11 fmt glm nlohmann_json tomlplusplus)
        find_package(${package} REQUIRED)
    endforeach()
    return()
endif()

foreach(headers boost CLI fast_float glm nlohmann toml++ utf8cpp xxhash.h)
    link_headers(${headers})
endforeach()
include_directories(SYSTEM ${linked_headers})
foreach(target Boost::headers CLI11::CLI11 glm::glm nlohmann_json::nlohmann_json)
    add_library(${target} INTERFACE IMPORTED)
endforeach()

fetch_library(fmt GIT_REPOSITORY https://github.com/fmtlib/fmt GIT_TAG 9.1.0 SOURCE_SUBDIR none)
add_source_library(fmt HEADERS ${fmt_SOURCE_DIR}/include SOURCES ${fmt_SOURCE_DIR}/src/format.cc)
# Clang 20 and later reject this version's checks of format strings, which every native build still makes.
target_compile_definitions(fmt PUBLIC $<$<CXX_COMPILER_ID:Clang>:FMT_CONSTEVAL=>)
add_library(fmt::fmt ALIAS fmt)

file(CONFIGURE OUTPUT toml.cpp CONTENT "#define TOML_IMPLEMENTATION\n#include <toml++/toml.h>\n")
add_source_library(toml SOURCES ${PROJECT_BINARY_DIR}/toml.cpp)
target_compile_definitions(toml PUBLIC TOML_HEADER_ONLY=0)
add_library(tomlplusplus::tomlplusplus ALIAS toml)
