PREFIX ?= /usr/local
CI_CHECKS += check-install
INSTALL_CHECK_PACKAGES = g++ git pkg-config python3 man-db zsh
CI_PACKAGES += $(INSTALL_CHECK_PACKAGES)

.PHONY: install package check-install

# The loader finds a new library in a system directory only through its cache. A shell leaves the tilde in
# PREFIX=~/x to make.
install: all
	cmake --install $(BUILD) --prefix "$(patsubst ~/%,$(HOME)/%,$(PREFIX))"
	@case '$(DESTDIR)$(PREFIX)' in /usr | /usr/local) ldconfig || true ;; esac

package: all
	@scripts/need dpkg-dev file
	cd $(BUILD) && cpack && cpack --config CPackSourceConfig.cmake

check-install: mpi
	@scripts/need $(INSTALL_CHECK_PACKAGES)
	@$(MAKE) package
	@scripts/check-install $(BUILD)
