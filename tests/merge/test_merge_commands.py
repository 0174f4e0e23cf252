"""The merge game through the command: the judges' published cases, and what a result claims."""

import json
import unittest

from harness import DATA, needs_data, run

SAMPLE = "2 0 0 0/0 8 0 0/2 4 0 0/4 0 0 16"


def merged(*arguments, stdin=""):
    done = run("merge", "--json", *arguments, stdin=stdin)
    return json.loads(done.stdout), done


@needs_data
class PublishedCases(unittest.TestCase):
    def cases(self, folder):
        paths = sorted((DATA / "merge" / folder).glob("*.in"))
        self.assertTrue(paths)
        return [(path, path.with_suffix(".out").read_text()) for path in paths]

    def test_merger(self):
        for path, expected in self.cases("."):
            with self.subTest(path.name):
                done = run("judge", "merger", stdin=path.read_text())
                *words, value = done.stdout.split()
                self.assertEqual((done.returncode, value), (0, expected.split()[-1]))
                if value != "INVALID":
                    self.assertEqual(len(words), 2)
                    self.assertIn(value, run("verify", "--game", "merge", path, " ".join(words)).stdout)

    def test_classic_judges(self):
        for folder, judge in [("boj12100", "boj12100"), ("boj12094", "boj12094"), ("kattis", "kattis2048")]:
            for path, expected in self.cases(folder):
                with self.subTest(f"{folder}/{path.name}"):
                    done = run("judge", judge, stdin=path.read_text())
                    self.assertEqual((done.returncode, done.stdout, done.stderr), (0, expected, ""))

    def test_classic_rule_with_any_number_of_moves(self):
        for (path, expected), fewest in zip(self.cases("ecoo"), [6, 1, 2, 13, 3], strict=True):
            result, _ = merged("--rule", "classic", path)
            self.assertEqual((result["value"], result["length"]), (int(expected), fewest))
            self.assertEqual((result["status"], result["fewest"]), ("optimal", True))


class Claims(unittest.TestCase):
    def test_sample(self):
        result, done = merged(SAMPLE)
        self.assertEqual((result["value"], result["upper_bound"], result["length"]), (32, 32, 2))
        self.assertEqual((result["status"], result["fewest"], done.returncode), ("optimal", True, 0))

    def test_baekjoon_judges_differ_in_their_moves(self):
        # The row needs one move for each doubling.
        for judge, moves in [("boj12100", 5), ("boj12094", 10)]:
            for top in [moves, moves + 1]:
                row = [2, *(2**level for level in range(1, top + 1))]
                text = " ".join(map(str, [12, *row] + [0] * (144 - len(row))))
                self.assertEqual(run("judge", judge, stdin=text).stdout, f"{2 ** (moves + 1)}\n")

    def test_a_search_that_is_cut_short_says_so(self):
        board = run("shuffle", "--game", "merge", 60, "--seed", 1, "--format", "side").stdout
        for limit in [["--time", "1us"], ["--memory", "16K"]]:
            result, _ = merged(*limit, stdin=board)
            self.assertEqual(result["status"], "solved")
            self.assertLess(result["value"], result["upper_bound"])
        done = run("judge", "merger", "--time", "1us", stdin=board)
        self.assertEqual(done.returncode, 0)
        self.assertIn("not proved", done.stderr)

    def test_fewest_that_is_not_proved_exits_3(self):
        board = run("shuffle", "--game", "merge", 30, "--seed", 1).stdout
        result, done = merged("--fewest", "--memory", "4M", stdin=board)
        self.assertEqual((result["status"], result["fewest"], done.returncode), ("optimal", False, 3))

    def test_bad_tile_names_its_cell_and_reason(self):
        done = run("merge", "2 4/12 0")
        self.assertEqual(done.returncode, 2)
        self.assertIn("row 2, column 1 is not a power of two", done.stderr)


if __name__ == "__main__":
    unittest.main()
