"""Alike tiles, free cells, labels and walls in every command, against breadth-first search."""

import itertools
import tempfile
import unittest
from pathlib import Path

from common import Case, objects, positions
from harness import run

# A board, its options, and the goal that they mean. Under a label, a tile goes by the label of its home.
PROBLEMS = [
    ("0 r b/r r b/r b b", ["--goal", "0 b r/b r b/r b r"], "0 b r/b r b/r b r", {}),
    ("sky 2 sky/1 0 sky", ["--goal", "sky sky sky/1 2 0"], "sky sky sky/1 2 0", {}),
    ("5 4 7 0/2 6 3 1", ["--goal", "1 2 ? ?/? ? ? ?"], "1 2 ? ?/? ? ? ?", {}),
    ("1 6 8/4 5 2/= 3 0", [], "1 2 3/4 5 6/= 8 0", {}),
    ("b a 0/c a b/= c a", ["--goal", "a a ?/b ? ?/= ? c"], "a a ?/b ? ?/= ? c", {}),
    ("5 4 0/1 3 2", ["--label", "rows"], "a a a/b b 0", dict(zip("12345", "aaabb", strict=True))),
    ("5 4 0/1 3 2", ["--label", "columns"], "a b c/a b 0", dict(zip("12345", "abcab", strict=True))),
    (
        "8 6 7/2 5 4/3 0 1",
        ["--label", "fringe"],
        "a a a/a b b/a b 0",
        dict(zip("12345678", "aaaabbab", strict=True)),
    ),
]
METRICS = "single", "multi"


def cells_of(board, labels):
    return tuple(labels.get(cell, cell) for cell in board.replace("/", " ").split())


def meets(cells, goal):
    return all(wanted in ("?", cell) for cell, wanted in zip(cells, cells_of(goal, {}), strict=True))


def moves_from(cells, cols, metric):
    for letter, down, right in ("U", -1, 0), ("D", 1, 0), ("L", 0, -1), ("R", 0, 1):
        after, blank = list(cells), cells.index("0")
        for count in itertools.count(1) if metric == "multi" else [1]:
            cell = blank + down * cols + right
            if not (0 <= cell < len(cells) and 0 <= blank % cols + right < cols) or after[cell] == "=":
                break
            after[blank], after[cell], blank = after[cell], "0", cell
            yield letter * count, tuple(after)


def shortest(board, goal, labels, metric):
    """The shortest length, and every solution of that length."""
    cols, layer = len(board.split("/")[0].split()), {cells_of(board, labels): [""]}
    seen = set(layer)
    for length in itertools.count():
        if found := [moves for cells, ways in layer.items() if meets(cells, goal) for moves in ways]:
            return length, found
        following = {}
        for cells, ways in layer.items():
            for letters, after in moves_from(cells, cols, metric):
                if after not in seen:
                    following.setdefault(after, []).extend(moves + letters for moves in ways)
        assert following
        layer = following
        seen.update(layer)


class Problems(Case):
    @classmethod
    def setUpClass(cls):
        cls.cases = [
            (board, [*options, "--metric", metric], *shortest(board, goal, labels, metric))
            for (board, options, goal, labels), metric in itertools.product(PROBLEMS, METRICS)
        ]

    def answers(self, *arguments, stdin=""):
        done = run(*arguments, "--json", stdin=stdin)
        self.assertEqual((done.returncode, done.stderr), (0, ""), arguments)
        return objects(done)

    def test_solve(self):
        folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        for number, (board, options, length, solutions) in enumerate(self.cases):
            saving = ["--checkpoint", folder / str(number)]
            for more in ["--optimal", "--threads", 1], ["--optimal", "--threads", 3], saving, saving:
                (answer,) = self.answers("solve", board, *options, *more, "--path")
                self.assertEqual((answer["status"], answer["length"]), ("optimal", length), (board, options))
                self.assertIn(answer["moves"], solutions)
                self.assertEqual(answer["path"], positions(board, answer["moves"]))

    def test_all(self):
        for board, options, _, solutions in self.cases:
            listed = [answer["moves"] for answer in self.answers("solve", board, *options, "--all")]
            self.assertCountEqual(listed, solutions, (board, options))

    def test_verify(self):
        for board, options, length, (moves, *_) in self.cases:
            self.assertEqual(self.answers("verify", board, moves, *options)[0]["length"], length)
            for wrong in moves[:-1], "unsolvable":
                self.assertEqual(run("verify", board, wrong, *options).returncode, 1, (board, wrong))

    def test_the_tiles_moved_read_back(self):
        for (board, options, length, _), more in itertools.product(self.cases, [[], ["--json"]]):
            tiles = run("solve", board, *options, "--optimal", "--letters", "numbers", *more).stdout
            (verdict,) = self.answers("verify", board, "-", *options, "--letters", "numbers", stdin=tiles)
            self.assertEqual(verdict["length"], length)

    def test_shorten(self):
        for board, options, _, solutions in self.cases:
            moves = solutions[0]
            detour = moves[:3] + moves[2::-1].translate(str.maketrans("UDLR", "DURL")) + moves
            self.assertIn(
                self.answers("shorten", board, detour, *options, "--optimal")[0]["moves"], solutions
            )

    def test_show(self):
        for board, options, length, (moves, *_) in self.cases:
            captions = [
                line for line in run("show", board, moves, *options).stdout.splitlines() if ":" in line
            ]
            self.assertEqual([line.endswith("; solved") for line in captions], [False] * length + [True])

    def test_shuffled_boards_are_solved_alike_on_any_number_of_threads(self):
        for board, options, goal, labels in PROBLEMS:
            size = f"{board.count('/') + 1}x{len(board.split('/')[0].split())}"
            options = options or ["--goal", goal]
            boards = run("shuffle", size, *options, "--seed", 1, "--count", 40).stdout.splitlines()
            self.assertGreater(len(set(boards)), 10, options)
            one, many = (
                self.answers("solve", *boards, *options, "--optimal", "--threads", n) for n in (1, 3)
            )
            for shuffled, first, second in zip(boards, one, many, strict=True):
                self.assertEqual(first["length"], second["length"])
                end = " ".join(map(str, sum(positions(shuffled, second["moves"])[-1], [])))
                self.assertTrue(meets(cells_of(end, labels), goal), (shuffled, options))

    def test_unsolvable_boards_are_explained(self):
        for cause, *arguments in [
            ("swap", "b a c/d e 0", "--goal", "a b c/d e 0"),
            ("swap", "2 1 3/4 5 6/= 8 0"),
            ("order", "2 3 1/4 = 6/7 8 0"),
            ("tile 3", "3 = 1/4 = 6/7 8 0"),
        ]:
            done = run("solve", *arguments)
            self.check(done, 1, "unsolvable\n", "board 1 is unsolvable: ")
            self.assertIn(cause, done.stderr)
            self.check(run("verify", *arguments, "unsolvable"), 0, "ok: unsolvable\n")

    def test_a_goal_with_other_tiles_is_an_error(self):
        done = run("solve", "0 r/r b", "--goal", "0 b/b r")
        self.assertEqual(done.returncode, 2)
        self.assertRegex(done.stderr, r"\b[rb]\b")
        self.check(run("solve", "1 1/2 0"), 2, "", "repeated")
        self.check(run("census", 3, "--goal", "1 2 3/? ? ?/? ? ?"), 2, "", "distinct tiles")


if __name__ == "__main__":
    unittest.main()
