# What needs no test framework, and builds for every target.
add_library(basic_scenes STATIC support/map_text.cpp support/shipped.cpp support/pinned_fight.cpp)
target_include_directories(basic_scenes PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(basic_scenes PUBLIC replay)
add_dependencies(basic_scenes levels)
target_compile_definitions(basic_scenes PRIVATE KHEPER_SOURCE_FOLDER="${PROJECT_SOURCE_DIR}"
                           KHEPER_BUILD_FOLDER="${PROJECT_BINARY_DIR}")

add_executable(kheper_same_bits same_bits.cpp)
target_link_libraries(kheper_same_bits PRIVATE basic_scenes)
if(EMSCRIPTEN)
    target_link_options(kheper_same_bits PRIVATE -sENVIRONMENT=node -sNODERAWFS -sEXIT_RUNTIME -O1)
endif()
if(CMAKE_CROSSCOMPILING)
    return()
endif()

find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)

# What the benchmarks, the fuzzers and the soak share.
add_library(scenes STATIC support/readers.cpp support/soak.cpp)
target_link_libraries(scenes PUBLIC basic_scenes bots)

file(GLOB_RECURSE test_sources CONFIGURE_DEPENDS *_test.cpp)
add_executable(kheper_tests ${test_sources} support/scenario.cpp support/sandbox.cpp support/arena.cpp
               support/party.cpp support/fights.cpp)
target_link_libraries(kheper_tests PRIVATE app scenes GTest::gmock_main rapidcheck nlohmann_json::nlohmann_json
                      SDL3::SDL3 stb)
target_precompile_headers(kheper_tests PRIVATE <gmock/gmock.h> <fmt/format.h> <glm/glm.hpp> <filesystem> <ranges>)
set_target_properties(kheper_tests PROPERTIES UNITY_BUILD_BATCH_SIZE 12)
# The tests' own code needs no speed, and is most of the time that a build takes.
target_compile_options(kheper_tests PRIVATE -O0)
# Once files are joined, GCC takes each for a header, in which a fixture could not be in an anonymous namespace.
target_compile_options(kheper_tests PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>)
add_dependencies(kheper_tests game)

# Those that share data between threads, for ThreadSanitizer, with no more of the game than they need.
add_executable(kheper_thread_tests EXCLUDE_FROM_ALL bots/solver_test.cpp replay/run_store_test.cpp bots/trial_test.cpp
               core/task_test.cpp workbench/file_watch_test.cpp support/scenario.cpp support/sandbox.cpp
               ../src/workbench/documents/file_watch.cpp)
target_link_libraries(kheper_thread_tests PRIVATE scenes platform GTest::gmock_main)
target_compile_options(kheper_thread_tests PRIVATE -O0)
set_target_properties(kheper_thread_tests PROPERTIES EXPORT_COMPILE_COMMANDS OFF)

add_executable(kheper_soak soak.cpp)
target_link_libraries(kheper_soak PRIVATE scenes)
add_dependencies(kheper_tests kheper_soak)
add_test(NAME Soak.Briefly COMMAND kheper_soak 0.2)

include(GoogleTest)
gtest_discover_tests(kheper_tests DISCOVERY_MODE PRE_TEST PROPERTIES TIMEOUT 300)
