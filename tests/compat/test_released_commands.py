"""Command lines and stored files of each release, as it made them. Never edit them to suit a later one."""

import json
import shlex
import shutil
import unittest
from pathlib import Path

from harness import run
from proof_runs import WithCache, objects

RELEASES = sorted(path for path in Path(__file__).parent.iterdir() if (path / "commands.jsonl").exists())
MEASURED = ("nodes", "seconds")


class Releases(WithCache):
    def assert_same_objects(self, now, then):
        """An object may gain fields."""
        self.assertEqual(len(now), len(then))
        for new, old in zip(now, then, strict=True):
            for name, value in old.items():
                self.assertIn(name, new)
                if name not in MEASURED:
                    self.assertEqual(new[name], value, name)

    def test_command_lines(self):
        self.assertTrue(RELEASES)
        for release in RELEASES:
            for case in objects((release / "commands.jsonl").read_text()):
                with self.subTest(case["command"]):
                    done = run(*shlex.split(case["command"]), stdin=case.get("input", ""))
                    self.assertEqual(done.returncode, case["status"], done.stderr)
                    if "--json" in case["command"]:
                        self.assert_same_objects(objects(done.stdout), objects(case["output"]))
                    else:
                        self.assertEqual(done.stdout, case["output"])

    def test_tables_are_used_as_they_are(self):
        for release in RELEASES:
            shutil.copytree(release / "tables", self.cache, dirs_exist_ok=True)
            stored = {path: (path.stat().st_ino, path.read_bytes()) for path in self.cache.iterdir()}
            self.assertTrue(stored)
            verified = run("tables", "verify", "--json")
            self.assertEqual([table["fault"] for table in objects(verified.stdout)], [None] * len(stored))
            built = run("tables", "build", "3x3")
            self.assertEqual((built.returncode, built.stderr), (0, ""))
            self.assertEqual({path: (path.stat().st_ino, path.read_bytes()) for path in stored}, stored)
            self.assertEqual(json.loads(run("solve", "--json", "8 6 7/2 5 4/3 0 1").stdout)["length"], 31)

    def test_a_checkpoint_resumes(self):
        """It holds a finished board, and one that was stopped at a bound of 48."""
        for release in RELEASES:
            shutil.copy(release / "checkpoint", self.checkpoint)
            resume = ("solve", "--json", "--checkpoint", self.checkpoint, release / "checkpoint-boards.txt")
            at_once = objects(run(*resume, "--time", "1us").stdout)
            self.assertEqual([one["lower_bound"] for one in at_once], [31, 48])
            done = run(*resume)
            self.assertEqual(done.returncode, 0, done.stderr)
            results = [(one["status"], one["length"]) for one in objects(done.stdout)]
            self.assertEqual(results, [("optimal", 31), ("optimal", 52)])


if __name__ == "__main__":
    unittest.main()
