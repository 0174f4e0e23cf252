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

# Without networks the code is all that there is to save. The beam would lose half of its speed by it.
if(TILESOLVE_NETWORKS STREQUAL "none")
  list(FILTER library_sources EXCLUDE REGEX "/src/slide/beam/[^/]*$")
  set_source_files_properties(${library_sources} PROPERTIES COMPILE_OPTIONS -Os)
endif()
