# Checks for other processors and systems.
.PHONY: check-neon check-x86 check-macos
ARM_PACKAGES = gcc-aarch64-linux-gnu libc6-dev-arm64-cross qemu-user
ifeq ($(shell uname -m),x86_64)
CI_CHECKS += check-neon check-x86
CI_PACKAGES += $(ARM_PACKAGES)
endif

check-x86: all
	@scripts/check-x86 $(BUILD)/tilesolve

# The kernels' test for 64-bit Arm. On an Arm machine, `make test` has run it already.
check-neon: all
	@scripts/need $(ARM_PACKAGES)
	@aarch64-linux-gnu-gcc -std=c11 -O1 -static -Wall -Wextra -Werror -D_GNU_SOURCE -Iinclude -Isrc \
	    -isystem $(BUILD)/header-libraries $(shell find src -name '*.c' -not -path 'src/os/*/*') src/os/posix/*.c \
	    tests/slide/test_kernels.c -lm -pthread -o $(BUILD)/test_kernels_arm
	qemu-aarch64 $(BUILD)/test_kernels_arm >$(BUILD)/test_kernels_arm.txt; status=$$?; \
	    cat $(BUILD)/test_kernels_arm.txt; [ $$status = 0 ] && grep -q '^neon' $(BUILD)/test_kernels_arm.txt

# Not in CI, since it needs Zig.
check-macos: all | $(SOURCES)/giflib
	@scripts/check-macos $(BUILD) $(SOURCES)
