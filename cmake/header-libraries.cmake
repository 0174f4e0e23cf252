# The libraries that are compiled in from one header each. The headers are copied into the build, so that a
# cross-compiler sees them without the host's other headers. Sets header_directory, and writes the notices that
# must travel with a binary to notices_file.
set(header_directory ${PROJECT_BINARY_DIR}/header-libraries)
set(notices_file ${PROJECT_BINARY_DIR}/copyright)
file(READ ${CMAKE_CURRENT_LIST_DIR}/../LICENSE notices)

function(use_header_library name header)
  string(TOUPPER ${name}_HEADER path)
  find_file(${path} ${header} PATHS /usr/include /usr/local/include /opt/homebrew/include
            PATH_SUFFIXES stb CMAKE_FIND_ROOT_PATH_BOTH DOC "The header of ${name}")
  if(NOT ${path})
    message(FATAL_ERROR "${header} was not found. Install ${name}, or name the file with -D${path}=FILE.")
  endif()
  configure_file(${${path}} ${header_directory}/${header} COPYONLY)

  # Each opens with its licence, or else ends with it.
  file(READ ${${path}} opening)
  string(FIND "${opening}" "/*" start REVERSE)
  string(SUBSTRING "${opening}" ${start} -1 closing)
  if(closing MATCHES "Copyright")
    set(opening "${closing}")
  endif()
  string(FIND "${opening}" "*/" end)
  string(SUBSTRING "${opening}" 0 ${end} licence)
  string(REGEX REPLACE "(/\\*|\n) \\*? ?" "\n" licence "${licence}")
  string(REPLACE "/*" "" licence "${licence}")
  set(notices "${notices}\n== ${name} ==\n${licence}" PARENT_SCOPE)
endfunction()

use_header_library(xxHash xxhash.h)
use_header_library(jsmn jsmn.h)
file(WRITE ${notices_file} "${notices}")

file(STRINGS ${XXHASH_HEADER} old_version REGEX "define XXH_VERSION_MINOR +[0-7]$")
file(STRINGS ${XXHASH_HEADER} before_one REGEX "define XXH_VERSION_MAJOR +0$")
if(old_version AND before_one)
  message(FATAL_ERROR "xxHash 0.8 or later is needed: earlier ones give tables and checkpoints other checksums.")
endif()
