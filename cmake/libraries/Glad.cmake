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
add_library(glad STATIC ${glad_folder}/src/gles2.c)
set_source_files_properties(${glad_folder}/src/gles2.c PROPERTIES LANGUAGE CXX)
set_target_properties(glad PROPERTIES UNITY_BUILD OFF EXPORT_COMPILE_COMMANDS OFF)
target_compile_options(glad PRIVATE -w -xc++)
target_include_directories(glad SYSTEM PUBLIC ${glad_folder}/include)
