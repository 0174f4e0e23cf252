"""Which targets install packages, on a pretended Debian system that has none."""

import os
import re
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

from harness import ROOT

# Every tool that could change the machine, or build anything, only notes that it was called, and fails.
TOOLS = ("dpkg-query", "apt-get", "cmake", "emcmake", "npm", "micromamba", "aarch64-linux-gnu-gcc")


def make(*arguments):
    """Returns the finished process, and whether it called apt-get."""
    with tempfile.TemporaryDirectory() as folder:
        scripts = {tool: f"touch {folder}/{tool}.called; exit 1" for tool in TOOLS} | {"sudo": 'exec "$@"'}
        for tool, script in scripts.items():
            Path(folder, tool).write_text(f"#!/bin/sh\n{script}\n")
            Path(folder, tool).chmod(0o755)
        done = subprocess.run(
            ["make", f"BUILD={folder}/build", *arguments],
            cwd=ROOT,
            env={"PATH": f"{folder}{os.pathsep}{os.environ['PATH']}"},
            capture_output=True,
            text=True,
        )
        return done, Path(folder, "apt-get.called").exists()


@unittest.skipUnless(shutil.which("make"), "there is no make")
class Installing(unittest.TestCase):
    def test_plain_make_says_what_to_install(self):
        done, installed = make()
        self.assertFalse(installed)
        self.assertNotEqual(done.returncode, 0)
        self.assertRegex(done.stderr, "apt-get install .*cmake.*libxxhash-dev")

    def test_only_demo_and_test_install(self):
        rules = "".join(path.read_text() for path in (ROOT / "Makefile", *ROOT.glob("make/*.mk")))
        targets = " ".join(re.findall(r"^\.PHONY:(.*)", rules, re.MULTILINE)).split()
        self.assertGreater(len(targets), 15)
        self.assertCountEqual([target for target in targets if make(target)[1]], ["demo", "test"])

    def test_any_target_installs_when_told_to(self):
        for target in ("all", "lint", "wasm"):
            self.assertTrue(make(target, "INSTALL_PACKAGES=yes")[1], target)


if __name__ == "__main__":
    unittest.main()
