find_package(benchmark REQUIRED)

add_executable(kheper_bench field.cpp heap.cpp chase.cpp battle.cpp frames.cpp card_frames.cpp steady.cpp runs.cpp kheper_mover.cpp bullet_mover.cpp)
target_link_libraries(kheper_bench PRIVATE app scenes benchmark::benchmark_main bullet detour_crowd)

if(KHEPER_JOLT)
    find_package(Jolt REQUIRED)
    # conda-forge's library is built without its debug aids, though its target asks for them.
    get_target_property(definitions Jolt::Jolt INTERFACE_COMPILE_DEFINITIONS)
    list(FILTER definitions EXCLUDE REGEX "JPH_DEBUG_RENDERER|JPH_PROFILE_ENABLED")
    set_target_properties(Jolt::Jolt PROPERTIES INTERFACE_COMPILE_DEFINITIONS "${definitions};JPH_NO_DEBUG")
    # A library of its own, so that the processor flags which Jolt needs reach none of the other movers.
    add_library(jolt_mover OBJECT jolt_mover.cpp)
    target_link_libraries(jolt_mover PRIVATE scenes benchmark::benchmark Jolt::Jolt)
    target_link_libraries(kheper_bench PRIVATE jolt_mover)
endif()
