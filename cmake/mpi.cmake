find_package(MPI REQUIRED COMPONENTS C)
file(GLOB mpi_sources CONFIGURE_DEPENDS mpi/*.c)
add_executable(tilesolve-mpi ${mpi_sources})
target_link_libraries(tilesolve-mpi PRIVATE tilesolve_cli MPI::MPI_C)

# A cluster's MPI is seldom where the loader looks.
set_target_properties(tilesolve-mpi PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)
