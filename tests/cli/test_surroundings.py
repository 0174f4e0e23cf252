"""The command under limits, in odd environments, and with hostile file names."""

import os
import resource
import signal
import stat
import subprocess
import tempfile
import time
import unittest
from pathlib import Path

from common import EASY, Case, start
from harness import COMMAND, run

# At 80 moves, no machine proves it in a moment with no tables.
HARD = "0 12 9 13/15 11 10 14/3 7 2 5/4 8 6 1"
CONTROLS = "\033]0;title\007\r\u009b2J"
ESCAPED = r"\x1b]0;title\x07\x0d\xc2\x9b2J"


def run_with_file_limit(*arguments, **options):
    def limit():
        resource.setrlimit(resource.RLIMIT_FSIZE, (1024, 1024))

    return subprocess.run(
        [COMMAND, *arguments], preexec_fn=limit, stderr=subprocess.PIPE, text=True, **options
    )


class Surroundings(Case):
    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))

    def files(self):
        return sorted(path.name for path in self.folder.rglob("*") if path.is_file())

    def test_a_picture_past_the_file_limit_is_reported_and_leaves_nothing(self):
        for name in "p.gif", "p.svg":
            done = run_with_file_limit("show", EASY, "RRDD", "-o", self.folder / name)
            self.assertEqual((done.returncode, self.files()), (2, []))
            self.assertIn(f"{name}: File too large", done.stderr)

    def test_output_past_the_file_limit_is_reported(self):
        for arguments in ["shuffle", "3", "--count", "1000"], ["solve", *[EASY] * 1000], ["help", "man"]:
            with open(self.folder / "out", "w") as out:
                done = run_with_file_limit(*arguments, stdout=out)
            self.assertEqual(done.returncode, 2, arguments[0])
            self.assertIn("cannot write the output", done.stderr)

    def test_a_picture_that_is_cut_short_leaves_nothing(self):
        board = run("shuffle", 30, "--game", "merge", "--seed", 1).stdout
        for number, status in (signal.SIGINT, 130), (signal.SIGTERM, -15), (signal.SIGHUP, -1):
            with start("show", "--game", "merge", board, "LURD" * 250, "-o", self.folder / "p.gif") as child:
                while not self.files() and child.poll() is None:
                    time.sleep(0.001)
                child.send_signal(number)
                self.assertEqual((child.wait(), self.files()), (status, []))

    def test_tables_that_cannot_be_saved_fail_the_build(self):
        done = run_with_file_limit(
            "tables", "build", "3x3", env={**os.environ, "TILESOLVE_CACHE": self.folder}
        )
        self.assertEqual(done.returncode, 2)
        self.assertIn("File too large", done.stderr)
        self.assertEqual([name for name in self.files() if not name.endswith(".tiletable")], [])
        # No folder can be made below a file, even by root, whom a read-only folder would not stop.
        (self.folder / "file").touch()
        cache = self.folder / "file" / "cache"
        self.check(run("tables", "build", "3x3", env={"TILESOLVE_CACHE": cache}), 2, "", str(cache))

    def test_every_search_names_the_memory_cap_that_stops_it(self):
        merging = run("shuffle", "2x100", "--game", "merge", "--seed", 1).stdout
        for status, *arguments in [
            (0, "solve", HARD, "--time", "400ms"),
            (3, "solve", HARD, "--optimal", "--time", "400ms"),
            (2, "solve", HARD, "--width", 100000),
            (0, "show", HARD, "--time", "400ms"),
            (0, "merge", merging),
            (2, "census", "3x4"),
            (2, "tables", "build", "5x5"),
        ]:
            done = run(*arguments, "--memory", "100K", env={"TILESOLVE_CACHE": self.folder})
            self.assertRegex(done.stderr, "memory (cap|allowed)", arguments[0])
            self.assertEqual(done.returncode, status, done.stderr)

    def test_memory_is_not_blamed_when_time_runs_out(self):
        for size, metric in ("2x100", "multi"), ("100x2", "single"), ("3x40", "multi"):
            board = run("shuffle", size, "--seed", 1).stdout
            done = run("solve", "--time", "300ms", "--metric", metric, stdin=board)
            self.assertEqual((done.returncode, done.stderr), (0, ""))

    def test_a_checkpoint_in_use_is_named_without_blaming_the_board(self):
        checkpoint, boards = self.folder / "proof.checkpoint", self.folder / "boards.txt"
        boards.write_text(EASY)
        with start("solve", "--checkpoint", checkpoint) as first:
            print(EASY, file=first.stdin, flush=True)
            first.stdout.readline()
            done = run("solve", "--checkpoint", checkpoint, boards)
        self.check(done, 2, "", "proof.checkpoint")
        self.assertIn("another", done.stderr)
        self.assertNotIn("boards.txt", done.stderr)

    def test_control_characters_never_reach_the_terminal(self):
        bad = self.folder / f"é{CONTROLS}.txt"
        bad.write_text("1 2/0 0")
        for arguments in [
            ["solve", bad],
            ["solve", f"{bad}.missing"],
            ["solve", EASY, "--goal", bad],
            ["solve", EASY, "--time", f"é{CONTROLS}"],
            ["solve", EASY, "--checkpoint", bad],
            ["verify", EASY, bad],
            ["show", EASY, "-o", bad / "p.svg"],
            [f"é{CONTROLS}"],
        ]:
            with self.subTest(arguments):
                done = run(*arguments)
                self.assertIn(f"é{ESCAPED}", done.stderr)
                self.assertTrue((done.stdout + done.stderr).replace("\n", "").isprintable())
        self.assertIn(r"a\x9b\xff.txt", run("solve", os.fsdecode(b"a\x9b\xff.txt")).stderr)
        (self.folder / f"{CONTROLS}.tiletable").touch()
        self.assertIn(ESCAPED, run("tables", "list", env={"TILESOLVE_CACHE": self.folder}).stdout)

    def test_a_relative_xdg_cache_is_ignored_and_new_folders_are_private(self):
        environment = {"XDG_CACHE_HOME": "relative", "HOME": self.folder}
        subprocess.run(
            [COMMAND, "tables", "build", "3x3"],
            env=environment,
            cwd=self.folder,
            capture_output=True,
            check=True,
        )
        folders = {
            str(path.relative_to(self.folder)): stat.S_IMODE(path.stat().st_mode)
            for path in self.folder.rglob("*")
            if path.is_dir()
        }
        self.assertEqual(folders, {".cache": 0o700, ".cache/tilesolve": 0o700})


if __name__ == "__main__":
    unittest.main()
