# Debian packages and a source archive, through CPack.
set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The tilesolve project <tilesolve@example.invalid>")
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_PRE_BUILD_SCRIPTS ${PROJECT_SOURCE_DIR}/cmake/debian-layout.cmake)
set(CPACK_DEB_COMPONENT_INSTALL ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION math)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS ON)
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)

set(CPACK_DEBIAN_RUNTIME_PACKAGE_NAME tilesolve)
set(CPACK_DEBIAN_RUNTIME_PACKAGE_SUGGESTS libtilesolve-dev)
set(CPACK_DEBIAN_RUNTIME_DESCRIPTION
    "Finds short and proved shortest solutions for sliding-tile boards from 2x2 to\n100x100, and the largest tile in MERGER and classic 2048. This package has the\ncommand, the shared library and the manual.")

set(CPACK_DEBIAN_DEVELOPMENT_PACKAGE_NAME libtilesolve-dev)
set(CPACK_DEBIAN_DEVELOPMENT_PACKAGE_SECTION libdevel)
set(CPACK_DEBIAN_DEVELOPMENT_PACKAGE_DEPENDS "tilesolve (= ${PROJECT_VERSION})")
set(CPACK_DEBIAN_DEVELOPMENT_DESCRIPTION
    "This package has the header, the static library, and the files for pkg-config\nand CMake.")

set(CPACK_DEBIAN_MPI_PACKAGE_NAME tilesolve-mpi)
set(CPACK_DEBIAN_MPI_PACKAGE_RECOMMENDS "tilesolve, mpi-default-bin")
set(CPACK_DEBIAN_MPI_DESCRIPTION "This package has tilesolve-mpi, which solves on several machines.")

set(CPACK_SOURCE_GENERATOR TGZ)
set(CPACK_SOURCE_PACKAGE_FILE_NAME tilesolve-${PROJECT_VERSION})
string(REGEX REPLACE "[][+.*?()^$|\\]" "\\\\\\0" source_pattern "${PROJECT_SOURCE_DIR}")
set(CPACK_SOURCE_IGNORE_FILES
    "^${source_pattern}/(build[^/]*|\\.git|\\.cache)(/|$)" "/(node_modules|__pycache__|\\.mypy_cache|\\.ruff_cache)/")
include(CPack)
