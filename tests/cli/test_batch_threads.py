"""A batch shared among several threads prints what one thread would."""

import json
import tempfile
import unittest
from pathlib import Path

from common import start
from harness import run


def summary(*arguments, stdin):
    done = run(*arguments, "--json", stdin=stdin)
    answers = [json.loads(line) for line in done.stdout.splitlines()]
    return (
        done.returncode,
        done.stderr,
        [(a["board"], a["status"], a["length"], a.get("value")) for a in answers],
    )


class Batches(unittest.TestCase):
    def check(self, command, boards, status, count):
        alone = summary(*command, "--threads", 1, stdin=boards)
        self.assertEqual((alone[0], len(alone[2])), (status, count))
        self.assertEqual(summary(*command, "--threads", 3, stdin=boards), alone)

    def test_sliding_boards_with_faults_among_them(self):
        boards = run("shuffle", "2x3", "--seed", 1, "--count", 4200).stdout
        self.check(["solve", "--optimal"], f"{boards}2 1/3 0\n{boards}1 1/3 0\n{boards}", 2, 8401)

    def test_a_file_is_read_ahead_in_order(self):
        boards = run("shuffle", "2x3", "--seed", 1, "--count", 9000).stdout
        with tempfile.TemporaryDirectory() as folder:
            path = Path(folder) / "boards"
            path.write_text(f"{boards}2 1/3 0\n{boards}1 1/3 0\n{boards}")
            self.check(["solve", "--optimal", path], "", 2, 18001)

    def test_boards_held_for_a_round_are_answered_when_the_input_pauses(self):
        with start("solve", "--threads", "2", *["1 2/0 3"] * 20, "-") as child:
            self.assertEqual([child.stdout.readline() for _ in range(20)], ["R\n"] * 20)

    def test_quick_answers_do_not_wait_for_a_hard_board(self):
        hard = run("shuffle", 7, "--seed", 1).stdout
        for threads in "1", "2":
            with start("solve", "--optimal", "--threads", threads, *["1 2/0 3"] * 20, hard) as child:
                self.assertEqual([child.stdout.readline() for _ in range(20)], ["R\n"] * 20)
                child.kill()

    def test_merge_boards(self):
        self.check(
            ["merge", "--fewest"],
            run("shuffle", 3, "--game", "merge", "--count", 1500, "--seed", 1).stdout,
            0,
            1500,
        )


if __name__ == "__main__":
    unittest.main()
