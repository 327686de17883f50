if(NOT CMAKE_CROSSCOMPILING)
    pkg_check_modules(stb REQUIRED IMPORTED_TARGET GLOBAL stb)
    add_library(stb ALIAS PkgConfig::stb)
    return()
endif()

link_headers(stb)
set(source "#define STBI_ONLY_PNG\n#define STBI_ONLY_JPEG\n")
foreach(part image image_resize image_write perlin truetype)
    string(TOUPPER ${part} capitals)
    string(APPEND source "#define STB_${capitals}_IMPLEMENTATION\n#include <stb_${part}.h>\n")
endforeach()
file(CONFIGURE OUTPUT stb.c CONTENT "${source}")
# By itself, since it has macros with everyday names.
file(CONFIGURE OUTPUT stb_vorbis.c CONTENT "#include <stb_vorbis.h>\n")
add_source_library(stb HEADERS ${linked_headers}/stb
                   SOURCES ${PROJECT_BINARY_DIR}/stb.c ${PROJECT_BINARY_DIR}/stb_vorbis.c)
