# The library that reads pictures. vision_objects lacks the two files that it shares with the solver, for programs
# that hold both.
get_filename_component(vision_root ${CMAKE_CURRENT_LIST_DIR}/.. ABSOLUTE)
use_header_library(stb_image stb_image.h)
file(WRITE ${notices_file} "${notices}")

# Small enough for the compiler, which unlike the assembler can include it in WebAssembly.
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${vision_root}/nets/digits.weights)
file(READ ${vision_root}/nets/digits.weights digit_weights HEX)
string(REGEX REPLACE "(..)" "0x\\1," digit_weights "${digit_weights}")
file(CONFIGURE OUTPUT ${header_directory}/digit_weights.h CONTENT "${digit_weights}\n")

file(GLOB_RECURSE vision_sources CONFIGURE_DEPENDS ${vision_root}/vision/*.c)
set_source_files_properties(${vision_root}/vision/image/stb_image.c PROPERTIES COMPILE_OPTIONS -w)
add_library(vision_objects OBJECT ${vision_sources})
add_library(vision_shared_parts OBJECT ${vision_root}/src/base/error.c ${vision_root}/src/slide/model/matching.c)
foreach(objects vision_objects vision_shared_parts)
  set_target_properties(${objects} PROPERTIES POSITION_INDEPENDENT_CODE ON C_VISIBILITY_PRESET hidden C_STANDARD 11)
  target_include_directories(${objects} PUBLIC ${vision_root} ${vision_root}/include ${vision_root}/src)
  target_include_directories(${objects} SYSTEM PRIVATE ${header_directory})
  target_compile_options(${objects} PRIVATE -fno-math-errno)
endforeach()
