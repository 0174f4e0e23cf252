# The libFuzzer programs of tests/fuzz, which share a build with the tests under AddressSanitizer. Only code
# that meets outside bytes is traced, since tracing the engines' comparisons would slow them many times over.
file(GLOB_RECURSE traced src/text/*.c src/slide/proof/storage/*.c)
list(APPEND traced src/slide/model/board.c src/slide/model/problem_check.c src/slide/proof/resume.c
     src/slide/proof/tables/cache.c src/slide/proof/tables/table_file.c vision/image/container.c)
set_property(SOURCE ${traced} APPEND PROPERTY COMPILE_OPTIONS -fsanitize=fuzzer-no-link)

add_custom_target(fuzzers)
file(GLOB fuzzers CONFIGURE_DEPENDS tests/fuzz/fuzz_*.c)
foreach(source ${fuzzers})
  get_filename_component(name ${source} NAME_WE)
  add_executable(${name} EXCLUDE_FROM_ALL ${source} tests/fuzz/fuzzing.c)
  target_link_libraries(${name} tilesolve_objects vision_objects -fsanitize=fuzzer)
  add_dependencies(fuzzers ${name})
endforeach()
