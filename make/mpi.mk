CI_CHECKS += test-mpi
MPI_PACKAGES = libopenmpi-dev openmpi-bin
CI_PACKAGES += $(if $(shell command -v mpicc),,$(MPI_PACKAGES))

.PHONY: mpi test-mpi

# An MPI that is already there, such as a cluster's own, is used as it is.
mpi:
	@command -v mpicc >/dev/null || scripts/need $(MPI_PACKAGES)
	@$(MAKE) all CMAKE_FLAGS='-DTILESOLVE_MPI=ON $(CMAKE_FLAGS)'

test-mpi: mpi
	@scripts/need $(LINT_PACKAGES)
	@cmake --build $(BUILD) -t mpi_checks
	@scripts/lint $(BUILD) mpi tests/mpi
	TILESOLVE_BUILD=$(abspath $(BUILD)) PYTHONPATH=tests/support python3 -B tests/mpi/check_ranks.py
