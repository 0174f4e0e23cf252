# libFuzzer targets, as a project of their own because the whole library is instrumented. See `make fuzz`.
cmake_minimum_required(VERSION 3.18)
project(tilesolve_fuzz LANGUAGES C)

set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
add_compile_options(-g -O1 -Wall -Wextra -Werror -fsanitize=fuzzer-no-link,address,undefined -fno-sanitize-recover=all)
add_subdirectory(../.. tilesolve EXCLUDE_FROM_ALL)

# Tracing the engines' comparisons would slow them many times over, and they read no outside bytes.
file(GLOB_RECURSE engines ../../src/slide/beam/*.c ../../src/slide/proof/tables/*.c)
list(FILTER engines EXCLUDE REGEX "(table_file|cache)\\.c$")
set_source_files_properties(${engines} TARGET_DIRECTORY tilesolve_objects
                            PROPERTIES COMPILE_OPTIONS -fno-sanitize=fuzzer-no-link)

foreach(name boards moves tables checkpoint)
  add_executable(fuzz_${name} fuzz_${name}.c fuzzing.c)
  target_compile_definitions(fuzz_${name} PRIVATE _GNU_SOURCE)
  target_link_libraries(fuzz_${name} tilesolve::static -fsanitize=fuzzer,address,undefined)
endforeach()
