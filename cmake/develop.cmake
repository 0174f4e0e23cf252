# Each tests/**/test_NAME.c is a cmocka program, and each tests/**/test_NAME.py a unittest module that drives
# the command. A name that contains "threads" also runs under ThreadSanitizer. Those under posix/ are not built for
# Windows, and a cross build has only the C tests.
find_library(CMOCKA cmocka REQUIRED)

# The system's Pillow is not seen by a Python from elsewhere, which may be first on the path.
find_program(PYTHON python3 REQUIRED)
execute_process(COMMAND ${PYTHON} -c "import PIL" RESULT_VARIABLE lacks_pillow ERROR_QUIET)
if(lacks_pillow AND EXISTS /usr/bin/python3)
  set(PYTHON /usr/bin/python3)
endif()

file(GLOB support_sources CONFIGURE_DEPENDS tests/support/*.c)
add_library(test_support STATIC ${support_sources})
target_include_directories(test_support PUBLIC tests include src)
target_include_directories(test_support SYSTEM PUBLIC ${header_directory})
target_link_libraries(test_support PRIVATE ${CMOCKA})

set(test_environment
    TILESOLVE_BUILD=${PROJECT_BINARY_DIR}
    TILESOLVE_CACHE=${PROJECT_BINARY_DIR}/test-cache
    TILESOLVE_DATA=${PROJECT_SOURCE_DIR}/../shared/data
    PYTHONPATH=${PROJECT_SOURCE_DIR}/tests/support
    PYTHONDONTWRITEBYTECODE=1)

file(GLOB_RECURSE tests CONFIGURE_DEPENDS tests/test_*.c tests/test_*.py)
if(WIN32)
  list(FILTER tests EXCLUDE REGEX "/tests/.*/posix/")
endif()
if(CMAKE_CROSSCOMPILING)
  list(FILTER tests INCLUDE REGEX "\\.c$")
endif()
add_custom_target(threads_tests DEPENDS tilesolve_command)
foreach(source ${tests})
  get_filename_component(name ${source} NAME_WE)
  if(source MATCHES "\\.c$")
    add_executable(${name} ${source})
    set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
    target_link_libraries(${name} tilesolve_objects test_support ${CMOCKA} $<$<PLATFORM_ID:Windows>:pthread>)
    if(source MATCHES "/tests/vision/")
      target_link_libraries(${name} vision_objects)
    endif()
    add_test(NAME ${name} COMMAND ${name} WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
    if(name MATCHES threads)
      add_dependencies(threads_tests ${name})
    endif()
  else()
    add_test(NAME ${name} COMMAND ${PYTHON} ${source} WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
  endif()
  set_tests_properties(${name} PROPERTIES ENVIRONMENT "${test_environment}" TIMEOUT 600)
endforeach()

if(CMAKE_CROSSCOMPILING)
  return()
endif()

# Each bench/NAME.c is a program that the benchmark scripts run.
file(GLOB benchmarks CONFIGURE_DEPENDS bench/*.c)
foreach(source ${benchmarks})
  get_filename_component(name ${source} NAME_WE)
  add_executable(bench_${name} ${source})
  target_link_libraries(bench_${name} tilesolve_objects test_support)
endforeach()

# Each train/tune/NAME.c fits the constants of one search.
file(GLOB tuners CONFIGURE_DEPENDS train/tune/*.c)
foreach(source ${tuners})
  get_filename_component(name ${source} NAME_WE)
  add_executable(tune_${name} ${source})
  target_link_libraries(tune_${name} tilesolve_objects)
endforeach()

add_executable(digit_strips train/digits/strips.c)
target_link_libraries(digit_strips vision_objects tilesolve_objects)

file(GLOB trainer_sources CONFIGURE_DEPENDS train/*.c)
if(trainer_sources)
  add_executable(tilesolve-train ${trainer_sources})
  target_link_libraries(tilesolve-train tilesolve_objects)
  # The trainer runs where it is built, and its floats decide no answer.
  target_compile_options(tilesolve-train PRIVATE -march=native -ffast-math
    $<$<STREQUAL:${CMAKE_SYSTEM_PROCESSOR},x86_64>:-mprefer-vector-width=512>)
  target_link_options(tilesolve-train PRIVATE -ffast-math)
endif()
