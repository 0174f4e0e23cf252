# What a build with mingw-w64 needs. Read before any target is made.
enable_language(RC)

# GCC spills AVX registers as if the stack were aligned for them, and on Windows it is not (GCC bug 54412). It
# also checks formats against Microsoft's printf, though mingw-w64's own, which is C99's, is the one in use.
if(CMAKE_C_COMPILER_ID STREQUAL "GNU")
  add_compile_options("$<$<COMPILE_LANGUAGE:C>:-Wa,-muse-unaligned-vector-move;-Wno-format>")
endif()

# Tables hold bit-fields, which must lie as they do on Linux.
add_compile_options($<$<COMPILE_LANGUAGE:C>:-mno-ms-bitfields>)
add_compile_definitions(_WIN32_WINNT=0x0A00 WIN32_LEAN_AND_MEAN __USE_MINGW_ANSI_STDIO=1)

# Only DLLs that come with Windows are needed, and a program's stack is as large as on Linux.
add_link_options(-static LINKER:--stack,8388608)

# Debian has these for Linux only, so `make windows` fetches their sources.
set(TILESOLVE_SOURCES "" CACHE PATH "A folder with the sources of giflib/ and cmocka/, to build them here")

function(add_library_from_sources name folder)
  list(TRANSFORM ARGN PREPEND ${TILESOLVE_SOURCES}/ OUTPUT_VARIABLE sources)
  add_library(${name} STATIC EXCLUDE_FROM_ALL ${sources})
  target_include_directories(${name} SYSTEM PUBLIC ${TILESOLVE_SOURCES}/${folder})
  target_compile_options(${name} PRIVATE -w)
endfunction()

if(TILESOLVE_SOURCES)
  add_library_from_sources(gif giflib
    giflib/egif_lib.c giflib/gif_err.c giflib/gif_hash.c giflib/gifalloc.c giflib/openbsd-reallocarray.c)
  add_library(GIF::GIF ALIAS gif)
  add_library_from_sources(cmocka cmocka/include cmocka/src/cmocka.c)
  target_compile_definitions(cmocka PRIVATE HAVE_MALLOC_H HAVE_INTTYPES_H HAVE_SIGNAL_H HAVE_STRINGS_H
                             HAVE_SNPRINTF HAVE_VSNPRINTF)
  set(CMOCKA cmocka)
endif()
