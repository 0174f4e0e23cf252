# What CI runs besides `make test`. Other files here add their own targets to CI_CHECKS.
CI_CHECKS += lint sanitize
SANITIZE_FLAGS = -DCMAKE_C_COMPILER=clang -DTILESOLVE_WERROR=ON -DCMAKE_C_FLAGS_RELEASE=-O2

.PHONY: lint sanitize checks

lint: develop
	@scripts/lint $(BUILD)

sanitize:
	@scripts/need clang libclang-rt-dev
	$(MAKE) run-tests BUILD=$(BUILD)/asan CMAKE_FLAGS='$(SANITIZE_FLAGS) -DTILESOLVE_SANITIZE=address,undefined'
	$(MAKE) run-tests BUILD=$(BUILD)/tsan CMAKE_FLAGS='$(SANITIZE_FLAGS) -DTILESOLVE_SANITIZE=thread' ONLY=threads

checks:
	@for check in $(CI_CHECKS); do echo "== make $$check"; $(MAKE) $$check || exit; done
