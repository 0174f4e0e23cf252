"""review, estimate, apply and the kinds of shuffle, as they are typed."""

import json
import os
import pty
import subprocess
import tempfile
import unittest
from pathlib import Path

from harness import COMMAND, run

NEAR = "1 2 3/4 0 6/7 5 8"
HARDEST = "8 6 7/2 5 4/3 0 1"
SOLVED = "1 2 3/4 5 6/7 8 0"
UNSOLVABLE = "1 2 3/4 5 6/8 7 0"


def on_terminal(*arguments):
    master, slave = pty.openpty()
    environment = {**os.environ, "NO_COLOR": "1"}
    subprocess.run([COMMAND, *arguments], stdout=slave, env=environment, check=True)
    os.write(slave, b"\0")
    shown = b""
    while not shown.endswith(b"\0"):
        shown += os.read(master, 4096)
    os.close(slave)
    os.close(master)
    return shown.decode()


class Case(unittest.TestCase):
    def output(self, *arguments, stdin=""):
        done = run(*arguments, stdin=stdin)
        self.assertEqual((done.returncode, done.stderr), (0, ""))
        return done.stdout

    def objects(self, *arguments, stdin=""):
        return [json.loads(line) for line in self.output(*arguments, "--json", stdin=stdin).splitlines()]

    def refused(self, status, complaint, *arguments):
        done = run(*arguments)
        self.assertEqual(done.returncode, status, done.stderr)
        self.assertIn(complaint, done.stderr)
        return done.stdout


class Review(Case):
    def test_json_names_each_loss(self):
        (found,) = self.objects("review", NEAR, "LRUDDR")
        self.assertEqual((found["length"], found["best"], found["status"]), (6, 2, "optimal"))
        loss = {"better": "D", "cost": 2, "proved": True, "line": "DR"}
        self.assertEqual(
            found["lost"], [{"move": 1, "played": "L", **loss}, {"move": 3, "played": "U", **loss}]
        )

    def test_an_abandoned_game_gets_its_finish(self):
        self.assertEqual(
            self.output("review", NEAR, "L"),
            "Board 1 (3x3): 1 move played and 3 to go; the best is 2, proved shortest\n"
            "Move 1: L cost 2; D was better\nFinish: RDR\nBest: DR\n",
        )

    def test_moves_are_printed_as_they_were_asked_for(self):
        for moves, options, played, better in (
            ("RLUL", ["--letters", "tile"], "R", "U"),
            ("4 4 5 8", ["--letters", "numbers"], [4], [5]),
            ("LRDR", ["--style", "words"], "left", "down"),
        ):
            (loss,) = self.objects("review", NEAR, moves, *options)[0]["lost"]
            self.assertEqual((loss["played"], loss["better"]), (played, better))

    def test_costs_add_up_in_any_metric_goal_or_label(self):
        for options in ["--metric", "multi"], ["--goal", "blank-first"], ["--label", "rows"]:
            (found,) = self.objects("review", HARDEST, "ULDRRUULLD", *options)
            (solved,) = self.objects("solve", HARDEST, "--optimal", *options)
            self.assertEqual((found["best"], found["status"]), (solved["length"], "optimal"))
            self.assertEqual(sum(loss["cost"] for loss in found["lost"]), found["length"] - found["best"])
            end = self.output("apply", HARDEST, "ULDRRUULLD" + found["finish"])
            self.assertEqual(self.objects("solve", *options, stdin=end)[0]["length"], 0)

    def test_a_file_of_games(self):
        with tempfile.TemporaryDirectory() as scratch:
            games = Path(scratch) / "games.txt"
            games.write_text("DR\nLRDR\n")
            found = self.objects("review", "-", games, stdin=f"{NEAR}\n{NEAR}\n")
        self.assertEqual([(game["board"], len(game["lost"])) for game in found], [(1, 0), (2, 1)])

    def test_a_terminal_gets_the_marked_game_and_the_board(self):
        shown = on_terminal("review", NEAR, "LRUDDR")
        for phrase in "the best is 2", "L??", "U?", "Moves 1 to 3 cost 4", ">5<", "Best: DR":
            self.assertIn(phrase, shown)

    def test_the_merge_game_names_the_move(self):
        self.assertIn(
            "Move 2: L put 32 out of reach", self.output("review", "--game", "merge", "2 2 8/4 16 0", "DL")
        )

    def test_bad_games(self):
        self.refused(2, "move 2 (L) leaves the board", "review", NEAR, "LL")
        self.refused(2, "move 2 (R) leaves the board", "review", NEAR, "RR", "--letters", "tile")
        self.refused(2, "right with --letters tile", "review", "0 1 2/4 5 3/7 8 6", "LLUU")
        self.assertIn("unsolvable", self.refused(1, "unsolvable", "review", UNSOLVABLE, "U"))
        board = self.output("shuffle", 7, "--seed", 1).strip()
        found = json.loads(self.refused(3, "", "review", board, "", "--optimal", "--time", "1ms", "--json"))
        self.assertEqual(found["status"], "solved")


class Estimate(Case):
    def test_fields_and_columns_agree(self):
        (found,) = self.objects("estimate", HARDEST)
        self.assertEqual((found["misplaced"], found["manhattan"], found["linear_conflict"]), (7, 21, 23))
        self.assertIn(found["lower_bound"], range(23, 32))
        self.assertEqual(self.output("estimate", HARDEST).split()[:3], ["7", "21", "23"])
        self.assertIn("linear_conflict", on_terminal("estimate", HARDEST))

    def test_an_unsolvable_board_has_no_bound(self):
        self.assertEqual(self.refused(1, "unsolvable", "estimate", UNSOLVABLE), "2\t2\t4\t-\t-\n")

    def test_a_long_stream_says_when_it_leaves_the_tables(self):
        boards = self.output("shuffle", 4, "--seed", 1, "--count", 10_100)
        with tempfile.TemporaryDirectory() as scratch:
            cache = {"TILESOLVE_CACHE": scratch}
            bare = run("estimate", stdin=boards, env=cache)
            self.assertEqual(run("tables", "build", 4, "--memory", "8M", env=cache).returncode, 0)
            mixed, kept = (run("estimate", *more, stdin=boards, env=cache) for more in ([], ["--tables"]))
        self.assertEqual((bare.stderr, kept.stderr), ("", ""))
        self.assertIn("--tables", mixed.stderr)
        bare, mixed, kept = (done.stdout.splitlines() for done in (bare, mixed, kept))
        self.assertEqual(mixed, kept[:10_000] + bare[10_000:])
        self.assertNotEqual(kept[10_000:], bare[10_000:])


class Apply(Case):
    def test_forward_and_backward(self):
        self.assertEqual(self.output("apply", NEAR, "DR"), SOLVED + "\n")
        for start in SOLVED, "3x3":
            self.assertEqual(self.output("apply", "--backward", start, "DR"), NEAR + "\n")
        self.assertEqual(self.output("apply", "--game", "merge", "2 2/4 8", "L"), "4 0/4 8\n")

    def test_solutions_give_their_scrambles(self):
        boards = self.output("shuffle", 3, "--seed", 1, "--count", 20, "--goal", "snail")
        for letters in "blank", "tile", "numbers":
            options = "--goal", "snail", "--letters", letters
            solutions = self.output("solve", *options, stdin=boards)
            self.assertEqual(self.output("apply", "--backward", 3, "-", *options, stdin=solutions), boards)

    def test_illegal_moves(self):
        self.refused(2, "move 2 (D) leaves the board", "apply", NEAR, "DD")
        self.refused(2, "move 2 (U) leaves the board", "apply", NEAR, "UU", "--letters", "tile")
        self.refused(2, "move 2", "apply", "--backward", 3, "RL")


class Shuffle(Case):
    def test_seeds_keep_the_boards_of_release_0_1_0(self):
        for arguments, board in (
            ("3x4", "5 7 8 10/0 4 11 2/3 1 9 6"),
            ("2x3 --distance 15", "0 2 5/3 4 1"),
            ("3 --distance 25", "3 4 2/7 1 0/6 8 5"),
            ("3 --distance 12 --metric multi", "1 3 8/2 7 5/4 0 6"),
            ("4 --distance 24 --goal snail", "1 2 15 4/3 12 0 9/11 13 5 14/10 8 7 6"),
            ("5 --distance 20", "2 3 18 4 5/1 7 9 0 10/6 8 11 13 15/16 12 17 14 20/21 22 23 19 24"),
        ):
            self.assertEqual(self.output("shuffle", *arguments.split(), "--seed", 1), board + "\n")

    def test_a_range_gives_each_boards_distance(self):
        for options in [], ["--metric", "multi"], ["--label", "fringe"]:
            request = "shuffle", 3, "--distance", "5-15", "--unique", "--count", 50, "--seed", 2, *options
            boards = self.output(*request)
            lengths = [
                found["length"] for found in self.objects("solve", "--optimal", *options, stdin=boards)
            ]
            self.assertEqual([found["distance"] for found in self.objects(*request)], lengths)
            self.assertEqual((len(set(boards.splitlines())), set(lengths) - set(range(5, 16))), (50, set()))

    def test_goals_with_walls_free_cells_and_names(self):
        for goal in "1 2 3/4 5 6/= 8 0", "1 2 3/? ? ?/? ? ?", "0 b r/b r b/r b r":
            boards = self.output("shuffle", 3, "--goal", goal, "--distance", 9, "--unique", "--count", 5)
            solved = self.objects("solve", "--optimal", "--goal", goal, stdin=boards)
            self.assertEqual([found["length"] for found in solved], [9] * 5)
            self.assertEqual(len(self.objects("estimate", "--goal", goal, stdin=boards)), 5)
            (found,) = self.objects("review", boards.splitlines()[0], solved[0]["moves"], "--goal", goal)
            self.assertEqual((found["best"], found["lost"]), (9, []))

    def test_a_walk(self):
        boards = self.output("shuffle", 5, "--walk", 5, "--count", 30)
        self.assertEqual({found["length"] for found in self.objects("solve", stdin=boards)}, {5})

    def test_too_few_boards(self):
        boards = self.refused(
            2, "only 2 such boards", "shuffle", 3, "--distance", 31, "--unique", "--count", 3
        )
        self.assertEqual(set(boards.splitlines()), {HARDEST, "6 4 7/8 5 0/3 2 1"})

    def test_a_distance_that_a_climb_may_reach_is_left_to_it(self):
        self.refused(3, "--distance 150-150", "shuffle", 20, "--distance", 150, "--seed", 1, "--time", "20ms")
        for size, distance in (10, 150), (20, 300):
            board = self.output("shuffle", size, "--distance", distance)
            self.assertEqual(self.objects("estimate", stdin=board)[0]["manhattan"], distance)

    def test_a_hopeless_distance_points_to_a_walk(self):
        self.refused(3, "--walk 80", "shuffle", 4, "--distance", 80, "--time", "20ms")
        self.refused(2, "more than 80 moves", "shuffle", 4, "--distance", 81)
        self.refused(2, "--walk 100000", "shuffle", 100, "--distance", 100_000)


if __name__ == "__main__":
    unittest.main()
