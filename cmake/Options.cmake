set(CMAKE_CXX_STANDARD 23)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

# Assertions stay on in every build.
string(REPLACE "-O3 -DNDEBUG" "-O2" CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")

# A fused multiply-add rounds differently, and would make a run depend on the processor.
add_compile_options(-ffp-contract=off -fno-math-errno)
# Rounding is one instruction from SSE 4.1 on, which every processor that runs OpenGL 4.1 has. The results are the same.
if(CMAKE_SYSTEM_PROCESSOR STREQUAL x86_64)
    add_compile_options(-msse4.1)
endif()
# Designated initialisers leave members at their defaults on purpose.
add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers)
# GCC 12 sees overlaps that are not there in std::string.
add_compile_options($<$<CXX_COMPILER_ID:GNU>:-Wno-restrict>)
add_link_options(-fuse-ld=mold)

set(CMAKE_CXX_COMPILER_LAUNCHER
    ${CMAKE_COMMAND} -E env CCACHE_SLOPPINESS=pch_defines,time_macros,include_file_mtime,include_file_ctime
    CCACHE_BASEDIR=${PROJECT_SOURCE_DIR} ccache)

# The headers that nearly every file includes, compiled once.
file(CONFIGURE OUTPUT common_headers.cpp CONTENT "")
add_library(common_headers OBJECT ${PROJECT_BINARY_DIR}/common_headers.cpp)
target_link_libraries(common_headers PRIVATE fmt::fmt glm::glm)
target_precompile_headers(common_headers PRIVATE
    <algorithm> <array> <expected> <filesystem> <functional> <map> <memory> <optional> <ranges> <span> <string> <vector>
    <boost/describe/enum.hpp> <boost/pfr/core.hpp> <fmt/core.h> <glm/glm.hpp>)

# One folder of src/ as a library, which may use only what is named after it here.
function(add_layer name)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${name}/*.cpp)
    add_library(${name} STATIC ${sources})
    target_include_directories(${name} PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/src>)
    target_link_libraries(${name} ${ARGN})
    target_precompile_headers(${name} REUSE_FROM common_headers)
endfunction()
