# The shared and static libraries, what `make install` copies, and the packages.
include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

# Makes the targets NAME_shared and NAME_static from objects, and gives them the names that users link.
function(add_libraries name file shared_name static_name)
  add_library(${name}_static STATIC ${ARGN})
  if(CMAKE_EXECUTABLE_FORMAT STREQUAL "ELF" AND CMAKE_OBJCOPY AND NOT EMSCRIPTEN)
    add_custom_command(TARGET ${name}_static POST_BUILD VERBATIM
      COMMAND ${CMAKE_COMMAND} -DARCHIVE=$<TARGET_FILE:${name}_static> -DNM=${CMAKE_NM} -DOBJCOPY=${CMAKE_OBJCOPY}
              -P ${CMAKE_CURRENT_LIST_DIR}/prefix-names.cmake)
    if(TILESOLVE_NETWORKS STREQUAL "none")
      add_custom_command(TARGET ${name}_static POST_BUILD VERBATIM
        COMMAND ${CMAKE_OBJCOPY} --discard-all $<TARGET_FILE:${name}_static>)
    endif()
  endif()
  target_link_libraries(${name}_static INTERFACE ${system_libraries})
  set_target_properties(${name}_static PROPERTIES EXPORT_NAME ${static_name})
  add_library(tilesolve::${static_name} ALIAS ${name}_static)

  add_library(${name}_shared SHARED ${ARGN})
  target_link_libraries(${name}_shared PRIVATE ${system_libraries})
  set_target_properties(${name}_shared PROPERTIES
    EXPORT_NAME ${shared_name} VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR})
  if(NOT APPLE)
    target_link_options(${name}_shared PRIVATE LINKER:--version-script=${PROJECT_SOURCE_DIR}/cmake/exports.map)
  endif()
  add_library(tilesolve::${shared_name} ALIAS ${name}_shared)

  foreach(library ${name}_shared ${name}_static)
    set_target_properties(${library} PROPERTIES OUTPUT_NAME ${file} LINKER_LANGUAGE C)
    target_include_directories(${library} INTERFACE
      $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include> $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
  endforeach()
  set(libraries ${libraries} ${name}_shared ${name}_static PARENT_SCOPE)
endfunction()

set(libraries "")
add_libraries(tilesolve tilesolve tilesolve static $<TARGET_OBJECTS:tilesolve_objects>)
if(TARGET vision_objects)
  add_libraries(tilesolve_vision tilesolve-vision vision vision_static $<TARGET_OBJECTS:vision_objects>
                $<TARGET_OBJECTS:vision_shared_parts>)
endif()

if(WIN32)
  include(cmake/windows-package.cmake)
endif()

if(TILESOLVE_DEVELOP)
  foreach(example solve small)
    add_executable(example_${example} examples/${example}.c)
    target_link_libraries(example_${example} tilesolve::tilesolve)
  endforeach()
  add_executable(example_picture examples/picture.c)
  target_link_libraries(example_picture tilesolve::vision tilesolve::tilesolve)
endif()

# A project that pulls this one in installs only what it chooses to.
if(NOT top_level)
  return()
endif()

# Each component is a Debian package: runtime, development, and mpi.
set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME development)
set(package_directory ${CMAKE_INSTALL_LIBDIR}/cmake/tilesolve)
install(TARGETS ${libraries} EXPORT tilesolve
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
list(FILTER libraries INCLUDE REGEX _shared)
foreach(library ${libraries})
  get_target_property(pc_name ${library} OUTPUT_NAME)
  configure_file(cmake/tilesolve.pc.in ${pc_name}.pc @ONLY)
  install(FILES ${PROJECT_BINARY_DIR}/${pc_name}.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)
endforeach()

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
