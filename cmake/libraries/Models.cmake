# tinygltf reads models, and meshoptimizer makes their simpler meshes.
fetch_library(tinygltf GIT_REPOSITORY https://github.com/syoyo/tinygltf GIT_TAG v2.9.5 SOURCE_SUBDIR none)
file(CONFIGURE OUTPUT tinygltf.cpp CONTENT
     "#include <nlohmann/json.hpp>\n#define TINYGLTF_IMPLEMENTATION\n#include <tiny_gltf.h>\n")
add_source_library(tinygltf HEADERS ${tinygltf_SOURCE_DIR} SOURCES ${CMAKE_CURRENT_BINARY_DIR}/tinygltf.cpp)
# The game opens files and decodes pictures for it, within its own limits.
target_compile_definitions(tinygltf PUBLIC TINYGLTF_NO_FS TINYGLTF_NO_STB_IMAGE TINYGLTF_NO_STB_IMAGE_WRITE
                           PRIVATE TINYGLTF_NO_INCLUDE_JSON NDEBUG)
target_link_libraries(tinygltf PRIVATE nlohmann_json::nlohmann_json)
target_compile_options(tinygltf PRIVATE ${KHEPER_COLD_FLAGS})

fetch_library(meshopt GIT_REPOSITORY https://github.com/zeux/meshoptimizer GIT_TAG v0.22 SOURCE_SUBDIR none)
set(sources allocator indexgenerator simplifier vcacheoptimizer vfetchoptimizer)
list(TRANSFORM sources REPLACE ".+" "${meshopt_SOURCE_DIR}/src/\\0.cpp")
add_source_library(meshopt HEADERS ${meshopt_SOURCE_DIR}/src SOURCES ${sources})
target_compile_options(meshopt PRIVATE -O2 -DNDEBUG)
