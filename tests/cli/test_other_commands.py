"""verify, shorten, shuffle, the sliding judges and the example program."""

import subprocess
import unittest

from common import EASY, SOLVED, UNSOLVABLE, Case, objects
from harness import BUILD, DATA, needs_data, run


class Verify(Case):
    def test_verdicts(self):
        self.check(run("verify", EASY, "r2d2"), 0, "ok: 4 moves\n")
        self.check(run("verify", SOLVED, ""), 0, "ok: 0 moves\n")
        self.check(run("verify", UNSOLVABLE, "unsolvable"), 0, "ok: unsolvable\n")
        self.check(run("verify", EASY, "unsolvable"), 1, "wrong: the board is solvable\n")
        self.check(run("verify", EASY, "RRR"), 1, "wrong: move 3 (R) leaves the board\n")
        self.check(run("verify", EASY, "8"), 1, "wrong: move 1: tile 8 cannot slide to the blank\n")
        self.assertIn("right with --letters tile", run("verify", EASY, "LLUU").stdout)
        self.assertIn("right with --goal blank-first", run("verify", "1 0/2 3", "L").stdout)
        verdict = {"board": 1, "valid": True, "length": 2, "reason": None}
        self.assertEqual(objects(run("verify", "--json", "--metric", "multi", EASY, "RRDD")), [verdict])

    def test_each_board_takes_one_line(self):
        boards = f"{EASY}\n{SOLVED}"
        self.check(run("verify", boards, "-", stdin="RRDD\n\n\n"), 0, "ok: 4 moves\nok: 0 moves\n")
        self.check(run("verify", boards, "RRDD"), 2, "ok: 4 moves\n", "no line of moves for board 2")
        self.check(run("verify", EASY, "RRDD\nR"), 2, "ok: 4 moves\n", "more lines of moves")
        self.check(run("verify", EASY, "RRXD"), 2, "", "move 3 is 'X'")

    def test_shorten_starts_only_from_a_solution(self):
        self.check(run("shorten", EASY, "DURLR2D2", "--letters", "blank"), 0, "RRDD\n")
        self.check(run("shorten", EASY, "RRD"), 2, "", "short of the goal")

    def test_merge_claims(self):
        merging = ["verify", "--game", "merge", "2 2 4/0 0 0"]
        self.check(run(*merging, "8 L"), 0, "ok: 1 move, largest tile 8\n")
        self.check(run(*merging, "8 L", "--rule", "classic"), 1, "wrong: the moves make 4, not 8\n")


class Shuffle(Case):
    def test_a_seed_names_the_same_boards_everywhere(self):
        self.check(run("shuffle", 3, "--seed", 1, "--count", 2), 0, "3 5 4/1 7 0/2 8 6\n0 4 8/3 6 5/2 7 1\n")
        self.assertNotEqual(run("shuffle", 5).stdout, run("shuffle", 5).stdout)

    def test_every_format_reads_back(self):
        for game, size, forms in [
            ("slide", "4", "auto grid line korf digits spoj uva side cells json"),
            ("slide", "5x2", "auto grid uva json"),
            ("merge", "3", "auto grid spoj uva side json"),
            ("merge", "1x9", "auto json"),
            ("merge", "4x1", "auto json"),
        ]:
            shuffle = ["shuffle", size, "--game", game, "--seed", 2, "--count", 20]
            pictures = set()
            for form in forms.split():
                boards = run(*shuffle, "--json" if form == "json" else f"--format={form}").stdout
                done = run("show", "--game", game, stdin=boards)
                self.assertEqual((done.returncode, done.stderr), (0, ""), (size, form))
                pictures.add(done.stdout)
            self.assertEqual(len(pictures), 1, size)
            self.assertIn(run("show", "--game", game, "--size", size, stdin=done.stdout).stdout, pictures)

    def test_distance(self):
        boards = run("shuffle", "2x4", "--distance", 20, "--count", 5, "--goal", "snail").stdout
        answers = objects(run("solve", "--optimal", "--json", "--goal", "snail", stdin=boards))
        self.assertEqual([answer["length"] for answer in answers], [20] * 5)


class Judges(Case):
    def test_output_is_exact(self):
        four = "1 2 3 4\n5 6 7 8\n9 10 11 12\n"
        self.check(
            run("judge", "uva10181", stdin=f"3\n{four}13 0 14 15\n\n{four}13 15 14 0\n{four}13 14 15 0"),
            0,
            "RR\nThis puzzle is not solvable.\n\n",
        )
        boards = "x 1 2 4 5 3 7 8 6\n\n1 2 3 4 5 6 8 7 x\n"
        self.check(run("judge", "uva652", stdin="2\n\n" + boards), 0, "rrdd\n\nunsolvable\n")
        self.check(run("judge", "poj1077", stdin=boards), 0, "rrdd\nunsolvable\n")
        self.check(run("judge", "aizu", stdin=four + "13 0 14 15\n"), 0, "2\n")
        spoj = "2 3 1 2 3\n4 5 6 8 7 0\n\n3\n0 1 2 4 5 3 7 8 6"
        self.check(run("judge", "spoj-solving", stdin=spoj), 0, "\nRRDD\n", "board 1 is unsolvable")

    def test_spoj_proves_a_hard_3x3_board_among_large_ones(self):
        large = run("shuffle", "10", "--count", "199", "--seed", "1", "--format", "spoj").stdout
        boards = "200\n3\n8 6 7 2 5 4 3 0 1\n" + large.split(maxsplit=1)[1]
        self.assertEqual(len(run("judge", "spoj-solving", stdin=boards).stdout.split()[0]), 31)

    @needs_data
    def test_published_answers(self):
        for judge, folder, pattern in (
            ("aizu", "aizu", "13_B*.in"),
            ("poj1077", "poj1077", "*.in"),
            ("uva652", "uva652", "*.in"),
        ):
            for case in (DATA / "formats" / folder).glob(pattern):
                done = run("judge", judge, stdin=case.read_bytes())
                if judge == "aizu":
                    self.check(done, 0, case.with_suffix(".out").read_text())
                else:
                    self.assertEqual(run("verify", case, "\n".join(done.stdout.split())).returncode, 0, case)


class Example(Case):
    def test_example_program(self):
        done = subprocess.run([BUILD / "example_solve", EASY], capture_output=True, text=True)
        self.check(done, 0, "RRDD (shortest)\n")


if __name__ == "__main__":
    unittest.main()
