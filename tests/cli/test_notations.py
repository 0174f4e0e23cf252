"""Styles and paths, and counting in the metric. Whatever is written must read back."""

import itertools
import unittest

from common import EASY, UNSOLVABLE, Case, objects, positions
from harness import run


class Notations(Case):
    def test_styles(self):
        self.check(run("solve", EASY, "--style", "runs"), 0, "R2D2\n")
        self.check(run("solve", EASY, "--style", "words", "--letters", "tile"), 0, "left left up up\n")
        self.check(run("shorten", EASY, "DURRDD", "--style", "runs"), 0, "R2D2\n")
        self.check(run("merge", "2 2", "--size", "1x2", "--style", "words"), 0, "4 left\n")
        self.assertEqual(objects(run("solve", EASY, "--style", "runs", "--json"))[0]["moves"], "R2D2")
        listed = run("solve", "--all", "0 3/2 1", "--style", "words").stdout.splitlines()
        self.assertIn("down right up left down right", listed)
        self.check(run("solve", EASY, "--style", "runs", "--letters", "numbers"), 2, "", "does not go with")

    def test_every_notation_reads_back(self):
        boards = run("shuffle", "2x4", "--seed", 1, "--count", 20).stdout + UNSOLVABLE
        notations = [*itertools.product(["blank", "tile"], ["plain", "runs", "words"]), ("numbers", "plain")]
        for (letters, style), more in itertools.product(notations, [[], ["--json"], ["--json", "--path"]]):
            with self.subTest(letters=letters, style=style, more=more):
                answers = run("solve", boards, "--letters", letters, "--style", style, *more).stdout
                done = run("verify", boards, "-", "--letters", letters, stdin=answers)
                self.assertEqual((done.returncode, done.stdout.count("ok")), (0, 21), done.stderr)

    def test_every_merge_notation_reads_back(self):
        boards = run("shuffle", 3, "--game", "merge", "--seed", 1, "--count", 20).stdout
        for style, more in itertools.product(["runs", "words"], [[], ["--json", "--path"]]):
            answers = run("merge", boards, "--style", style, *more).stdout
            done = run("verify", "--game", "merge", boards, "-", stdin=answers)
            self.assertEqual((done.returncode, done.stdout.count("ok")), (0, 20), done.stderr)

    def test_path(self):
        boards = run("shuffle", "2x3", "--seed", 1, "--count", 50).stdout.splitlines()
        *answers, last = objects(run("solve", "--json", "--path", *boards, UNSOLVABLE))
        for board, answer in zip(boards, answers, strict=True):
            self.assertEqual(answer["path"], positions(board, answer["moves"]))
        self.assertIsNone(last["path"])
        merged = objects(run("merge", "2 2/0 4", "--json", "--path"))[0]
        self.assertEqual((merged["path"][0], len(merged["path"])), ([[2, 2], [0, 4]], merged["length"] + 1))
        self.assertEqual(sorted(sum(merged["path"][-1], [])), [0, 0, 0, 8])
        self.check(run("solve", EASY, "--path"), 2, "", "--path needs --json")

    def test_a_path_past_the_limit_costs_nothing_else(self):
        board = run("shuffle", 50, "--seed", 1).stdout
        done = run("solve", "--json", "--path", "--time", "1us", stdin=board)
        self.assertEqual((done.returncode, objects(done)[0]["path"]), (2, None))
        self.assertIn("past the limit", done.stderr)
        self.assertEqual(run("verify", board, "-", stdin=done.stdout).returncode, 0)

    def test_show_counts_slides_in_the_multi_metric(self):
        lines = run("show", "--metric", "multi", "1 2 3/0 5 6/4 7 8", "DRR").stdout.splitlines()
        self.assertEqual(
            [line for line in lines if ":" in line],
            [
                "Start: 2 moves to come",
                "Move 1 of 2: tile 4 goes up, the blank down",
                "Move 2 of 2: tiles 7 8 go left, the blank right; solved",
            ],
        )

    def test_a_wrong_move_is_named_as_the_user_wrote_it(self):
        for command, (board, cause) in itertools.product(
            ["verify", "shorten", "review", "apply", "show"],
            [("1 2 3/4 5 6/7 0 8", "leaves the board"), ("1 0 3/4 = 6/7 8 2", "runs into a wall")],
        ):
            done = run(command, "--letters", "tile", board, "U")
            self.assertIn(f"move 1 (U) {cause}", done.stdout + done.stderr, command)
        self.check(run("apply", "--backward", "--letters", "tile", "1 2/3 0", "D"), 2, "", "move 1 (D)")
        self.check(run("shorten", EASY, "LLUU"), 2, "", "right with --letters tile")

    def test_swapped_tiles_are_named_before_any_other_goal(self):
        self.assertRegex(
            run("solve", UNSOLVABLE).stderr, "unsolvable: tiles 7 and 8 are swapped.*--goal snail"
        )
        self.assertRegex(run("solve", "0 2 1/4 5 3/7 8 6").stderr, "unsolvable: two tiles are swapped")


if __name__ == "__main__":
    unittest.main()
