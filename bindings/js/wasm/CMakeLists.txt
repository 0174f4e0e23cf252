# The libraries as WebAssembly. Configure with emcmake.
cmake_minimum_required(VERSION 3.18)
project(tilesolve_wasm LANGUAGES C)
get_filename_component(root ${PROJECT_SOURCE_DIR}/../../.. ABSOLUTE)

# The package loads the one network that a board needs.
set(TILESOLVE_NETWORKS none CACHE STRING "")
include(${root}/cmake/header-libraries.cmake)
include(${root}/cmake/networks.cmake)
include(${root}/cmake/sources.cmake)

# Compiled once, and linked with and without threads: atomic instructions also work on memory that is not shared.
sources_for_system(sources ${root}/src ${root}/src/os)
add_library(objects OBJECT ${sources})
set_target_properties(objects PROPERTIES C_STANDARD 11)
target_include_directories(objects PRIVATE ${root}/include ${root}/src)
target_include_directories(objects SYSTEM PRIVATE ${header_directory})
target_compile_definitions(objects PRIVATE _GNU_SOURCE NDEBUG)
set(options -O3 -msimd128 -mbulk-memory -mnontrapping-fptoint -msign-ext -Wall -Wextra)
target_compile_options(objects PRIVATE ${options} -pthread)

# Later versions export the heap only when asked, and earlier ones do not know it as something to ask for.
set(runtime_methods UTF8ToString)
if(EMSCRIPTEN_VERSION VERSION_GREATER_EQUAL 4)
  string(APPEND runtime_methods ,HEAPU8)
endif()

# Linking above -O1 runs Binaryen, and conda-forge's Emscripten 4.0.9 comes with one that is too old for it.
include(CheckLinkerFlag)
check_linker_flag(C -O2 BINARYEN_WORKS)
if(NOT BINARYEN_WORKS)
  message(WARNING "Emscripten cannot run its Binaryen, so the package will be larger. See docs/javascript.md.")
endif()

# The default stack of 64 KB would not hold a board's arrays. TOTAL_STACK is the name that every version knows.
set(link_options $<IF:$<BOOL:${BINARYEN_WORKS}>,-O2,-O1> -msimd128 --no-entry -sMODULARIZE -sEXPORT_NAME=createModule
    -sENVIRONMENT=web,worker -sDYNAMIC_EXECUTION=0 -sWASM_BIGINT -sTOTAL_STACK=5MB)

function(add_module name)
  add_executable(${name} $<TARGET_OBJECTS:objects>)
  set_target_properties(${name} PROPERTIES LINK_DEPENDS ${PROJECT_SOURCE_DIR}/exports.txt)
  target_link_options(${name} PRIVATE ${link_options} -sALLOW_TABLE_GROWTH -sFORCE_FILESYSTEM
    -sEXPORTED_FUNCTIONS=@${PROJECT_SOURCE_DIR}/exports.txt
    -sEXPORTED_RUNTIME_METHODS=FS,addFunction,removeFunction,${runtime_methods} ${ARGN})
  target_link_libraries(${name} PRIVATE workerfs.js)
endfunction()

add_module(tilesolve -sALLOW_MEMORY_GROWTH)

# Shared memory is slow to grow, so this has from the start what a search may use, and the threads' stacks.
add_module(threaded -pthread -sPTHREAD_POOL_SIZE=Module.helperThreads -sPTHREAD_POOL_SIZE_STRICT=2
           -sINITIAL_MEMORY=768MB -sABORTING_MALLOC=0)

include(${root}/cmake/vision.cmake)
target_compile_options(vision_objects PRIVATE ${options})
target_compile_options(vision_shared_parts PRIVATE ${options})
add_executable(vision $<TARGET_OBJECTS:vision_objects> $<TARGET_OBJECTS:vision_shared_parts>)
set(exports picture_decode picture_from_pixels picture_free read_picture)
list(JOIN exports ,_tilesolve_ exports)
target_link_options(vision PRIVATE ${link_options} -sALLOW_MEMORY_GROWTH
  -sEXPORTED_FUNCTIONS=_malloc,_free,_tilesolve_${exports} -sEXPORTED_RUNTIME_METHODS=${runtime_methods})
