add_layer(core PUBLIC fmt::fmt glm::glm Threads::Threads)
add_layer(defs PUBLIC core tomlplusplus::tomlplusplus)
add_layer(level PUBLIC defs PRIVATE ${recast} ${detour})
add_layer(sim PUBLIC level)
# Its many small functions are worth most inlined into each other.
set_target_properties(sim PROPERTIES UNITY_BUILD_BATCH_SIZE 0)
add_layer(replay PUBLIC sim PRIVATE nlohmann_json::nlohmann_json)
foreach(layer core defs level sim replay)
    target_compile_options(${layer} PRIVATE ${KHEPER_SIMULATION_FLAGS})
endforeach()
# Nothing above this line links a window, OpenGL or OpenAL.
add_layer(platform PUBLIC core PRIVATE SDL2::SDL2 PkgConfig::imgui PkgConfig::x11)
# Xlib's macros have everyday names.
set_source_files_properties(platform/compositor.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
add_layer(render PUBLIC core PRIVATE PkgConfig::epoxy PkgConfig::stb PkgConfig::imgui)
add_layer(audio PUBLIC defs PRIVATE PkgConfig::openal)
add_layer(present PUBLIC replay render audio PRIVATE PkgConfig::bullet ${embree})
add_layer(ui PUBLIC present)
add_layer(workbench PUBLIC ui PRIVATE PkgConfig::imgui nlohmann_json::nlohmann_json)
add_layer(app PUBLIC workbench platform PRIVATE CLI11::CLI11 nlohmann_json::nlohmann_json)
target_compile_definitions(app PRIVATE KHEPER_VERSION="${PROJECT_VERSION}")

add_executable(kheper main.cpp)
target_link_libraries(kheper PRIVATE app)
