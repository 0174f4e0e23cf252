"""Runs every command of docs/recipes.md, and compares what it prints with the page."""

import os
import re
import subprocess
import tempfile
import unittest

from harness import BUILD, ROOT


def code_blocks(page):
    return [[line[4:] for line in block.splitlines()] for block in re.findall(r"(?:^    .*\n)+", page, re.M)]


class Recipes(unittest.TestCase):
    def test_each_recipe_prints_what_the_page_shows(self):
        blocks = code_blocks((ROOT / "docs" / "recipes.md").read_text())
        self.assertGreater(len(blocks), 5)
        environment = {**os.environ, "PATH": f"{BUILD}{os.pathsep}{os.environ['PATH']}"}
        for lines in blocks:
            with self.subTest(lines[0]), tempfile.TemporaryDirectory() as folder:
                self.assertTrue(lines[0].startswith("$ "))
                script = "\n".join(line[2:] for line in lines if line.startswith("$ "))
                shown = [line for line in lines if not line.startswith("$ ")]
                done = subprocess.run(
                    ["bash", "-e", "-o", "pipefail", "-c", f"exec 2>&1\n{script}"],
                    cwd=folder,
                    env=environment,
                    stdout=subprocess.PIPE,
                    text=True,
                )
                self.assertEqual(done.stdout.splitlines(), shown)
                self.assertEqual(done.returncode, "unsolvable" in shown)


if __name__ == "__main__":
    unittest.main()
