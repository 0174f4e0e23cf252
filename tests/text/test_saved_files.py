"""The public files in the forms that people save give the results that come with them."""

import csv
import json
import shlex
import unittest

from harness import DATA, needs_data, run


@needs_data
class SavedFiles(unittest.TestCase):
    def test_each_gives_its_result(self):
        with open(DATA / "saved" / "answers.tsv") as table:
            rows = list(csv.DictReader(table, delimiter="\t", quoting=csv.QUOTE_NONE))
        self.assertGreaterEqual(len(rows), 20)
        for row in rows:
            with self.subTest(row["file"]):
                path = DATA / "saved" / row["file"]
                done = run(
                    *(path if word == "FILE" else word for word in shlex.split(row["command"])), "--json"
                )
                self.assertEqual(done.returncode, 0, done.stderr)
                answers = [json.loads(line) for line in done.stdout.splitlines()]
                results = [
                    "ok" if each.get("valid") else each.get("value", each["length"]) for each in answers
                ]
                self.assertEqual(",".join(map(str, results)), row["expected"].removeprefix("refused or "))

    def test_every_devquiz_board_is_read(self):
        path = DATA / "walls" / "devquiz.txt"
        lines = path.read_text().split()[5:]
        boards = run("apply", path, "-", stdin="\n" * len(lines)).stdout.splitlines()
        self.assertEqual(len(boards), 5000)
        for line, board in zip(lines, boards, strict=True):
            width, height, cells = line.split(",")
            self.assertEqual([len(row.split()) for row in board.split("/")], [int(width)] * int(height))
            self.assertEqual(
                board.replace("/", " ").split(), [c if c == "=" else str(int(c, 36)) for c in cells]
            )


if __name__ == "__main__":
    unittest.main()
