# Recast and Detour decide where enemies walk, so every target builds the same source with the simulation's flags.
fetch_library(recast GIT_REPOSITORY https://github.com/recastnavigation/recastnavigation
              GIT_TAG e75adf86f91eb3082220085e42dda62679f9a3ea SOURCE_SUBDIR none)

file(GLOB headers ${recast_SOURCE_DIR}/Recast/Include/*.h ${recast_SOURCE_DIR}/Detour*/Include/*.h)
file(COPY ${headers} DESTINATION ${PROJECT_BINARY_DIR}/recast/recastnavigation)
set(folders ${PROJECT_BINARY_DIR}/recast ${PROJECT_BINARY_DIR}/recast/recastnavigation)

file(GLOB sources ${recast_SOURCE_DIR}/Recast/Source/*.cpp ${recast_SOURCE_DIR}/Detour/Source/*.cpp)
add_source_library(recast HEADERS ${folders} SOURCES ${sources})
target_compile_options(recast PRIVATE -O2 -DNDEBUG -include ${PROJECT_SOURCE_DIR}/src/level/nav/stable_qsort.hpp)

# The benchmarks' peer.
file(GLOB sources ${recast_SOURCE_DIR}/DetourCrowd/Source/*.cpp)
add_source_library(detour_crowd SOURCES ${sources})
target_link_libraries(detour_crowd PUBLIC recast)
target_compile_definitions(detour_crowd PRIVATE NDEBUG)
set_target_properties(detour_crowd PROPERTIES EXCLUDE_FROM_ALL ON)
