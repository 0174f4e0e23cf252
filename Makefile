# A thin front for CMake. Further targets are in make/.
BUILD ?= build
JOBS ?= $(shell nproc)
CMAKE_FLAGS ?=
BUILD_PACKAGES = gcc libc6-dev cmake libxxhash-dev libgif-dev
TEST_PACKAGES = libcmocka-dev python3
MAKEFLAGS += --no-print-directory

.PHONY: all develop demo test bench clean

all:
	@scripts/need $(BUILD_PACKAGES)
	@cmake -S . -B $(BUILD) $(CMAKE_FLAGS) --log-level=WARNING
	@cmake --build $(BUILD) -j $(JOBS)

include $(wildcard make/*.mk)

# Also builds the tests, benchmarks and trainer.
develop:
	@scripts/need $(BUILD_PACKAGES) $(TEST_PACKAGES)
	@$(MAKE) all CMAKE_FLAGS='-DTILESOLVE_DEVELOP=ON $(CMAKE_FLAGS)'

demo: all
	@scripts/demo $(BUILD)/tilesolve

# ONLY=PATTERN picks tests by name.
test: develop
	cd $(BUILD) && ctest -j $(JOBS) --output-on-failure --no-tests=error $(if $(ONLY),-R '$(ONLY)')

# ONLY='NAME ...' picks benchmarks.
bench: develop
	@TILESOLVE_BUILD=$(abspath $(BUILD)) python3 bench/run.py $(ONLY)

clean:
	rm -rf $(BUILD)
