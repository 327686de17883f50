if(NOT CMAKE_CROSSCOMPILING)
    pkg_check_modules(imgui REQUIRED IMPORTED_TARGET GLOBAL imgui)
    add_library(imgui ALIAS PkgConfig::imgui)
    return()
endif()

fetch_library(imgui GIT_REPOSITORY https://github.com/ocornut/imgui GIT_TAG v1.86)
set(sources imgui.cpp imgui_draw.cpp imgui_tables.cpp imgui_widgets.cpp misc/cpp/imgui_stdlib.cpp
            backends/imgui_impl_opengl3.cpp)
list(TRANSFORM sources PREPEND ${imgui_SOURCE_DIR}/)
add_source_library(imgui HEADERS ${imgui_SOURCE_DIR} ${imgui_SOURCE_DIR}/misc/cpp SOURCES ${sources})
target_compile_options(imgui PRIVATE -O1)
target_compile_definitions(imgui PRIVATE $<$<PLATFORM_ID:Emscripten>:IMGUI_IMPL_OPENGL_ES3>)
