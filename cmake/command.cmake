# tilesolve_cli is the command without its main(), so that tilesolve-mpi can share it. It sees only the public
# headers. The command has the libraries built in, which spares start-up the cost of loading them.
if(NOT TARGET GIF::GIF)
  find_package(GIF 5.1 REQUIRED)
endif()
sources_for_system(command_sources ${PROJECT_SOURCE_DIR}/cli ${PROJECT_SOURCE_DIR}/cli/support)
list(FILTER command_sources EXCLUDE REGEX "/main\\.c$")
add_library(tilesolve_cli STATIC ${command_sources} $<TARGET_OBJECTS:tilesolve_objects>
            $<TARGET_OBJECTS:vision_objects>)
target_include_directories(tilesolve_cli PUBLIC include cli)
target_link_libraries(tilesolve_cli PUBLIC ${system_libraries} PRIVATE GIF::GIF)

add_executable(tilesolve_command cli/main.c $<$<PLATFORM_ID:Windows>:cli/support/windows/tilesolve.rc>)
set_target_properties(tilesolve_command PROPERTIES OUTPUT_NAME tilesolve)
target_link_libraries(tilesolve_command PRIVATE tilesolve_cli)
