# The library as WebAssembly. Configure with emcmake.
cmake_minimum_required(VERSION 3.18)
project(tilesolve_wasm LANGUAGES C)
get_filename_component(root ${PROJECT_SOURCE_DIR}/../.. ABSOLUTE)

# Only this header is taken from the host, whose other headers must not stand in for Emscripten's.
find_file(XXHASH_HEADER xxhash.h PATHS /usr/include /usr/local/include /opt/homebrew/include
          NO_CMAKE_FIND_ROOT_PATH REQUIRED)
configure_file(${XXHASH_HEADER} host/xxhash.h COPYONLY)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${root}/src/*.c)
add_executable(tilesolve ${sources})
set_target_properties(tilesolve PROPERTIES C_STANDARD 11 LINK_DEPENDS ${PROJECT_SOURCE_DIR}/exports.txt)
target_include_directories(tilesolve PRIVATE ${root}/include ${root}/src ${PROJECT_BINARY_DIR}/host)
target_compile_definitions(tilesolve PRIVATE _GNU_SOURCE NDEBUG)
target_compile_options(tilesolve PRIVATE -O3 -flto -msimd128 -mbulk-memory -mnontrapping-fptoint -msign-ext
                       -Wall -Wextra)
target_link_options(tilesolve PRIVATE -O3 -flto -msimd128 --no-entry
  -sMODULARIZE -sEXPORT_ES6 -sUSE_ES6_IMPORT_META=0 -sENVIRONMENT=web,worker -sDYNAMIC_EXECUTION=0
  -sWASM_BIGINT -sALLOW_MEMORY_GROWTH -sALLOW_TABLE_GROWTH -sFORCE_FILESYSTEM
  -sEXPORTED_FUNCTIONS=@${PROJECT_SOURCE_DIR}/exports.txt
  -sEXPORTED_RUNTIME_METHODS=FS,UTF8ToString,addFunction,removeFunction)
target_link_libraries(tilesolve PRIVATE workerfs.js)
