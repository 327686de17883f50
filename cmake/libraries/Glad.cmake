# The target `glad`: a loader for OpenGL ES 3.0, which also loads what desktop OpenGL 3.3 shares with it.
# The generator runs on the building machine. With --reproducible it reads its own copy of the specification.
find_program(GLAD_GENERATOR glad HINTS /usr/bin NO_CMAKE_FIND_ROOT_PATH REQUIRED DOC "glad 2, from python3-glad")

set(glad_folder ${PROJECT_BINARY_DIR}/glad)
add_custom_command(
    OUTPUT ${glad_folder}/src/gles2.c ${glad_folder}/include/glad/gles2.h
    COMMAND ${GLAD_GENERATOR} --quiet --reproducible --api gles2=3.0 --extensions GL_EXT_texture_filter_anisotropic
            --out-path ${glad_folder} c
    COMMENT "Generating the OpenGL loader"
    VERBATIM)
add_source_library(glad HEADERS ${glad_folder}/include SOURCES ${glad_folder}/src/gles2.c)
