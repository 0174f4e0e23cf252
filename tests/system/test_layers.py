"""The linter's check of #include lines, on small trees made for it."""

import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

from harness import ROOT


def check(files, *paths):
    with tempfile.TemporaryDirectory() as folder:
        for name, includes in files.items():
            path = Path(folder, name)
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text("".join(f"#include {header}\n" for header in includes.split()))
        command = [sys.executable, ROOT / "scripts/layers.py", *paths]
        return subprocess.run(command, cwd=folder, capture_output=True, text=True)


class Layers(unittest.TestCase):
    def test_lower_layers_and_portable_headers_pass(self):
        done = check(
            {
                "include/tilesolve.h": "<stdint.h>",
                "src/os/clock.h": "",
                "src/os/posix/clock.c": '"os/clock.h" <unistd.h>',
                "src/merge/a.h": '"tilesolve.h"',
                "src/merge/a.c": '"merge/a.h" "os/clock.h" <immintrin.h>',
                "src/text/b.c": '"merge/a.h" <iconv.h>',
                "cli/main.c": '"tilesolve.h" <unistd.h>',
            }
        )
        self.assertEqual((done.returncode, done.stdout, done.stderr), (0, "", ""))

    def test_each_fault_is_named(self):
        for files, message in (
            ({"src/base/a.c": '"os/b.h"', "src/os/b.h": ""}, "src/base may not include src/os"),
            ({"src/base/a.c": '"../os/b.h"', "src/os/b.h": ""}, "src/base may not include src/os"),
            ({"src/slide/beam/a.c": '"slide/proof/b.h"', "src/slide/proof/b.h": ""}, "may not include"),
            ({"cli/io/a.c": '"draw/b.h"', "cli/draw/b.h": ""}, "cli/io may not include cli/draw"),
            ({"cli/io/a.c": '"base/b.h"', "src/base/b.h": ""}, "cli/io may not include src/base"),
            ({"src/core/a.c": "<stdio.h> <pthread.h>"}, "src/core/a.c:2: includes pthread.h"),
            ({"src/core/a.c": "<iconv.h>"}, "system headers"),
            ({"src/core/a.c": '"os/posix/b.h"', "src/os/posix/b.h": ""}, "one system's own header"),
            ({"src/new/a.c": "<stdio.h>"}, "no layer"),
            ({"mpi/a.h": "", "mpi/a.c": '"b.h"', "mpi/b.h": "", "mpi/b.c": '"a.h"'}, "circle of modules"),
            (
                {"src/api/a.h": "", "src/api/b.c": '"api/x/c.h"', "src/api/x/c.h": '"api/a.h"'},
                "circle of folders",
            ),
        ):
            with self.subTest(files):
                done = check(files)
                self.assertEqual(done.returncode, 1)
                self.assertIn(message, done.stdout)

    def test_paths_choose_the_faults(self):
        files = {"src/core/a.c": "<unistd.h>", "src/api/b.c": "<stdio.h>"}
        self.assertEqual([check(files, path).returncode for path in ("src/api", "src/core")], [0, 1])


if __name__ == "__main__":
    unittest.main()
