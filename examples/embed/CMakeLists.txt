cmake_minimum_required(VERSION 3.25)
project(embed LANGUAGES CXX)

find_package(kheper REQUIRED)
add_executable(embed embed.cpp)
target_link_libraries(embed PRIVATE kheper::sim)
target_compile_definitions(embed PRIVATE KHEPER_DATA="${KHEPER_DATA}")
