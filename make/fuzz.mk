FUZZ_ROUNDS ?= 1
CI_CHECKS += fuzz

.PHONY: fuzz

fuzz:
	@scripts/need clang-tidy
	@scripts/fuzz $(BUILD)/fuzz $(FUZZ_ROUNDS)
	@clang-tidy -p $(BUILD)/fuzz --quiet tests/fuzz/*.c
