"""Runs every benchmark, or those named: run.py [NAME...] runs bench/figures_NAME.py."""

import importlib
import sys
from pathlib import Path

from measure import machine


def main(names: list[str]) -> None:
    known = sorted(path.stem.removeprefix("figures_") for path in Path(__file__).parent.glob("figures_*.py"))
    for name in names:
        if name not in known:
            sys.exit(f"no benchmark is named {name}; there are: {', '.join(known)}")
    print(machine())
    modules = [importlib.import_module(f"figures_{name}") for name in names or known]
    # A module that sets LONG takes many minutes, and runs only when named.
    for module in sorted(modules, key=lambda module: getattr(module, "ORDER", 9)):
        if names or not getattr(module, "LONG", False):
            module.main()


if __name__ == "__main__":
    main(sys.argv[1:])
