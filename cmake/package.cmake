# A Debian package and a source archive, through CPack.
set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The tilesolve project")
set(CPACK_PACKAGE_DESCRIPTION
    "Finds short and proved shortest solutions for sliding-tile boards from 2x2 to\n100x100, and the largest tile in MERGER and classic 2048. The package has the\ncommand, the C library and its header.")
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_PRE_BUILD_SCRIPTS ${PROJECT_SOURCE_DIR}/cmake/debian-layout.cmake)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS ON)

set(CPACK_SOURCE_GENERATOR TGZ)
set(CPACK_SOURCE_PACKAGE_FILE_NAME tilesolve-${PROJECT_VERSION})
string(REGEX REPLACE "[][+.*?()^$|\\]" "\\\\\\0" source_pattern "${PROJECT_SOURCE_DIR}")
set(CPACK_SOURCE_IGNORE_FILES
    "^${source_pattern}/(build[^/]*|\\.git|\\.cache)(/|$)" "/(node_modules|__pycache__|\\.mypy_cache|\\.ruff_cache)/")
include(CPack)
