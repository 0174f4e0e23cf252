# The npm package. It needs Emscripten and Node 18.18 or later, which may be Debian's or from elsewhere.
CI_CHECKS += npm-test
CI_PACKAGES += $(if $(shell command -v emcmake),,emscripten)
JS_MODULES = bindings/js/node_modules/.package-lock.json
JS_PACKAGE = $(BUILD)/js/tilesolve/package.json

.PHONY: wasm npm npm-test

%/node_modules/.package-lock.json: %/package-lock.json
	@command -v npm >/dev/null || scripts/need npm
	npm --prefix $* ci --ignore-scripts --no-audit --no-fund

# Debian's Emscripten uses Debian's Node modules, which a Node from elsewhere does not look for.
wasm: export NODE_PATH = /usr/share/nodejs
wasm:
	@scripts/need cmake $(HEADER_PACKAGES)
	@command -v emcmake >/dev/null || scripts/need emscripten
	@test -f $(BUILD)/wasm/cmake_install.cmake || \
	    emcmake cmake -S bindings/js/wasm -B $(BUILD)/wasm --log-level=WARNING
	@cmake --build $(BUILD)/wasm -j $(JOBS)

$(BUILD)/wasm/tilesolve.wasm: wasm ;

$(JS_PACKAGE): $(BUILD)/wasm/tilesolve.wasm $(JS_MODULES) bindings/js/build.js docs/javascript.md \
               $(wildcard $(BUILD)/wasm/vision.wasm bindings/js/src/*.ts bindings/js/src/*/*.ts nets/*.net)
	@node bindings/js/build.js $(BUILD)

npm: $(JS_PACKAGE)
	@mkdir -p $(BUILD)/dist
	@cd $(BUILD)/dist && npm pack --silent ../js/tilesolve

# The tests install the packed file in an empty folder, and compare it with the command.
npm-test: all npm
	TILESOLVE_BUILD=$(abspath $(BUILD)) node --test bindings/js/tests/*.test.js
