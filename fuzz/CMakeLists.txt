# For the `fuzz` preset. Each reader's cases are in tests/samples/fuzz/, and the tests read them all again.
foreach(reader map script run definition)
    add_executable(fuzz_${reader} fuzzer.cpp)
    target_compile_definitions(fuzz_${reader} PRIVATE KHEPER_READER=read_as_${reader})
    target_link_libraries(fuzz_${reader} PRIVATE scenes)
    target_link_options(fuzz_${reader} PRIVATE -fsanitize=fuzzer)
endforeach()
