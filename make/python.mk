# The Python wheel, and the tests of it as installed. See docs/python.md.
CI_CHECKS += test-python
WHEEL_PACKAGES = python3 python3-pip $(BUILD_PACKAGES)
WHEEL_TEST_PACKAGES = python3-venv python3-numpy python3-matplotlib
CI_PACKAGES += $(WHEEL_PACKAGES) $(WHEEL_TEST_PACKAGES)
WHEEL_BUILD ?= $(BUILD)/wheel

.PHONY: wheel test-python

wheel:
	@scripts/need $(WHEEL_PACKAGES)
	@CMAKE_ARGS='$(OPTIONS)' CMAKE_BUILD_PARALLEL_LEVEL=$(JOBS) bindings/python/build-wheel $(WHEEL_BUILD) $(BUILD)/dist

# PYTHON=PATH tests with that interpreter, and FROM=git installs the last commit from its URL, not the wheel.
test-python: $(if $(FROM),,wheel)
	@scripts/need $(WHEEL_TEST_PACKAGES) clang-tidy
	@tests/python/run $(or $(PYTHON),/usr/bin/python3) $(if $(FROM),git+file://$(CURDIR),$(BUILD)/dist/tilesolve-*.whl)
	@$(if $(FROM),true,clang-tidy -p $(WHEEL_BUILD) --quiet bindings/python/session.c)
