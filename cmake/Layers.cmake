# Designated initialisers leave members at their defaults on purpose.
add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers)
# GCC 12 sees overlaps that are not there in std::string.
add_compile_options($<$<CXX_COMPILER_ID:GNU>:-Wno-restrict>)

# The headers that nearly every file includes, compiled once.
file(CONFIGURE OUTPUT common_headers.cpp CONTENT "")
add_library(common_headers OBJECT ${PROJECT_BINARY_DIR}/common_headers.cpp)
target_link_libraries(common_headers PRIVATE fmt::fmt glm::glm)
target_precompile_headers(common_headers PRIVATE
    <algorithm> <array> <expected> <filesystem> <functional> <map> <memory> <optional> <ranges> <span> <string> <vector>
    <boost/describe/enum.hpp> <boost/pfr/core.hpp> <fmt/core.h> <glm/glm.hpp>)

# One folder of src/ as a library, which may use only what is named after it here.
function(add_layer name)
    cmake_parse_arguments(PARSE_ARGV 1 its "" "" "SOURCES;PUBLIC;PRIVATE")
    if(NOT its_SOURCES)
        file(GLOB_RECURSE its_SOURCES CONFIGURE_DEPENDS ${name}/*.cpp)
    endif()
    add_library(${name} STATIC ${its_SOURCES})
    target_include_directories(${name} PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/src>)
    target_link_libraries(${name} PUBLIC ${its_PUBLIC} PRIVATE ${its_PRIVATE})
    target_precompile_headers(${name} REUSE_FROM common_headers)
endfunction()
