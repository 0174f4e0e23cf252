# Run by CPack before it packs. Each Debian package has its own copyright and changelog; Debian also compresses
# man pages, and its zsh looks for packages' completions in a directory of its own.
if(NOT CPACK_GENERATOR STREQUAL "DEB")
  return()
endif()

set(share ${CPACK_TEMPORARY_DIRECTORY}/runtime/usr/share)
file(RENAME ${share}/zsh/site-functions ${share}/zsh/vendor-completions)
execute_process(COMMAND gzip -9n ${share}/man/man1/tilesolve.1)

foreach(component ${CPACK_COMPONENTS_ALL})
  string(TOUPPER ${component} key)
  set(doc ${CPACK_TEMPORARY_DIRECTORY}/${component}/usr/share/doc/${CPACK_DEBIAN_${key}_PACKAGE_NAME})
  file(COPY ${share}/doc/tilesolve/copyright DESTINATION ${doc})
  execute_process(COMMAND gzip -9nc ${CMAKE_CURRENT_LIST_DIR}/debian-changelog OUTPUT_FILE ${doc}/changelog.gz)
endforeach()
