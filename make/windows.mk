# The Windows build, and its tests under Wine. See docs/windows.md.
CI_CHECKS += test-windows
WINDOWS = $(BUILD)/windows
WINDOWS_PACKAGES = gcc-mingw-w64-x86-64-win32 cmake dpkg-dev $(HEADER_PACKAGES)
WINE_PACKAGES = wine wine64 mono-mcs mono-runtime $(TEST_PACKAGES)
CI_PACKAGES += $(WINDOWS_PACKAGES) $(WINE_PACKAGES)

.PHONY: windows test-windows test-windows-all

$(SOURCES)/giflib:
	@scripts/need $(WINDOWS_PACKAGES)
	scripts/fetch-sources $(SOURCES) cmocka giflib

windows: | $(SOURCES)/giflib
	@command -v x86_64-w64-mingw32-gcc >/dev/null || scripts/need $(WINDOWS_PACKAGES)
	@cmake -S . -B $(WINDOWS) -DCMAKE_TOOLCHAIN_FILE=cmake/toolchains/windows.cmake \
	    -DTILESOLVE_SOURCES=$(abspath $(SOURCES)) $(OPTIONS) --no-warn-unused-cli --log-level=WARNING
	@cmake --build $(WINDOWS) -j $(JOBS) -t zip

# The library's tests that meet the system, the compiler's vector code or files from Linux.
test-windows: WINDOWS_TESTS = test_files test_kernels test_beam_threads test_release_0_1_0 test_proof_signature \
                              test_merge_signature test_iconv
test-windows test-windows-all: all
	@scripts/need $(WINE_PACKAGES) clang-tidy
	@$(MAKE) windows CMAKE_FLAGS='-DTILESOLVE_DEVELOP=ON $(CMAKE_FLAGS)'
	@scripts/check-windows $(BUILD) $(WINDOWS_TESTS)
