# tilesolve_objects is the whole library with its internal names visible, for the tests and the trainer.
include(cmake/header-libraries.cmake)
include(cmake/networks.cmake)
include(cmake/sources.cmake)

if(NOT WIN32)
  find_package(Threads REQUIRED)
  set(system_libraries Threads::Threads m)
endif()
if(APPLE)
  list(APPEND system_libraries iconv)
endif()

sources_for_system(library_sources ${PROJECT_SOURCE_DIR}/src ${PROJECT_SOURCE_DIR}/src/os)
add_library(tilesolve_objects OBJECT ${library_sources})
set_target_properties(tilesolve_objects PROPERTIES POSITION_INDEPENDENT_CODE ON C_VISIBILITY_PRESET hidden)
target_include_directories(tilesolve_objects PUBLIC include src $<$<PLATFORM_ID:Windows>:${PROJECT_SOURCE_DIR}/src/os/windows>)
target_include_directories(tilesolve_objects SYSTEM PUBLIC ${header_directory})
target_link_libraries(tilesolve_objects PUBLIC ${system_libraries})

# One network is unpacked now, so that a new process can search from its first microsecond. A build for another
# system cannot run the tool, and unpacks that network like the others.
if(builtin_sides MATCHES "X\\(10\\)" AND NOT CMAKE_CROSSCOMPILING)
  add_executable(unpack_network nets/unpack.c src/base/error.c src/slide/beam/network.c src/slide/beam/weights.c
                 src/slide/beam/windows.c)
  set(system_sources ${library_sources})
  list(FILTER system_sources INCLUDE REGEX "/src/os/.*/pages\\.c$")
  target_sources(unpack_network PRIVATE ${system_sources})
  target_include_directories(unpack_network PRIVATE include src)
  target_include_directories(unpack_network SYSTEM PRIVATE ${header_directory})
  set(image ${PROJECT_BINARY_DIR}/10.unpacked)
  add_custom_command(OUTPUT ${image} COMMAND unpack_network ${network_directory}/10.net ${image}
                     DEPENDS unpack_network ${network_directory}/10.net VERBATIM)
  set_property(SOURCE src/slide/beam/builtin_networks.c APPEND PROPERTY OBJECT_DEPENDS ${image})
  set_property(SOURCE src/slide/beam/builtin_networks.c APPEND PROPERTY COMPILE_DEFINITIONS UNPACKED_NETWORK="${image}")
endif()

# Without networks the code is all that there is to save. The beam would lose half of its speed by it.
if(TILESOLVE_NETWORKS STREQUAL "none")
  target_compile_options(tilesolve_objects PRIVATE $<$<PLATFORM_ID:Linux>:-fno-asynchronous-unwind-tables>)
  list(FILTER library_sources EXCLUDE REGEX "/src/slide/beam/(large/|passes/)?[^/]*$")
  set_source_files_properties(${library_sources} PROPERTIES COMPILE_OPTIONS -Os)
endif()
