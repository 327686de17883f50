# Link `kheper::sim` to step a world, `kheper::replay` for runs too, or `kheper::bots` for the solver.
# KHEPER_DATA is the game's data.
include(CMakeFindDependencyMacro)
find_dependency(Threads)
find_dependency(Boost 1.81 CONFIG)
find_dependency(fmt)
find_dependency(glm)
find_dependency(nlohmann_json)
find_dependency(tomlplusplus)
include(${CMAKE_CURRENT_LIST_DIR}/simulation.cmake)
get_filename_component(KHEPER_DATA ${CMAKE_CURRENT_LIST_DIR}/../../kheper/data ABSOLUTE)
