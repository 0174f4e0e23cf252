PREFIX ?= /usr/local
CI_CHECKS += check-install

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
	@$(MAKE) package
	@scripts/check-install $(BUILD)
