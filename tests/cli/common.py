"""What the command's tests share."""

import json
import subprocess
import unittest

from harness import COMMAND

EASY = "0 1 2/4 5 3/7 8 6"
UNSOLVABLE = "1 2 3/4 5 6/8 7 0"
SOLVED = "1 2/3 0"


def objects(done):
    return [json.loads(line) for line in done.stdout.splitlines()]


def start(*arguments):
    pipe = subprocess.PIPE
    return subprocess.Popen([COMMAND, *arguments], stdin=pipe, stdout=pipe, stderr=pipe, text=True)


def positions(board, moves):
    """Every position of a board such as "0 r/1 =", as lists of rows."""
    rows = [[int(cell) if cell.isdigit() else cell for cell in row.split()] for row in board.split("/")]
    y, x = next((y, row.index(0)) for y, row in enumerate(rows) if 0 in row)
    found = [[list(row) for row in rows]]
    for move in moves:
        v, u = y + (move == "D") - (move == "U"), x + (move == "R") - (move == "L")
        assert min(v, u) >= 0 and rows[v][u] != "="
        rows[y][x], rows[v][u], y, x = rows[v][u], 0, v, u
        found.append([list(row) for row in rows])
    return found


class Case(unittest.TestCase):
    def check(self, done, status, output, complaint=None):
        self.assertEqual((done.returncode, done.stdout), (status, output), done.stderr)
        if complaint is None:
            self.assertEqual(done.stderr, "")
        else:
            self.assertIn(complaint, done.stderr)
