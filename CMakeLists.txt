cmake_minimum_required(VERSION 3.25)
project(kheper VERSION 0.1.0 LANGUAGES C CXX)

option(KHEPER_JOLT "Measure Jolt's CharacterVirtual in the benchmarks too" OFF)

option(KHEPER_FUZZ "Build the fuzzers; the `fuzz` preset has the flags that they need" OFF)

set(KHEPER_SIMULATION_FLAGS "" CACHE STRING "For the layers that the tests spend their time in")

include(cmake/Options.cmake)
include(cmake/Libraries.cmake)
include(cmake/Assets.cmake)

add_subdirectory(src)

enable_testing()
add_subdirectory(tests)
add_subdirectory(bench)
if(KHEPER_FUZZ)
    add_subdirectory(fuzz)
endif()

include(cmake/Packages.cmake)
