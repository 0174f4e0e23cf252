# The library as WebAssembly. Configure with emcmake.
cmake_minimum_required(VERSION 3.18)
project(tilesolve_wasm LANGUAGES C)
get_filename_component(root ${PROJECT_SOURCE_DIR}/../.. ABSOLUTE)

include(${root}/cmake/header-libraries.cmake)

# Emscripten emulates most of POSIX. Where that does not serve, src/os/wasm has a file of the same name.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${root}/src/*.c)
file(GLOB replaced RELATIVE ${root}/src/os/wasm ${root}/src/os/wasm/*.c)
list(TRANSFORM replaced PREPEND ${root}/src/os/posix/)
list(REMOVE_ITEM sources ${replaced})
add_executable(tilesolve ${sources})
set_target_properties(tilesolve PROPERTIES C_STANDARD 11 LINK_DEPENDS ${PROJECT_SOURCE_DIR}/exports.txt)
target_include_directories(tilesolve PRIVATE ${root}/include ${root}/src)
target_include_directories(tilesolve SYSTEM PRIVATE ${header_directory})
target_compile_definitions(tilesolve PRIVATE _GNU_SOURCE NDEBUG)
target_compile_options(tilesolve PRIVATE -O3 -flto -msimd128 -mbulk-memory -mnontrapping-fptoint -msign-ext
                       -Wall -Wextra)
target_link_options(tilesolve PRIVATE -O3 -flto -msimd128 --no-entry
  -sMODULARIZE -sEXPORT_ES6 -sUSE_ES6_IMPORT_META=0 -sENVIRONMENT=web,worker -sDYNAMIC_EXECUTION=0
  -sWASM_BIGINT -sALLOW_MEMORY_GROWTH -sALLOW_TABLE_GROWTH -sFORCE_FILESYSTEM
  -sEXPORTED_FUNCTIONS=@${PROJECT_SOURCE_DIR}/exports.txt
  -sEXPORTED_RUNTIME_METHODS=FS,UTF8ToString,addFunction,removeFunction)
target_link_libraries(tilesolve PRIVATE workerfs.js)
