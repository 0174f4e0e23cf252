# The web page, which is built on the npm package.
CI_CHECKS += web-lint web-test
CI_PACKAGES += $(if $(CHROMIUM),,chromium) $(if $(FIREFOX),,firefox-esr)
WEB_NPM = TILESOLVE_BUILD=$(abspath $(BUILD)) npm --prefix web --silent
WEB_MODULES = web/node_modules/.package-lock.json

.PHONY: web serve web-lint web-test web-test-all

web: $(JS_PACKAGE) $(WEB_MODULES)
	@$(WEB_NPM) run build

serve: web
	@$(WEB_NPM) run serve

# Also checks bindings/js.
web-lint: $(WEB_MODULES) $(JS_MODULES)
	$(WEB_NPM) run lint

# The tests compare the page with the command. ONLY=PATTERN picks tests by name. web-test runs the model's tests
# and the browser tests that are tagged @quick; web-test-all runs every test in both browsers at both sizes.
web-test: export TILESOLVE_QUICK = $(if $(ONLY),,yes)
web-test web-test-all: all npm web
	@test -n "$$CHROMIUM" || scripts/need chromium
	@test -n "$$FIREFOX" || scripts/need firefox-esr
	$(WEB_NPM) test $(if $(ONLY),-- --grep '$(ONLY)')
