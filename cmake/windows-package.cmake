# The DLL's name and exports, and the target `zip`.
set(definitions ${PROJECT_BINARY_DIR}/tilesolve.def)
set_target_properties(tilesolve_shared PROPERTIES PREFIX "")
target_link_options(tilesolve_shared PRIVATE LINKER:--output-def,${definitions})

if(NOT top_level OR NOT TILESOLVE_COMMAND)
  return()
endif()
set_target_properties(tilesolve_vision_shared PROPERTIES PREFIX "")

# These two are linked in here, where on Linux they are the system's.
function(add_notice name file)
  if(EXISTS ${file})
    file(READ ${file} notice)
    file(APPEND ${notices_file} "\n== ${name} ==\n\n${notice}")
  endif()
endfunction()
add_notice(giflib ${TILESOLVE_SOURCES}/giflib/COPYING)
add_notice("mingw-w64's runtime" /usr/share/doc/mingw-w64-common/copyright)

set(folder tilesolve-${PROJECT_VERSION}-windows)
file(GLOB headers CONFIGURE_DEPENDS include/*.h)
add_custom_target(zip
  COMMAND ${CMAKE_COMMAND} -E rm -rf ${folder}
  COMMAND ${CMAKE_COMMAND} -E make_directory ${folder}
  COMMAND ${CMAKE_COMMAND} -E copy $<TARGET_FILE:tilesolve_command> $<TARGET_FILE:tilesolve_shared>
          $<TARGET_LINKER_FILE:tilesolve_shared> ${definitions} ${headers}
          $<TARGET_FILE:tilesolve_vision_shared> $<TARGET_LINKER_FILE:tilesolve_vision_shared> ${folder}
  COMMAND ${CMAKE_STRIP} ${folder}/tilesolve.exe ${folder}/tilesolve.dll ${folder}/tilesolve-vision.dll
  COMMAND ${CMAKE_COMMAND} -E copy ${notices_file} ${folder}/licences.txt
  COMMAND ${CMAKE_COMMAND} -E copy_directory ${PROJECT_SOURCE_DIR}/docs ${folder}/docs
  COMMAND ${CMAKE_COMMAND} -E copy_directory ${PROJECT_SOURCE_DIR}/examples ${folder}/examples
  COMMAND ${CMAKE_COMMAND} -E tar cf ${folder}.zip --format=zip ${folder}
  COMMAND ${CMAKE_COMMAND} -E rm -rf ${folder}
  DEPENDS tilesolve_command tilesolve_shared tilesolve_vision_shared
  VERBATIM)
