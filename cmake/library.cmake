# tilesolve_objects is the whole library with its internal names visible, for the tests and the trainer.
find_package(Threads REQUIRED)
include(cmake/header-libraries.cmake)
file(GLOB_RECURSE library_sources CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR} src/*.c)
list(FILTER library_sources EXCLUDE REGEX "^src/os/wasm/")
add_library(tilesolve_objects OBJECT ${library_sources})
set_target_properties(tilesolve_objects PROPERTIES POSITION_INDEPENDENT_CODE ON C_VISIBILITY_PRESET hidden)
target_include_directories(tilesolve_objects PUBLIC include src)
target_include_directories(tilesolve_objects SYSTEM PUBLIC ${header_directory})
target_link_libraries(tilesolve_objects PUBLIC Threads::Threads m)

file(GLOB networks CONFIGURE_DEPENDS nets/*.net)
set_source_files_properties(src/slide/beam/builtin_networks.c PROPERTIES
  OBJECT_DEPENDS "${networks}"
  COMPILE_DEFINITIONS "NETWORK_DIRECTORY=\"${PROJECT_SOURCE_DIR}/nets\"")
