add_layer(core PUBLIC fmt::fmt glm::glm)
add_layer(defs PUBLIC core tomlplusplus::tomlplusplus)
add_layer(level PUBLIC defs)
add_layer(sim PUBLIC level)
add_layer(replay PUBLIC sim PRIVATE nlohmann_json::nlohmann_json)
# Nothing above this line links a window or OpenGL.
add_layer(platform PUBLIC core PRIVATE SDL2::SDL2)
add_layer(render PUBLIC core PRIVATE PkgConfig::epoxy PkgConfig::stb)
add_layer(present PUBLIC replay render)
add_layer(ui PUBLIC present)
add_layer(app PUBLIC ui platform PRIVATE CLI11::CLI11 nlohmann_json::nlohmann_json)

add_executable(kheper main.cpp)
target_link_libraries(kheper PRIVATE app)
