target_link_libraries(platform PRIVATE ws2_32 shell32 ole32 uuid)

enable_language(RC)
set(here ${CMAKE_CURRENT_LIST_DIR})
add_custom_command(OUTPUT ${PROJECT_BINARY_DIR}/kheper.ico DEPENDS ${PROJECT_SOURCE_DIR}/data/icon.png ${here}/make_icon.sh
                   COMMAND ${here}/make_icon.sh ${PROJECT_SOURCE_DIR}/data/icon.png ${PROJECT_BINARY_DIR}/kheper.ico)
configure_file(${here}/kheper.rc.in kheper.rc)
set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/kheper.rc PROPERTIES
                            OBJECT_DEPENDS "${PROJECT_BINARY_DIR}/kheper.ico;${here}/kheper.manifest")
target_sources(kheper PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/kheper.rc)
set_target_properties(kheper PROPERTIES WIN32_EXECUTABLE ON)

add_executable(kheper_console ${here}/console/main.cpp)
set_target_properties(kheper_console PROPERTIES OUTPUT_NAME kheper SUFFIX .com)
add_dependencies(kheper kheper_console)
