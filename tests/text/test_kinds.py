"""Each kind of file that people save, through the command, against the reading that it must get."""

import json
import tempfile
import unittest
from pathlib import Path

from harness import run

NINE = "1 2 3/4 0 6/7 5 8"
START, GOAL = [[1, 2, 3], [4, 0, 6], [7, 5, 8]], [[1, 0, 3], [4, 2, 6], [7, 5, 8]]
MERGE = "2 0 4 2/0 0 0 0/4 0 0 16/0 2 32 0"
EIGHT, MOVES = "2 4 3/1 5 6/0 7 8", "RUULDRDR"
WORDS = [{"U": "Up", "D": "Down", "L": "Left", "R": "Right"}[move] for move in MOVES]


def grid(rows, between=" ", below="\n"):
    return below.join(between.join(map(str, row)) for row in rows)


def respellings(text):
    """The same file with other line ends, case, empty rows, a title, a remark and encodings."""
    yield text
    yield text.replace("\n", "\r\n").encode("utf-16")
    yield ("Café puzzle, week 3\n\n" + text).encode("cp1252")
    yield "\ufeff\n\n" + text + "\n\nGood luck with this one.\n"
    if "null" not in text and "\\n" not in text:
        yield text.upper()


class Case(unittest.TestCase):
    def check(self, arguments, cases, spell=respellings):
        for text, expected in cases:
            for data in spell(text):
                with self.subTest(data):
                    done = run(*arguments, stdin=data)
                    self.assertEqual(
                        (done.returncode, done.stdout.upper()), (0, expected.upper() + "\n"), done.stderr
                    )

    def refuse(self, arguments, cases):
        for text, cause in cases:
            with self.subTest(text):
                done = run(*arguments, stdin=text)
                self.assertEqual(done.returncode, 2, done.stdout)
                self.assertIn(cause, done.stderr)


class Goals(Case):
    def test_a_labelled_goal_is_the_goal(self):
        start, goal = grid(START), grid(GOAL)
        flat_start, flat_goal = grid(START, " ", " "), grid(GOAL, " ", " ")
        texts = [
            f"Start:\n{start}\n\nGoal:\n{goal}",
            f"Goal state\n{goal}\nInitial state\n{start}",
            f"{start}\nThe target configuration is:\n{goal}",
            f"# start\n{start}\n# goal\n{goal}",
            f"Start\n{start}\nEnd\n{goal}",
            f"From:\n{start}\nTo:\n{goal}",
            f"Start:\n{start}\nSolution:\n{goal}",
            f"Enter the start state\n{start}\nEnter the goal state\n{goal}",
            "S = 123406758\nG = 103426758",
            json.dumps([{"name": "start", "tiles": START}, {"name": "goal", "tiles": GOAL}]),
            f"[start]\n{start}\n[goal]\n{goal}",
            f"--- Start ---\n3\n{start}\n--- End state ---\n3\n{goal}",
            f"**Start:**\n{start}\n**Goal:**\n{goal}",
            f"Start,,\n{grid(START, ',')}\n,,\nGoal,,\n{grid(GOAL, ',')}",
            f"Start: {start}\nGoal: {goal}",
            f"start {flat_start}\ngoal {flat_goal}",
            f"start;{grid(START, ';', ';')}\nfinal;{grid(GOAL, ';', ';')}",
            "Initial: 123406758\nFinal: 103426758",
            f"start: {NINE} goal: {grid(GOAL, ' ', '/')}",
            f"{NINE} -> {grid(GOAL, ' ', '/')}",
            f"goal_state = {GOAL}\ninitial_state = {START}",
            f"start = np.array({START})\ngoal = np.array({GOAL}, dtype=int)",
            f"Puzzle(start={START}, goal={GOAL})",
            "int start[9] = {1,2,3,4,0,6,7,5,8};\nint goal[9] = {1,0,3,4,2,6,7,5,8};",
            str({"goal": GOAL, "name": "a #1", "start": START}),
            json.dumps({"board": START, "target": GOAL, "moves": ["U"]}, indent=2),
            json.dumps({"start": {"tiles": START}, "goal": {"tiles": GOAL}}),
            json.dumps({"puzzle": START, "solution": GOAL}),
            "start:\n  - " + "\n  - ".join(map(str, START)) + f"\ngoal: {GOAL}",
            f"id,goal,start\n7,{flat_goal},{flat_start}",
            f'start,goal\n"{START}","{GOAL}"',
            "Start:\nA B C\nD _ F\nG E H\nGoal:\nA _ C\nD B F\nG E H",
            "Start:\nred blue red\nred 0 red\nred red red\nGoal:\nred 0 red\nred blue red\nred red red",
            f"{start}\nGoal:\n? 0 ?\n? ? ?\n? ? ?",
            f"Final\n{goal}\nInitial\n{start}",
            f"Goal node\n{goal}\nStart node\n{start}",
            f"Input:\n{start}\nOutput:\n{goal}",
            f"Start (0 is the blank): {flat_start}\nGoal 1: {flat_goal}",
            f"{flat_goal} (goal)\n{flat_start} (start)",
            f"{start}\n=>\n{goal}",
            f"{flat_start} => {flat_goal}",
            f"type,board\ngoal,{flat_goal}\nstart,{flat_start}",
            "Start:   Goal:\n1 2 3    1 0 3\n4 0 6 -> 4 2 6\n7 5 8    7 5 8",
            "Goal,,,,Start,,\n1,0,3,,1,2,3\n4,2,6,,4,0,6\n7,5,8,,7,5,8",
            f"# start\n{start}\n# this is the goal\n{goal}",
            f"# the goal we want\n{goal}\n# where we start\n{start}",
            f"Start:\n{start}\nGoal: (depth 1)\n{goal}",
            f"Start:\n{start}\nGoal at depth 1:\n{goal}",
            f"Start and goal\n{start}\n{goal}",
        ]
        self.check(["solve"], [(text, "U") for text in texts])

    def test_batches_keep_their_goals(self):
        goal = grid(GOAL, " ", "/")
        lines = [json.dumps({"start": START, "goal": GOAL}), json.dumps({"start": START})]
        self.check(
            ["solve"],
            [
                (f"Goal: {goal}\n{NINE}\n{NINE}", "U\nU"),
                (json.dumps({"puzzles": [START, START], "goal": GOAL}), "U\nU"),
                (f"Start: {NINE}\nGoal: {goal}\nStart: {goal}\nGoal: {NINE}", "U\nD"),
                (f"Goal: {goal}\nStart: {NINE}\nGoal: {NINE}\nStart: {goal}", "U\nD"),
                ("\n".join(lines), "U\nDR"),
                ("\n".join(reversed(lines)), "DR\nU"),
                (f"{NINE}\nGoal reached!\nSolved\n{NINE}", "DR\nDR"),
            ],
        )
        self.check(
            ["solve", "--goal", "next"],
            [
                (f"{grid(START)}\n{grid(GOAL)}\n{grid(GOAL)}\n{grid(START)}", "U\nD"),
                ("123406758\n103426758", "U"),
                ("123406758 103426758", "U"),
                (f"1\n{grid(START)}\n\n{grid(GOAL)}", "U"),
                (f"3\n{grid(START)}\n\n{grid(GOAL)}", "U"),
                ("r b\n0 r\nr r\n\n0 b\nr r\nr r", "U"),
            ],
        )

    def test_a_goal_is_never_dropped(self):
        self.refuse(["solve", "--goal", "next"], [(NINE, "no goal follows")])
        self.refuse(
            ["solve"],
            [
                (f"{NINE}\n{NINE}\nGoal: {NINE}\n{NINE}", "after several boards"),
                (f"{grid(START)}\n\n{grid(GOAL)} # goal", "above its board"),
                (f"Start: {NINE}\nGoal:", "no board follows"),
                (f"Start: {NINE}\nGoal: 1 2/3 0", "the goal is 2x2"),
                ("(define (problem eight)\n (:init (at t1 p1))", "PDDL is not read"),
            ],
        )
        self.assertIn("another board", run("solve", f"Start: {NINE}\nResult: {NINE}").stderr)
        self.assertIn("replaces", run("solve", "--goal", "blank-last", f"Start: {NINE}\nGoal: {NINE}").stderr)
        self.assertIn("not read as a goal", run("solve", f"goal: snail\n{NINE}").stderr)


class Boards(Case):
    def test_labels_in_a_plain_order(self):
        texts = [
            "a b c\nd _ f\ng e h",
            "A,B,C\nD,,F\nG,E,H",
            "ABCD_FGEH",
            "a,b,c,d,,f,g,e,h",
            "1234#6758",
            "1-2-3-4-b-6-7-5-8",
            "0 1 2\n3 -1 5\n6 4 7",
            "0;1;2;3;999;5;6;4;7",
            "[0, 1, 2, 3, null, 5, 6, 4, 7]",
            "1 2 3\n4 b 6\n7 5 8",
            "1 2 3 4 999 6 7 5 8",
            "1 2 3\n4 # 6\n7 5 8",
            "1 2 3 4 # 6 7 5 8",
            "1 2 3/4 # 6/7 5 8",
        ]
        self.check(["solve"], [(text, "DR") for text in texts])
        self.check(["solve"], [("1 2 3\n4 5 6\n# 7 8", "RR"), ("# 1 2\n4 5 3\n7 8 6", "RRDD")])
        self.check(["solve"], [("1 0 3\n4 2 6\n7 8 9", "D")])
        self.assertIn("without 5", run("solve", "1 0 3/4 2 6/7 8 9").stderr)
        self.check(["solve", "--letters", "numbers"], [("a b c\nd _ f\ng e h", "e h")])
        self.check(["solve", "--format", "positions"], [("4 0 1 2 3 7 5 6 8", "DR")])

    def test_sizes_and_other_columns(self):
        tiles = [1, 2, 3, 0, 4, 5]
        self.check(
            ["solve"],
            [
                ("1-2-3-4-0-6-7-5-8", "DR"),
                ("1-2-3\n4-0-6\n7-5-8", "DR"),
                ("123-406-758", "DR"),
                ("1-2-3-4-5-6-7-8-9-10-11-12-13-14-0-15", "R"),
                (f"Start: {NINE}\nSolution:\nDR\n{NINE}\nSolved", "DR\nDR"),
                ("1 - 2 - 3 - 4 - 0 - 6 - 7 - 5 - 8", "DR"),
                ("3 2\n1 2 3\n0 4 5", "RR"),
                ("3x2\n1,2,3\n0,4,5", "RR"),
                ("2 3\n1 2\n0 4\n3 5", "DR"),
                ("3 2\n1 2\n0 4\n3 5", "DR"),
                ("2\n3\n1 2 3\n0 4 5", "RR"),
                ("2 3 1 2 3 0 4 5", "RR"),
                ("2,3\n1,2,3,0,4,5\n\n1,2,3,4,0,5", "RR\nR"),
                ("2x3\n2\n1 2 3 0 4 5\n1 2 3 4 0 5", "RR\nR"),
                ("rows: 2\ncols: 3\ntiles: 1 2 3 0 4 5", "RR"),
                (json.dumps({"tiles": tiles, "width": 3, "height": 2}, indent=1), "RR"),
                (json.dumps([{"tiles": tiles, "size": [2, 3], "blank": [1, 0]}, {"tiles": START}]), "RR\nDR"),
                (json.dumps({"levels": [{"id": 1, "board": "1 2 3\n0 4 5"}], "version": 2}), "RR"),
                (str({"tiles": tiles, "rows": 2, "cols": 3}), "RR"),
                ('board,optimal\n"1,2,3,4,0,6,7,5,8",2\n"1,2,3,4,5,6,7,0,8",1', "DR\nR"),
                (f"name;board;notes\ncase 1;{NINE};took 2 tries\ncase 2;1 2/0 3;", "DR\nR"),
                (f"id\tstate\tmoves\n1\t{START}\tDR\n2\t123456708\tR", "DR\nR"),
                (f"| name | board |\n|---|---|\n| one | {NINE} |", "DR"),
                ("a,b,c,d,e,f,g,h,i,length\n1,2,3,4,5,6,7,0,8,1", "R"),
                ("1 2 3 4 5 6 7 0 8 1\n1 2 3 4 0 6 7 5 8 2", "R\nDR"),
                ("123406758 2\n123456708 1", "DR\nR"),
                (f"{grid(START)}\nMoves: 5 8\nSolved in 2 moves\nD R", "DR"),
                (f"{NINE} (easy)", "DR"),
                (f"{NINE} (2 moves)\n{NINE} : 2\n{NINE} -> 2", "DR\nDR\nDR"),
                (f"1.\n{grid(START)}\n2.\n{grid(START)}", "DR\nDR"),
                (f"Time: 00:01:23\nh = 2, g = 0\n{grid(START)}", "DR"),
                ("2 x 3\n1 2 3\n0 4 5", "RR"),
                ("[1][2][3]\n[4][ ][6]\n[7][5][8]", "DR"),
                (f"Input:\n{grid(START)}\nOutput:\n2", "DR"),
                ("1;2\n3;4\n#;5", "R"),
                ("a b c\nd _ e\n\nThanks for checking.", "R"),
                (f"board,goal reached\n{NINE},yes", "DR"),
                ("case 1;1;2;3;4;0;6;7;5;8;took 2 tries", "DR"),
                (json.dumps({"tiles": tiles, "numRows": 2, "numCols": 3}), "RR"),
                (json.dumps({"tiles": tiles, "size": {"rows": 2, "cols": 3}}), "RR"),
                (json.dumps({"tiles": tiles, "width": 3, "best": [12, 14, 16, 18]}), "RR"),
                (json.dumps({"rows": [[1, 2], [3, 4], [0, 5]]}, indent=1), "R"),
            ],
        )

    def test_walls_and_alike_tiles(self):
        texts = [
            "1 2 3/4 5 6/= 0 8",
            "1,2,3\n4,5,6\n=,0,8",
            "3,3,123456=08",
            "123456=08",
            "1 2 3\n= = 6\n7 0 8",
        ]
        self.check(["solve"], [(text, "R") for text in texts + ['[[1,2,3],[4,5,6],["=",0,8]]']])
        self.check(["solve"], [("4,3,123456789A0B\n3,4,=23456789A0B", "R\nR")])
        self.check(["solve", "--goal", "r b/r 0"], [("r b\n0 r", "R"), ("r b 0 r", "R")])
        self.check(["solve", "--goal", "red sky/red 0"], [("red sky\n0 red", "R")])
        self.check(["solve", "--goal", "1 2 3/? ? ?"], [("1 2 0\n5 4 3", "D")])
        self.check(["solve", "--label", "rows"], [("1 1 1\n2 0 2", "R"), ("a a a\nb 0 b", "R")])
        self.check(["solve", "--goal", "1 2 3/? ? ?/? ? ?"], [("1 2 0/4 5 3/= 6 8", "D")])
        self.refuse(["solve", "--goal", "rrr/bb0"], [(NINE, "spaces between its letters")])
        self.refuse(["solve", "--goal", "1 2 3/* * */* * *"], [(NINE, "a free cell is ?")])
        self.refuse(["solve", "--goal", "r b/b 0"], [("r b/0 r", "2 of tile r, but the goal has 1")])
        self.refuse(
            ["solve"],
            [
                ("1 2 #\n3 0 #", "= for a wall"),
                ("1 1/2 0", "repeated"),
                ("sky sky sun/tree 0 sky", "named tiles need a goal"),
                ("1 6 7/4 5 2/= 3 0", "a wall takes the place"),
                ("1 ?/2 0", "only a goal"),
                ("3,3,12345=08", "8 cells"),
            ],
        )

    def test_merge_boards_between_rules(self):
        rows = [row.split() for row in MERGE.split("/")]
        drawn = ["| " + " | ".join(f"{cell.strip('0'):2}" for cell in row) + " |" for row in rows]
        hollow = "|    |    |    |    |"
        texts = [
            grid(rows, " ", "\n-------\n"),
            grid(rows, "\t", "\n=======\n"),
            grid(rows, " | ", "\n--+--+--+--\n"),
            "\n-----\n".join(["", *drawn, ""]),
            "\n+--+--+\n".join(["", *(f"{hollow}\n{row}\n{hollow}" for row in drawn), ""]),
            "\n".join(["+---+", *drawn, "+---+"]),
            "\n".join([hollow, "|---|---|---|---|", *drawn]),
            grid([[cell.strip("0") for cell in row] for row in rows], ","),
            "Score: 120\n" + grid(rows),
            "2048\n" + grid(rows),
            grid(rows, " ", "\n\n-------\n\n"),
            "\n\n-----\n\n".join(["", *drawn, ""]),
            grid(rows, " ", "\n- - - - - - -\n"),
            "\n---+----+----+---\n".join(row[2:-2] for row in drawn),
            json.dumps({"score": 120, "grid": [[int(cell) or None for cell in row] for row in rows]}),
        ]
        shown = run("show", "--game", "merge", MERGE).stdout.rstrip("\n")
        self.check(["show", "--game", "merge"], [(text, shown) for text in [*texts, shown]])
        exponents = [
            "1 0 2 1\n0 0 0 0\n2 0 0 4\n0 1 5 0",
            "0x1021000020040150",
            "4\n1,0,2,1\n0,0,0,0\n2,0,0,4\n0,1,5,0",
        ]
        self.check(
            ["show", "--game", "merge", "--format", "exponents"], [(text, shown) for text in exponents]
        )
        self.refuse(["merge"], [(exponents[0], "'exponents'")])

    def test_oblong_merge_boards_under_a_count_or_size(self):
        cases = [
            ("2,2,,,4,4", [(1, 6)]),
            (
                "2 4\n\n---\n\n8 0\n\n---\n\n0 2\n\n4 4\n---\n2 0\n\n===\n\n2 2\n---\n0 8",
                [(3, 2), (2, 2), (2, 2)],
            ),
            ("1\n8 64\n2 0\n16 2", [(3, 2)]),
            ("4\n" + "2 0 2 4\n8 0 0 2\n\n" * 4, [(2, 4)] * 4),
            ("2x3\n16,,8,4,,2\n2,2,,,4,4", [(2, 3)] * 2),
        ]
        for text, shapes in cases:
            answers = map(json.loads, run("merge", "--json", stdin=text).stdout.splitlines())
            self.assertEqual([(answer["rows"], answer["cols"]) for answer in answers], shapes, text)


class Answers(Case):
    def test_every_way_to_save_one_answer(self):
        tiles = run("solve", EIGHT, "--letters", "numbers").stdout.split()
        pairs = list(zip(tiles, run("solve", EIGHT, "--letters", "tile", "--style", "words").stdout.split()))
        path = json.loads(run("solve", EIGHT, "--json", "--path").stdout)["path"]
        texts = [
            "\n".join(MOVES),
            "\n\n".join(WORDS),
            "\n".join(f"{number}. {word}" for number, word in enumerate(WORDS, 1)),
            "\n".join(f"Step {number}: move {word}" for number, word in enumerate(WORDS, 1)),
            "step,move\n" + "\n".join(f"{number},{word}" for number, word in enumerate(WORDS, 1)),
            "\n".join(tiles),
            "\n".join(f"Move tile {tile}" for tile in tiles),
            "\n".join(["8", *WORDS]),
            "\n".join(["8", *tiles]),
            "8\n" + " ".join(tiles),
            f"8\n{MOVES}",
            f"{MOVES}\n8",
            f"8 {MOVES}",
            f"{MOVES} (8 moves)",
            f"Length: 8\nMoves: {MOVES}\nTime: 0.02 s",
            f"Solution found in 8 moves:\n{' -> '.join(WORDS)}",
            f"8 moves\n{MOVES[:5]}\n{MOVES[5:]}",
            f"path_to_goal: {WORDS}\ncost_of_path: 8\nnodes_expanded: 12",
            "A* search\n" + "\n".join(f"{number},{word}" for number, word in enumerate(WORDS)),
            "\n".join(f"Move {tile} {way}" for tile, way in pairs),
            ", ".join(f"{tile} {way}" for tile, way in pairs),
            json.dumps({"moves": [{"tile": int(tile), "direction": way} for tile, way in pairs]}),
            "\n".join(f"{grid(board)}\n{word}" for board, word in zip(path, [*WORDS, ""])),
            f"Board: {EIGHT}\nCase #1: {MOVES}",
            json.dumps(WORDS, indent=2),
            json.dumps({"length": 8, "moves": WORDS}, indent=2),
            json.dumps([{"moves": 8, "solution": MOVES}], indent=2),
            json.dumps({"result": {"path": list(map(int, tiles))}, "ok": True}, indent=2),
        ]
        self.check(["verify", EIGHT, "-"], [(text, "ok: 8 moves") for text in texts])

    def test_arrows_between_moves_are_no_moves(self):
        self.assertEqual(run("verify", EIGHT, " \u2192 ".join(WORDS)).stdout, "ok: 8 moves\n")
        self.assertEqual(run("verify", NINE, "\u2193 \u2192").stdout, "ok: 2 moves\n")

    def test_a_mistyped_move_is_no_remark(self):
        texts = ["\n".join([*WORDS[:3], word, *WORDS[3:]]) for word in ("Rihgt", "north", "X")]
        self.refuse(["verify", EIGHT, "-"], [(text, "line 4: move 4 is") for text in texts])
        self.refuse(["verify", NINE, "-"], [("2 right 1 down", "mix letters and numbers")])

    def test_a_wrong_answer_on_many_lines_is_wrong(self):
        for text in ["\n".join(WORDS[:-1]), "7\n" + MOVES[:-1], "\n".join(WORDS + ["Left"])]:
            done = run("verify", EIGHT, "-", stdin=text)
            self.assertEqual((done.returncode, done.stdout[:5]), (1, "wrong"), text)

    def test_a_wrong_move_is_named_as_it_was_written(self):
        for command in ("verify", "show", "shorten", "review", "apply"):
            done = run(command, "--letters", "tile", "1 2 3/4 5 6/7 0 8", "U")
            self.assertIn("move 1 (U)", done.stdout + done.stderr)

    def test_batches(self):
        with tempfile.TemporaryDirectory() as folder:
            boards = Path(folder) / "boards"
            boards.write_text(f"{NINE}\n1 2/0 3\n{NINE}\n")
            pretty = json.dumps([{"moves": moves} for moves in ("DR", "R", "DR")], indent=2)
            texts = [
                "2\nDR\n1\nR\n2\nDR",
                "down\nright\n\nright\n\ndown\nright",
                "D\nR\nR\nD\nR",
                "DR\n2\nR\n1\nDR\n2",
                "1,DR\n2,R\n3,DR",
                "5 8\n3\n5 8",
                pretty,
            ]
            verdicts = "ok: 2 moves\nok: 1 move\nok: 2 moves"
            self.check(["verify", boards, "-"], [(text, verdicts) for text in [*texts, "dr\n\nr\n\ndr"]])
            self.assertEqual(run("verify", boards, "D\nR R\nDR").stdout.count("wrong"), 2)

    def test_merge_answers(self):
        texts = [
            "left\nup\nleft",
            "leftward\nupward\nleftward\n16",
            "16\nLUL",
            "3\nLUL",
            '{\n"value": 16,\n"moves": "LUL"\n}',
        ]
        self.check(
            ["verify", "--game", "merge", "2 2/4 8", "-"],
            [(text, "ok: 3 moves, largest tile 16") for text in texts],
        )

    def test_whatever_is_written_is_read_back(self):
        problems = [
            [EIGHT],
            ["d b _/f a e/g h c"],
            ["0 r b/r r b/r b b", "--goal", "0 b r/b r b/r b r"],
            ["3,3,168452=30"],
        ]
        forms = [
            ["--style", "runs"],
            ["--style", "words"],
            ["--json", "--path"],
            ["--json", "--style", "words"],
        ]
        for problem in problems:
            for letters in ("blank", "tile", "numbers"):
                for form in forms if letters != "numbers" else [[], ["--json", "--path"]]:
                    with self.subTest((problem, letters, form)):
                        written = run("solve", *problem, "--letters", letters, *form).stdout
                        done = run(
                            "verify", problem[0], "-", *problem[1:], "--letters", letters, stdin=written
                        )
                        self.assertEqual(
                            (done.returncode, done.stdout[:3]), (0, "ok:"), written + done.stderr
                        )

    def test_tiles_are_undone_from_the_last(self):
        cases = [("5 8", NINE), ("5\n8", NINE), ("D\nR", NINE)]
        self.check(["apply", "--backward", "1 2 3/4 5 6/7 8 0", "-"], cases, spell=lambda text: [text])


if __name__ == "__main__":
    unittest.main()
