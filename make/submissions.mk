# The single-file judge programs. See docs/submissions.md.
CI_CHECKS += check-submissions
SUBMISSION_STEPS ?= 15000

.PHONY: submissions check-submissions submission-weights

submissions:
	@scripts/need python3
	@python3 submissions/generate.py $(BUILD)/submissions

check-submissions: all submissions
	@scripts/need gcc libc6-dev clang libclang-rt-dev
	TILESOLVE_BUILD=$(abspath $(BUILD)) PYTHONPATH=tests/support python3 -B tests/submissions/check_submissions.py

# Retrains the value of spoj-solving.c, in place.
submission-weights:
	@scripts/need gcc libc6-dev
	@mkdir -p $(BUILD)
	$(CC) -O3 -Wall -Wextra submissions/spoj-solving/train.c -lm -o $(BUILD)/train-submission
	$(BUILD)/train-submission $(SUBMISSION_STEPS) > $(BUILD)/weights.h
	mv $(BUILD)/weights.h submissions/spoj-solving/weights.h
