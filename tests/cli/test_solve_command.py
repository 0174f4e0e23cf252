"""solve, verify, shuffle and the sliding judges, as a script sees them."""

import csv
import json
import os
import signal
import subprocess
import tempfile
import threading
import unittest
from pathlib import Path

from harness import BUILD, COMMAND, DATA, ROOT, needs_data, run

EASY = "0 1 2/4 5 3/7 8 6"
UNSOLVABLE = "1 2 3/4 5 6/8 7 0"
SOLVED = "1 2/3 0"


def objects(done):
    return [json.loads(line) for line in done.stdout.splitlines()]


def start(*arguments):
    pipe = subprocess.PIPE
    return subprocess.Popen([COMMAND, *arguments], stdin=pipe, stdout=pipe, stderr=pipe, text=True)


class Case(unittest.TestCase):
    def check(self, done, status, output, complaint=None):
        self.assertEqual((done.returncode, done.stdout), (status, output), done.stderr)
        if complaint is None:
            self.assertEqual(done.stderr, "")
        else:
            self.assertIn(complaint, done.stderr)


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


class Help(Case):
    def test_the_manual_and_help_name_the_same_options(self):
        manual = (ROOT / "docs" / "commands.md").read_text()
        for command in "solve merge judge verify shuffle shorten show play census tables".split():
            done = run(command, "--help")
            self.assertIn(f"Examples:\n  tilesolve {command}", done.stdout)
            for option in {
                word for word in done.stdout.split() if word.startswith("--") and word[-1].isalpha()
            }:
                self.assertIn(option, manual)

    def test_bash_completes(self):
        script = (
            run("help", "bash").stdout
            + 'COMP_WORDS=("$@") COMP_CWORD=$(($# - 1)); _tilesolve; echo "${COMPREPLY[@]}"'
        )
        for typed, offered in (
            ("sh", "shuffle shorten show"),
            ("merge --m", "--max-moves --memory"),
            ("solve --goal s", "snail"),
            ("judge uva", "uva10181 uva652"),
        ):
            done = subprocess.run(
                ["bash", "-c", script, "-", "tilesolve", *typed.split()], capture_output=True, text=True
            )
            self.assertEqual(done.stdout.strip(), offered)

    def test_example_program(self):
        done = subprocess.run([BUILD / "example_solve", EASY], capture_output=True, text=True)
        self.check(done, 0, "RRDD (shortest)\n")


if __name__ == "__main__":
    unittest.main()
