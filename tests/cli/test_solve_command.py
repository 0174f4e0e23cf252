"""solve, census and tables, as a script sees them."""

import csv
import os
import signal
import subprocess
import tempfile
import threading
import unittest
from pathlib import Path

from common import EASY, SOLVED, UNSOLVABLE, Case, objects, start
from harness import COMMAND, DATA, ROOT, needs_data, run


class Solve(Case):
    def test_plain_lines_and_letters(self):
        self.check(run("solve", EASY, SOLVED), 0, "RRDD\n\n")
        self.check(run("solve", "--letters", "tile", stdin=EASY), 0, "LLUU\n")
        self.check(run("solve", "-", "--letters=numbers", stdin=EASY), 0, "1 2 3 6\n")
        self.check(run("solve", "-1 1 2/4 5 3/7 8 6", "--time", "1s"), 0, "RRDD\n")
        self.check(run("solve", *"0 1 2 4 5 3 7 8 6".split()), 0, "RRDD\n")

    def test_json(self):
        done = run("solve", "--json", "--letters", "numbers", "--metric", "multi", EASY, UNSOLVABLE)
        first, second = objects(done)
        fields = ["board", "rows", "cols", "status", "moves", "length", "lower_bound", "nodes", "seconds"]
        self.assertEqual([list(first), list(second)], [fields, fields])
        self.assertEqual(list(first.values())[:7], [1, 3, 3, "optimal", [1, 2, 3, 6], 2, 2])
        self.assertEqual(list(second.values())[:7], [2, 3, 3, "unsolvable", None, None, None])

    def test_goals(self):
        self.check(run("solve", "--goal", "blank-first", "1 0/2 3"), 0, "L\n")
        self.check(run("solve", "--goal", "snail", "1 2 3/0 8 4/7 6 5"), 0, "R\n")
        self.check(run("solve", "--goal", "3 0/1 2", "0 3/1 2", EASY), 2, "R\n", "3x3 but the goal is 2x2")
        self.check(run("solve", UNSOLVABLE), 1, "unsolvable\n", "--goal snail")

    def test_every_shortest_solution(self):
        done = run("solve", "--all", "--json", "0 3/2 1", UNSOLVABLE, SOLVED)
        found = sorted((answer["board"], answer["moves"]) for answer in objects(done))
        self.assertEqual((done.returncode, found), (1, [(1, "DRULDR"), (1, "RDLURD"), (2, None), (3, "")]))

    def test_statuses_outrank_each_other(self):
        hard = run("shuffle", 7, "--seed", 1).stdout
        for status, more in (3, ""), (3, UNSOLVABLE), (2, UNSOLVABLE + "\n1 1/2 3"):
            done = run("solve", "--optimal", "--time", "1ms", "--json", stdin=hard + more)
            self.assertEqual((done.returncode, objects(done)[0]["status"]), (status, "solved"))

    def test_answers_before_bad_input_stay(self):
        self.check(run("solve", stdin=f"{EASY}\n1 2/2 0\n{EASY}"), 2, "RRDD\n", "line 2: tile 2 is repeated")
        self.check(run("solve", EASY, "boards.txt"), 2, "RRDD\n", "cannot open boards.txt")

    def test_bad_usage(self):
        for complaint, *arguments in [
            ("did you mean '--optimal'", "solve", "--optimla"),
            ("did you mean '--threads'", "solve", "--thread=2"),
            ("did you mean 'shuffle'", "shufle"),
            ("did you mean 'snail'", "solve", "--goal", "snial"),
            ("did you mean 'uva10181'", "judge", "uva1018"),
            ("choose from: single multi", "solve", "--metric", "other"),
            ("only one of them", "solve", "--time", "1s", "--width", "5"),
            ("--time takes", "solve", "--time", "-1s"),
            ("--time takes", "solve", "--time", "nan"),
            ("--time needs a value", "solve", "--time"),
            ("--json takes no value", "solve", "--json=yes"),
            ("--width takes", "solve", "--width", "0"),
            ("--memory takes", "solve", "--memory", "2X"),
            ("no option --goal", "merge", "--goal", "snail"),
            ("needs --game merge", "verify", "--rule", "classic", EASY, "R"),
            ("an argument is missing", "verify", EASY),
            ("100x100", "shuffle", "101"),
            ("at least 2 rows", "shuffle", "1x5"),
            ("needs a SIZE", "tables", "build"),
            ("directory", "solve", ROOT),
            ("needs a terminal", "play"),
        ]:
            with self.subTest(arguments):
                self.check(run(*arguments), 2, "", complaint)

    def test_answers_come_while_the_input_is_open(self):
        with start("solve") as child:
            for board in [EASY, "0 1 2 4 5 3 7 8 6", "0 1 2\r\n4 5 3\r\n7 8 6\r", "012453786"] * 2:
                print(board, file=child.stdin, flush=True)
                self.assertEqual(child.stdout.readline(), "RRDD\n")
            child.send_signal(signal.SIGINT)
            self.assertEqual((child.wait(), child.stderr.read()), (130, ""))

    def test_interrupt_prints_the_best_found(self):
        hard = run("shuffle", 6, "--seed", 1).stdout
        with start("solve", "--optimal") as child:
            print(EASY, hard, EASY, sep="\n", file=child.stdin, flush=True)
            child.stdout.readline()
            threading.Timer(0.5, child.send_signal, [signal.SIGINT]).start()
            answer = child.stdout.read()
            self.assertEqual(child.wait(), 130)
        self.assertEqual(run("verify", hard, "-", stdin=answer).returncode, 0)

    def test_endless_input_is_refused(self):
        for piece, complaint in [
            ("1 ", "limit of 1048576 characters"),
            ("[\n", "nested past the limit"),
            ("text\n", "limit of 100 lines"),
            ("\0", "not a text file"),
            ("(1\n", "nested past the limit"),
        ]:
            with self.subTest(piece), start("solve") as child:
                try:
                    while True:
                        os.write(child.stdin.fileno(), piece.encode() * 4096)
                except BrokenPipeError:
                    self.assertEqual(child.wait(), 2)
                    self.assertIn(complaint, child.stderr.read())

    def test_a_failed_write_is_an_error(self):
        with open("/dev/full", "w") as full:
            done = subprocess.run([COMMAND, "solve", EASY], stdout=full, stderr=subprocess.PIPE, text=True)
        self.assertEqual((done.returncode, done.stderr.count("cannot write the output")), (2, 1))

    def test_cache_follows_the_environment(self):
        with tempfile.TemporaryDirectory() as home:
            names = {"TILESOLVE_CACHE": "", "XDG_CACHE_HOME": "/tilesolve", "HOME": "/.cache/tilesolve"}
            environment = {name: f"{home}/{name}" for name in names}
            for name, below in names.items():
                self.assertEqual(run("tables", "build", "3x3", env=environment).returncode, 0)
                self.assertTrue(list(Path(environment[name] + below).glob("3x3*")))
                environment[name] = ""

    def test_damaged_tables_fail_verify(self):
        with tempfile.TemporaryDirectory() as cache:
            environment = {"TILESOLVE_CACHE": cache}
            run("tables", "build", "3x3", env=environment)
            self.assertEqual(run("tables", "verify", env=environment).returncode, 0)
            os.truncate(next(Path(cache).iterdir()), 10)
            done = run("tables", "verify", "--json", env=environment)
            self.assertEqual((done.returncode, sum(bool(table["fault"]) for table in objects(done))), (1, 1))
            run("tables", "remove", env=environment)
            self.check(run("tables", "list", env=environment), 0, "")

    def test_census(self):
        self.check(run("census", 2), 0, "0\t1\n1\t2\n2\t2\n3\t2\n4\t2\n5\t2\n6\t1\n")

    @needs_data
    def test_files_as_their_users_saved_them(self):
        with open(DATA / "formats" / "answers.tsv") as table:
            rows = list(csv.DictReader(table, delimiter="\t"))
        for row in rows:
            with self.subTest(row["file"]):
                done = run(
                    "solve", "--json", "--time", "1us", "--goal", row["goal"], DATA / "formats" / row["file"]
                )
                if row["expected"] == "invalid":
                    self.check(done, 2, "", "line ")
                    continue
                self.assertEqual(len(objects(done)), int(row["boards"]))
                for answer, expected in zip(objects(done), row["expected"].split(","), strict=True):
                    self.assertEqual((answer["rows"], answer["cols"]), (int(row["rows"]), int(row["cols"])))
                    self.assertEqual(answer["moves"] is None, expected == "unsolvable")
                    if expected.isdigit():
                        self.assertIn(int(expected), range(answer["lower_bound"], answer["length"] + 1, 2))


if __name__ == "__main__":
    unittest.main()
