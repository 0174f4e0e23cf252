# The shared and static libraries, what `make install` copies, and the packages.
include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

add_library(tilesolve_static STATIC $<TARGET_OBJECTS:tilesolve_objects>)
if(CMAKE_EXECUTABLE_FORMAT STREQUAL "ELF" AND CMAKE_OBJCOPY AND NOT EMSCRIPTEN)
  add_custom_command(TARGET tilesolve_static POST_BUILD VERBATIM
    COMMAND ${CMAKE_COMMAND} -DARCHIVE=$<TARGET_FILE:tilesolve_static> -DNM=${CMAKE_NM} -DOBJCOPY=${CMAKE_OBJCOPY}
            -P ${CMAKE_CURRENT_LIST_DIR}/prefix-names.cmake)
  if(TILESOLVE_NETWORKS STREQUAL "none")
    add_custom_command(TARGET tilesolve_static POST_BUILD VERBATIM
      COMMAND ${CMAKE_OBJCOPY} --discard-all $<TARGET_FILE:tilesolve_static>)
  endif()
endif()
target_link_libraries(tilesolve_static INTERFACE ${system_libraries})
set_target_properties(tilesolve_static PROPERTIES EXPORT_NAME static)
add_library(tilesolve::static ALIAS tilesolve_static)

add_library(tilesolve_shared SHARED $<TARGET_OBJECTS:tilesolve_objects>)
target_link_libraries(tilesolve_shared PRIVATE ${system_libraries})
set_target_properties(tilesolve_shared PROPERTIES
  EXPORT_NAME tilesolve VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR})
if(NOT APPLE)
  target_link_options(tilesolve_shared PRIVATE LINKER:--version-script=${PROJECT_SOURCE_DIR}/cmake/exports.map)
endif()
add_library(tilesolve::tilesolve ALIAS tilesolve_shared)

foreach(library tilesolve_shared tilesolve_static)
  set_target_properties(${library} PROPERTIES OUTPUT_NAME tilesolve LINKER_LANGUAGE C)
  target_include_directories(${library} INTERFACE
    $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include> $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
endforeach()

if(WIN32)
  include(cmake/windows-package.cmake)
endif()

if(TILESOLVE_DEVELOP)
  foreach(example solve small)
    add_executable(example_${example} examples/${example}.c)
    target_link_libraries(example_${example} tilesolve::tilesolve)
  endforeach()
endif()

# A project that pulls this one in installs only what it chooses to.
if(NOT top_level)
  return()
endif()

# Each component is a Debian package: runtime, development, and mpi.
set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME development)
set(package_directory ${CMAKE_INSTALL_LIBDIR}/cmake/tilesolve)
install(TARGETS tilesolve_shared tilesolve_static EXPORT tilesolve
        LIBRARY COMPONENT runtime NAMELINK_COMPONENT development)
install(DIRECTORY include/ TYPE INCLUDE)
install(EXPORT tilesolve NAMESPACE tilesolve:: FILE tilesolve-targets.cmake DESTINATION ${package_directory})

# Below 1.0, semantic versioning lets a minor version break its callers.
if(PROJECT_VERSION_MAJOR EQUAL 0)
  set(compatibility SameMinorVersion)
else()
  set(compatibility SameMajorVersion)
endif()
write_basic_package_version_file(tilesolve-config-version.cmake COMPATIBILITY ${compatibility})
install(FILES cmake/tilesolve-config.cmake ${PROJECT_BINARY_DIR}/tilesolve-config-version.cmake
        DESTINATION ${package_directory})

# The .pc file finds its prefix from where it lies, so one build serves every PREFIX.
file(RELATIVE_PATH pc_to_include ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig ${CMAKE_INSTALL_FULL_INCLUDEDIR})
configure_file(cmake/tilesolve.pc.in tilesolve.pc @ONLY)
install(FILES ${PROJECT_BINARY_DIR}/tilesolve.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)

set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME runtime)
install(FILES ${notices_file} TYPE DOC)
install(DIRECTORY docs/ TYPE DOC)
install(DIRECTORY examples TYPE DOC USE_SOURCE_PERMISSIONS)

# The command prints these itself, from the tables that its parser uses.
function(install_help_topic topic name destination)
  set(file ${PROJECT_BINARY_DIR}/${topic}/${name})
  file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/${topic})
  add_custom_command(OUTPUT ${file} COMMAND tilesolve_command help ${topic} > ${file} DEPENDS tilesolve_command)
  add_custom_target(tilesolve_${topic} ALL DEPENDS ${file})
  install(FILES ${file} DESTINATION ${destination})
endfunction()

if(TILESOLVE_COMMAND)
  install(TARGETS tilesolve_command)
endif()
if(TILESOLVE_MPI)
  install(TARGETS tilesolve-mpi COMPONENT mpi)
endif()
if(TILESOLVE_COMMAND AND NOT CMAKE_CROSSCOMPILING)
  install_help_topic(man tilesolve.1 ${CMAKE_INSTALL_MANDIR}/man1)
  install_help_topic(bash tilesolve ${CMAKE_INSTALL_DATADIR}/bash-completion/completions)
  install_help_topic(zsh _tilesolve ${CMAKE_INSTALL_DATADIR}/zsh/site-functions)
endif()

include(cmake/package.cmake)
