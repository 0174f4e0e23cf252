"""The C# example under Mono, which here loads the Linux library. `make test-windows` runs it."""

import os
import subprocess
import unittest

from harness import BUILD, ROOT, run

GAME = BUILD / "game.exe"


def play(*arguments):
    environment = {**os.environ, "LD_LIBRARY_PATH": str(BUILD)}
    command = ["mono", GAME, *map(str, arguments)]
    return subprocess.run(command, env=environment, capture_output=True, text=True, timeout=300)


class Game(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        subprocess.run(
            ["mcs", "-warnaserror", f"-out:{GAME}", *ROOT.glob("examples/csharp/*.cs")], check=True
        )

    def assert_solves(self, side, *arguments):
        status, moves = play(side, *arguments).stdout.split()
        board = run("shuffle", side, "--seed", 1).stdout
        self.assertEqual(run("verify", "-", moves, stdin=board).returncode, 0)
        return status

    def test_a_small_board_is_proved(self):
        self.assertEqual(self.assert_solves(3, 100), "Optimal:")

    def test_a_long_search_is_cancelled(self):
        self.assertEqual(self.assert_solves(20, 1e6, 10), "Solved:")

    def test_the_librarys_message_comes_through(self):
        done = play(101)
        self.assertEqual(done.returncode, 1)
        self.assertIn("100x100", done.stderr)


if __name__ == "__main__":
    unittest.main()
