cmake_minimum_required(VERSION 3.25)
project(kheper VERSION 0.1.0 LANGUAGES C CXX)

option(KHEPER_JOLT "Measure Jolt's CharacterVirtual in the benchmarks too" OFF)

option(KHEPER_FUZZ "Build the fuzzers; the `fuzz` preset has the flags that they need" OFF)

option(KHEPER_BAKE "Bake the levels here, rather than use those of the `release` preset" ON)

option(KHEPER_HEADLESS "Build only the layers that need no window" OFF)

set(KHEPER_COLD_FLAGS "" CACHE STRING "For the layers that the game spends little time in")
set(KHEPER_SIMULATION_FLAGS "" CACHE STRING "For the layers that the tests spend their time in")

include(cmake/Options.cmake)
include(cmake/Libraries.cmake)
include(cmake/Layers.cmake)
include(cmake/Assets.cmake)

add_subdirectory(src)
include(cmake/Baked.cmake)

enable_testing()
add_subdirectory(tests)
if(NOT CMAKE_CROSSCOMPILING)
    add_subdirectory(bench)
endif()
if(KHEPER_FUZZ)
    add_subdirectory(fuzz)
endif()

include(cmake/Packages.cmake)
