# The library as WebAssembly. Configure with emcmake.
cmake_minimum_required(VERSION 3.18)
project(tilesolve_wasm LANGUAGES C)
get_filename_component(root ${PROJECT_SOURCE_DIR}/../.. ABSOLUTE)

# The page fetches the one network that it needs.
set(TILESOLVE_NETWORKS none CACHE STRING "")
include(${root}/cmake/header-libraries.cmake)
include(${root}/cmake/networks.cmake)
include(${root}/cmake/sources.cmake)

sources_for_system(sources ${root}/src ${root}/src/os)
add_executable(tilesolve ${sources})
set_target_properties(tilesolve PROPERTIES C_STANDARD 11 LINK_DEPENDS ${PROJECT_SOURCE_DIR}/exports.txt)
target_include_directories(tilesolve PRIVATE ${root}/include ${root}/src)
target_include_directories(tilesolve SYSTEM PRIVATE ${header_directory})
target_compile_definitions(tilesolve PRIVATE _GNU_SOURCE NDEBUG)
target_compile_options(tilesolve PRIVATE -O3 -flto -msimd128 -mbulk-memory -mnontrapping-fptoint -msign-ext
                       -Wall -Wextra)

# Later versions export the heap only when asked, and earlier ones do not know it as something to ask for.
set(runtime_methods FS,UTF8ToString,addFunction,removeFunction)
if(EMSCRIPTEN_VERSION VERSION_GREATER_EQUAL 4)
  string(APPEND runtime_methods ,HEAPU8)
endif()

# Linking above -O1 runs Binaryen, and conda-forge's Emscripten 4.0.9 comes with one that is too old for it.
include(CheckLinkerFlag)
check_linker_flag(C "-O3;-flto" BINARYEN_WORKS)
if(BINARYEN_WORKS)
  target_link_options(tilesolve PRIVATE -O3)
else()
  message(WARNING "Emscripten cannot run its Binaryen, so the page will be larger. See docs/web.md.")
  target_link_options(tilesolve PRIVATE -O1 -Wl,--lto-O3)
endif()

# The default stack of 64 KB would not hold a board's arrays. TOTAL_STACK is the name that every version knows.
target_link_options(tilesolve PRIVATE -flto -msimd128 --no-entry
  -sMODULARIZE -sEXPORT_ES6 -sENVIRONMENT=web,worker -sDYNAMIC_EXECUTION=0
  -sWASM_BIGINT -sALLOW_MEMORY_GROWTH -sALLOW_TABLE_GROWTH -sFORCE_FILESYSTEM
  -sEXPORTED_FUNCTIONS=@${PROJECT_SOURCE_DIR}/exports.txt
  -sEXPORTED_RUNTIME_METHODS=${runtime_methods} -sTOTAL_STACK=5MB)
target_link_libraries(tilesolve PRIVATE workerfs.js)
