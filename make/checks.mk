# What CI runs. Other files here add their own targets to CI_CHECKS, and the large packages that those need
# to CI_PACKAGES, which CI installs while it runs CI_FIRST_CHECKS.
CI_FIRST_CHECKS = run-tests lint sanitize fuzz
CI_FIRST_PACKAGES = $(BUILD_PACKAGES) $(TEST_PACKAGES) $(LINT_PACKAGES) $(SANITIZE_PACKAGES) ninja-build
LINT_PACKAGES = git clang-format clang-tidy shellcheck mypy python3
SANITIZE_PACKAGES = clang libclang-rt-dev

SANITIZE_FLAGS = -DCMAKE_C_COMPILER=clang -DTILESOLVE_WERROR=ON -DCMAKE_C_FLAGS_RELEASE=-O2
ASAN = BUILD=$(BUILD)/asan CMAKE_FLAGS='$(SANITIZE_FLAGS) -DTILESOLVE_SANITIZE=address,undefined -DTILESOLVE_FUZZ=ON'
TSAN = BUILD=$(BUILD)/tsan CMAKE_FLAGS='$(SANITIZE_FLAGS) -DTILESOLVE_SANITIZE=thread'
FUZZ_ROUNDS ?= 1

.PHONY: lint sanitize fuzz checks

# PATHS='FOLDER ...' lints only those.
lint: develop
	@scripts/need $(LINT_PACKAGES)
	@scripts/lint $(BUILD) $(PATHS)

# The two tests that are left out run none of the project's C.
sanitize:
	@scripts/need $(SANITIZE_PACKAGES)
	$(MAKE) run-tests $(ASAN) EXCEPT='test_make|test_layers'
	$(MAKE) run-tests $(TSAN) TARGETS=threads_tests ONLY=threads

fuzz:
	@scripts/need $(SANITIZE_PACKAGES) clang-tidy
	@$(MAKE) develop $(ASAN) TARGETS=fuzzers
	@scripts/fuzz $(BUILD)/asan $(FUZZ_ROUNDS) $(BUILD)/fuzz
	@clang-tidy -p $(BUILD)/asan --quiet tests/fuzz/*.c

checks:
	@scripts/checks $(CI_FIRST_CHECKS) $(CI_CHECKS)

# For .ci/run.
print-%:
	@echo $($*)
