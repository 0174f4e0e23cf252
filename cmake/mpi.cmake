find_package(MPI REQUIRED COMPONENTS C)
file(GLOB mpi_sources CONFIGURE_DEPENDS mpi/*.c)
add_executable(tilesolve-mpi ${mpi_sources})
target_link_libraries(tilesolve-mpi PRIVATE tilesolve_cli MPI::MPI_C)

# A cluster's MPI is seldom where the loader looks.
set_target_properties(tilesolve-mpi PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)

# What `make test-mpi` needs besides.
add_executable(mpi_parts EXCLUDE_FROM_ALL tests/mpi/mpi_parts.c mpi/host_share.c mpi/transport.c)
target_include_directories(mpi_parts PRIVATE mpi)
target_link_libraries(mpi_parts PRIVATE tilesolve_cli MPI::MPI_C)
add_library(mpi_without_threads MODULE EXCLUDE_FROM_ALL tests/mpi/mpi_without_threads.c)
target_link_libraries(mpi_without_threads PRIVATE MPI::MPI_C)
add_custom_target(mpi_checks DEPENDS mpi_parts mpi_without_threads)
