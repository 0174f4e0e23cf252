FUZZ_ROUNDS ?= 1
CI_CHECKS += fuzz

.PHONY: fuzz

fuzz:
	@scripts/fuzz $(BUILD)/fuzz $(FUZZ_ROUNDS)
	@scripts/lint $(BUILD)/fuzz tests/fuzz
