target_link_libraries(platform PRIVATE ws2_32 shell32 ole32 uuid)
target_link_options(platform INTERFACE LINKER:--wrap=SDL_LoadFunction_REAL) # See video.cpp.

# See system/narrow_paths.cpp. Every program that has `core` needs it.
set(widen _ZNKSt7codecvtIwciE5do_inERiPKcS3_RS3_PwS5_RS5_)
target_link_options(core INTERFACE LINKER:--wrap=${widen})
set_source_files_properties(${CMAKE_CURRENT_LIST_DIR}/system/narrow_paths.cpp PROPERTIES
                            COMPILE_DEFINITIONS KHEPER_WIDEN_SYMBOL="${widen}")

enable_language(RC)
set(here ${CMAKE_CURRENT_LIST_DIR})
add_custom_command(OUTPUT ${PROJECT_BINARY_DIR}/kheper.ico
                   DEPENDS ${PROJECT_SOURCE_DIR}/data/icon.png ${here}/make_icon.sh
                   COMMAND ${here}/make_icon.sh ${PROJECT_SOURCE_DIR}/data/icon.png ${PROJECT_BINARY_DIR}/kheper.ico)
configure_file(${here}/kheper.rc.in kheper.rc)
set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/kheper.rc PROPERTIES
                            OBJECT_DEPENDS "${PROJECT_BINARY_DIR}/kheper.ico;${here}/kheper.manifest")
target_sources(kheper PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/kheper.rc)
set_target_properties(kheper PROPERTIES WIN32_EXECUTABLE ON)

add_executable(kheper_console ${here}/console/main.cpp)
set_target_properties(kheper_console PROPERTIES OUTPUT_NAME kheper SUFFIX .com)
add_dependencies(kheper kheper_console)
