# The web page. It needs Emscripten and Node 18.18 or later, which may be Debian's or from elsewhere.
CI_CHECKS += web-lint web-test
CI_PACKAGES += $(if $(shell command -v emcmake),,emscripten) $(if $(CHROMIUM),,chromium)
WEB_NPM = TILESOLVE_BUILD=$(abspath $(BUILD)) npm --prefix web --silent
WEB_MODULES = web/node_modules/.package-lock.json

.PHONY: wasm web serve web-lint web-test

$(WEB_MODULES): web/package-lock.json
	@command -v npm >/dev/null || scripts/need npm
	npm --prefix web ci --ignore-scripts --no-audit --no-fund

# Debian's Emscripten uses Debian's Node modules, which a Node from elsewhere does not look for.
wasm: export NODE_PATH = /usr/share/nodejs
wasm:
	@scripts/need cmake $(HEADER_PACKAGES)
	@command -v emcmake >/dev/null || scripts/need emscripten
	@test -f $(BUILD)/wasm/cmake_install.cmake || emcmake cmake -S web/wasm -B $(BUILD)/wasm --log-level=WARNING
	@cmake --build $(BUILD)/wasm -j $(JOBS)

web: wasm $(WEB_MODULES)
	@$(WEB_NPM) run build

serve: web
	@$(WEB_NPM) run serve

web-lint: $(WEB_MODULES)
	$(WEB_NPM) run lint

# The tests compare the page with the command. ONLY=PATTERN picks tests by name.
web-test: all web
	@test -n "$$CHROMIUM" || scripts/need chromium
	$(WEB_NPM) test $(if $(ONLY),-- --grep '$(ONLY)')
