# A thin front for CMake. Further targets are in make/. Only `demo` and `test` install packages; the others say
# what is missing, unless they are given INSTALL_PACKAGES=yes.
BUILD ?= build
JOBS ?= $(shell nproc 2>/dev/null || getconf _NPROCESSORS_ONLN)
CMAKE_FLAGS ?=
# Where cross builds keep the sources of the libraries that Debian has for Linux only.
SOURCES ?= $(BUILD)/sources
HEADER_PACKAGES = libxxhash-dev libjsmn-dev libstb-dev
BUILD_PACKAGES = gcc libc6-dev cmake libgif-dev $(HEADER_PACKAGES)
TEST_PACKAGES = libcmocka-dev python3 python3-pil fonts-dejavu-core
MAKEFLAGS += --no-print-directory

.PHONY: all develop demo test run-tests bench clean

# NETWORKS=none, or sides such as 4,5, leaves networks out of the library.
OPTIONS = $(if $(NETWORKS),-DTILESOLVE_NETWORKS=$(NETWORKS)) $(CMAKE_FLAGS)
CONFIGURE = cmake -S . -B $(BUILD) $(OPTIONS) --log-level=WARNING

# Packages are looked at only after a failure, since what is needed may have come from elsewhere.
all:
	@$(CONFIGURE) || { scripts/need $(BUILD_PACKAGES) && [ "$$INSTALL_PACKAGES" = yes ] && $(CONFIGURE); }
	@cmake --build $(BUILD) -j $(JOBS) $(if $(TARGETS),-t $(TARGETS))

include $(wildcard make/*.mk)

# Also builds the tests, benchmarks and trainer.
develop:
	@$(MAKE) all CMAKE_FLAGS='-DTILESOLVE_DEVELOP=ON $(CMAKE_FLAGS)' BUILD_PACKAGES='$(BUILD_PACKAGES) $(TEST_PACKAGES)'

demo:
	@INSTALL_PACKAGES=yes scripts/need $(BUILD_PACKAGES)
	@$(MAKE) all
	@scripts/demo $(BUILD)/tilesolve

test:
	@INSTALL_PACKAGES=yes scripts/need $(BUILD_PACKAGES) $(TEST_PACKAGES)
	@$(MAKE) run-tests

# ONLY=PATTERN picks tests by name, and EXCEPT=PATTERN leaves some out.
run-tests: develop
	cd $(BUILD) && ctest -j $(JOBS) --output-on-failure --no-tests=error $(if $(ONLY),-R '$(ONLY)') \
	    $(if $(EXCEPT),-E '$(EXCEPT)')

# ONLY='NAME ...' picks benchmarks.
bench: develop
	@TILESOLVE_BUILD=$(abspath $(BUILD)) python3 bench/run.py $(ONLY)

clean:
	rm -rf $(BUILD)
