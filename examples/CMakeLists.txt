# Builds the C examples against an installed tilesolve, or with -DTILESOLVE_URL=... against one fetched by git.
cmake_minimum_required(VERSION 3.18)
project(tilesolve_example LANGUAGES C)

if(TILESOLVE_URL)
  include(FetchContent)
  FetchContent_Declare(tilesolve GIT_REPOSITORY ${TILESOLVE_URL} GIT_TAG origin/HEAD)
  FetchContent_MakeAvailable(tilesolve)
else()
  find_package(tilesolve REQUIRED)
endif()

add_executable(solve solve.c)
target_link_libraries(solve PRIVATE tilesolve::tilesolve)

add_executable(small small.c)
target_link_libraries(small PRIVATE tilesolve::static)
