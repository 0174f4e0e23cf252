# Writes network_sides.h, which lists the networks of nets/ and those of them that TILESOLVE_NETWORKS compiles in.
set(TILESOLVE_NETWORKS all CACHE STRING "The networks to compile in: all, none, or sides such as 4,5")

get_filename_component(network_directory ${CMAKE_CURRENT_LIST_DIR}/../nets ABSOLUTE)
file(GLOB networks CONFIGURE_DEPENDS ${network_directory}/*.net)
list(TRANSFORM networks REPLACE ".*/([0-9]+)\\.net$" "\\1" OUTPUT_VARIABLE published_sides)
list(SORT published_sides COMPARE NATURAL)

if(TILESOLVE_NETWORKS STREQUAL "all")
  set(builtin_sides ${published_sides})
elseif(TILESOLVE_NETWORKS STREQUAL "none")
  set(builtin_sides "")
else()
  string(REGEX MATCHALL "[^,; ]+" builtin_sides "${TILESOLVE_NETWORKS}")
  list(REMOVE_DUPLICATES builtin_sides)
endif()
foreach(side ${builtin_sides})
  if(NOT side IN_LIST published_sides)
    list(JOIN published_sides "," choices)
    message(FATAL_ERROR "There is no network ${side}. Choose all, none, or some of ${choices}.")
  endif()
endforeach()

foreach(sides published_sides builtin_sides)
  list(TRANSFORM ${sides} REPLACE ".+" " X(\\0)")
  list(JOIN ${sides} "" ${sides})
endforeach()
file(CONFIGURE OUTPUT ${header_directory}/network_sides.h CONTENT [[
#define NETWORK_DIRECTORY "${network_directory}"
#define EACH_PUBLISHED_SIDE(X)${published_sides}
#define EACH_BUILTIN_SIDE(X)${builtin_sides}
]])
set_source_files_properties(${network_directory}/../src/slide/beam/builtin_networks.c PROPERTIES
  OBJECT_DEPENDS "${networks}")
