"""What the command's tests share."""

import json
import unittest

EASY = "0 1 2/4 5 3/7 8 6"
UNSOLVABLE = "1 2 3/4 5 6/8 7 0"
SOLVED = "1 2/3 0"


def objects(done):
    return [json.loads(line) for line in done.stdout.splitlines()]


class Case(unittest.TestCase):
    def check(self, done, status, output, complaint=None):
        self.assertEqual((done.returncode, done.stdout), (status, output), done.stderr)
        if complaint is None:
            self.assertEqual(done.stderr, "")
        else:
            self.assertIn(complaint, done.stderr)
