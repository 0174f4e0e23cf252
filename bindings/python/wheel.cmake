# What the wheel holds beside the Python files: both libraries with session.c, and the command linked to it.

# Static archives come first, so that the wheel needs only the C library.
list(PREPEND CMAKE_FIND_LIBRARY_SUFFIXES ${CMAKE_STATIC_LIBRARY_SUFFIX})
include(${PROJECT_SOURCE_DIR}/cmake/command.cmake)

add_library(python_library SHARED ${CMAKE_CURRENT_LIST_DIR}/session.c)
target_link_libraries(python_library PRIVATE tilesolve_objects vision_objects)
set_target_properties(python_library PROPERTIES OUTPUT_NAME tilesolve-python SUFFIX .so)

# The shared library is named first, so the linker leaves out the copy in tilesolve_cli and its networks.
add_executable(python_command ${PROJECT_SOURCE_DIR}/cli/main.c)
target_link_libraries(python_command PRIVATE python_library tilesolve_cli)
set_target_properties(python_command PROPERTIES
  OUTPUT_NAME tilesolve-command INSTALL_RPATH $<IF:$<PLATFORM_ID:Darwin>,@loader_path,$ORIGIN>)

install(TARGETS python_library python_command DESTINATION tilesolve)
install(FILES ${notices_file} DESTINATION ${SKBUILD_METADATA_DIR}/licenses)
install(FILES /usr/share/doc/libgif-dev/copyright DESTINATION ${SKBUILD_METADATA_DIR}/licenses RENAME giflib OPTIONAL)
