"""Every form of a board means the same, and a bad one raises ValueError with its place."""

import importlib.util
import tempfile
import unittest
from pathlib import Path

import tilesolve
from truth import EASY, FAR, SOLVED

FLAT = [cell for row in EASY for cell in row]


class Forms(unittest.TestCase):
    def test_one_board(self):
        for board in (
            tuple(map(tuple, EASY)),
            FLAT,
            iter(FLAT),
            [str(cell) for cell in FLAT],
            [[cell or None for cell in row] for row in EASY],
            [[float(cell) for cell in row] for row in EASY],
            "1 2 3/4 0 6/7 5 8",
            b"1,2,3\r\n4,_,6\r\n7,5,8\r\n",
            "1 2 3/4 9 6/7 5 8",
            str(EASY),
        ):
            self.assertEqual(tilesolve.solve(board).moves, "DR")

    def test_many_boards(self):
        self.assertEqual(
            tilesolve.solve_many(b for b in (EASY, "1 2/0 3", SOLVED, FLAT)).length, [2, 1, 0, 2]
        )
        self.assertEqual(tilesolve.solve_many("1 2/0 3\n0 2/1 3", goal="next").moves, ["U"])
        self.assertEqual(list(tilesolve.solve_many([])), [])
        self.assertEqual(tilesolve.estimate(["1 2/0 3", "1 2/3 0"] * 2).manhattan, [1, 0, 1, 0])
        with tempfile.TemporaryDirectory() as scratch:
            path = Path(scratch, "boards.txt")
            path.write_text("2\n3\n1 2 3\n4 0 6\n7 5 8\n2\n1 2\n0 3\n", encoding="utf-16")
            self.assertEqual(tilesolve.solve_many(path).moves, ["DR", "R"])
            self.assertEqual(tilesolve.read_boards(path), [EASY, [[1, 2], [0, 3]]])

    def test_a_note_is_a_warning(self):
        with self.assertWarnsRegex(UserWarning, "replaces"):
            tilesolve.solve("start: 1 2/0 3\ngoal: 0 2/1 3", goal="blank-last")

    def test_bad_boards(self):
        for board, cause in (
            ([], "empty"),
            ([[]], "row 1"),
            (None, "None"),
            ({0, 1, 2, 3}, "rows of cells"),
            ([1, 2, 0], "no square"),
            ([[1, 2, 3], [0]], "row 2 has 1"),
            ([[1, 2], 3], "row 2"),
            ([[1, 2], [0, 2.5]], "row 2, column 2"),
            ([[1, 2], [0, float("nan")]], "row 2, column 2"),
            ([[1, 2], [0, 2**32 + 3]], "row 2, column 2"),
            ([[1, 2], [0, 2**32 - 1]], "row 2, column 2"),
            ([[1, 2], [0, 10**400]], "row 2, column 2"),
            ([[1, 2], [0, -3]], "row 2, column 2"),
            ([[1, 2], [0, "3 4"]], "row 2, column 2"),
            ([[1, 2], [0, 2]], "2"),
            ([EASY, EASY], "not a tile"),
            ([list(range(101)), list(range(101, 202))], "100"),
            ("", "empty"),
            ("1 2/0 3\n1 2/3 0", "one board"),
        ):
            with self.subTest(board), self.assertRaisesRegex(ValueError, cause):
                tilesolve.solve(board)
        for boards in [EASY, EASY, [[1, 1], [0, 2]]], [EASY, EASY, [[1], [0, 2]]]:
            self.assertRaisesRegex(ValueError, r"boards\[2\]", tilesolve.solve_many, boards)
        self.assertRaises(ValueError, tilesolve.merge, [[3, 3]])

    def test_bad_options(self):
        for options in (
            {"time": 0},
            {"time": "1s"},
            {"time": float("nan")},
            {"time": 1, "width": 4},
            {"width": 2**32},
            {"threads": -1},
            {"memory": 1.5},
            {"metric": "stm"},
            {"label": "row"},
            {"goal": "spiral"},
            {"goal": [[1, 2], [3, 0]]},
            {"goal": "1 2/3 0"},
        ):
            with self.subTest(options):
                self.assertRaises(ValueError, tilesolve.solve, EASY, **options)
                self.assertRaises(ValueError, tilesolve.solve_many, [EASY], **options)
        for size in 0, 1, 101, "3y3", (2, 3, 4), 2.5:
            self.assertRaises(ValueError, tilesolve.shuffle, size)
        for moves in "DQ", "DR\0U", 7:
            self.assertRaises(ValueError, tilesolve.verify, EASY, moves)


@unittest.skipUnless(importlib.util.find_spec("numpy"), "numpy is not installed")
class Arrays(unittest.TestCase):
    def test_types_and_layouts(self):
        import numpy as np

        for dtype in "int8", "uint16", ">i4", "int64", "float32", "object", "str":
            boards = np.array([EASY, SOLVED, FAR], dtype)
            for stack in boards, np.asfortranarray(boards), boards.reshape(3, 9), list(boards):
                self.assertEqual(tilesolve.solve_many(stack, optimal=True).length, [2, 0, 31])
            self.assertEqual(tilesolve.estimate(boards[::-2]).manhattan, [21, 2])
            self.assertEqual(tilesolve.estimate(boards[0]).manhattan, 2)
            self.assertEqual(tilesolve.solve(list(boards[1]), goal=boards[0]).moves, "LU")
        self.assertEqual(len(tilesolve.solve_many(np.zeros((0, 3, 3), int))), 0)

    def test_bad_arrays(self):
        import numpy as np

        for cell in -1, 2**32 + 8, 7, 8.5:
            boards = np.array([EASY] * 5, type(cell))
            boards[3, 2, 2] = cell
            self.assertRaisesRegex(ValueError, r"boards\[3\]", tilesolve.solve_many, boards)
        self.assertRaises(ValueError, tilesolve.solve_many, np.array(EASY))
