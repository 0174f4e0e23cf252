find_package(MPI REQUIRED COMPONENTS C)
file(GLOB mpi_sources CONFIGURE_DEPENDS mpi/*.c)
add_executable(tilesolve-mpi ${mpi_sources})
target_link_libraries(tilesolve-mpi PRIVATE tilesolve_cli MPI::MPI_C)
