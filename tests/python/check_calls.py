"""Each call's answers, against breadth-first search and replayed moves."""

import doctest
import itertools
import pickle
import tempfile
import unittest
import xml.etree.ElementTree as xml
from pathlib import Path

import tilesolve
from truth import EASY, FAR, SMALL_GOAL, SOLVED, UNSOLVABLE, distances, play

COLOURS, COLOUR_GOAL = ((0, "r", "b"), ("r", "r", "b")), (("b", 0, "r"), ("r", "b", "r"))


class Solving(unittest.TestCase):
    def test_every_small_board(self):
        boards = [(cells[:3], cells[3:]) for cells in itertools.permutations(range(6))]
        answers = tilesolve.solve_many(boards, optimal=True, threads=3)
        self.assertEqual(answers.length, [distances(SMALL_GOAL).get(board) for board in boards])
        self.assertEqual(answers.moves, [answer.moves for answer in answers])
        self.assertEqual(answers.lower_bound, answers.length)
        for board, answer in zip(boards, answers):
            self.assertEqual(answer.board, board)
            self.assertEqual(tilesolve.is_solvable(board), answer.status == "optimal")
            if answer.moves is not None:
                self.assertEqual(play(board, answer.moves), [[1, 2, 3], [4, 5, 0]])
        self.assertEqual(answers[-2:], [answers[718], answers[719]])

    def test_goals(self):
        for goal, rows in (
            ("blank-first", [[0, 1, 2], [3, 4, 5], [6, 7, 8]]),
            ("snail", [[1, 2, 3], [8, 0, 4], [7, 6, 5]]),
            (FAR, FAR),
            ("8 6 7/2 5 4/3 0 1", FAR),
        ):
            self.assertEqual(
                tilesolve.solve(play(rows, "UL" if rows[0][0] else "DR"), goal=goal).path()[-1], rows
            )

    def test_alike_tiles_walls_free_cells_and_labels(self):
        boards = list(distances(COLOUR_GOAL))
        answers = tilesolve.solve_many(boards, goal=COLOUR_GOAL, optimal=True)
        self.assertEqual(answers.length, list(distances(COLOUR_GOAL).values()))
        self.assertEqual([answer.board for answer in answers], boards)
        walled = [[1, 6, 8], [4, 5, 2], ["=", 3, 0]]
        self.assertEqual(play(walled, tilesolve.solve(walled).moves), [[1, 2, 3], [4, 5, 6], ["=", 8, 0]])
        self.assertEqual(play(FAR, tilesolve.solve(FAR, goal="1 2 3/? ? ?/? ? ?").moves)[0], [1, 2, 3])
        for answer in tilesolve.solve(FAR, label="rows"), tilesolve.solve_many([EASY, FAR], label="rows")[1]:
            self.assertLess(answer.length, 31)
            self.assertEqual([set(row) for row in play(FAR, answer.moves)], [set(row) for row in SOLVED])

    def test_settings_do_not_outlive_a_call(self):
        board = play(SOLVED, "LL")
        self.assertEqual(tilesolve.solve(board, metric="multi", width=4, memory=2**28).length, 1)
        self.assertEqual(tilesolve.solve(board).length, 2)

    def test_all_solutions(self):
        board = max(distances(SMALL_GOAL), key=distances(SMALL_GOAL).get)

        def ways(rows):
            left = distances(SMALL_GOAL)[rows]
            afters = {m: tuple(map(tuple, play(rows, m))) for m in "UDLR" if play(rows, m)}
            nearer = {m: after for m, after in afters.items() if distances(SMALL_GOAL)[after] < left}
            return [m + rest for m, after in nearer.items() for rest in ways(after)] if left else [""]

        solutions = tilesolve.solve_all(board)
        self.assertCountEqual([answer.moves for answer in solutions], ways(board))
        self.assertTrue(solutions.complete)
        self.assertTrue(tilesolve.solve_all(board, limit=len(solutions)).complete)
        first = tilesolve.solve_all(board, limit=1)
        self.assertEqual((len(first), first.complete), (1, False))
        self.assertEqual(tilesolve.solve_all(UNSOLVABLE), [])
        self.assertEqual([answer.moves for answer in tilesolve.solve_all(SOLVED)], [""])

    def test_progress(self):
        events, board = [], tilesolve.shuffle(5, seed=1)
        answer = tilesolve.solve(board, width=64, progress=events.append)
        improved = [event for event in events if event.event == "improved"]
        self.assertEqual((improved[-1].moves, improved[-1].length), (answer.moves, answer.length))
        counts = []
        tilesolve.solve_many([EASY] * 5, progress=lambda *count: counts.append(count))
        self.assertEqual(counts[-1], (5, 5))


class Moves(unittest.TestCase):
    def test_notations_read_back(self):
        answer = tilesolve.solve(FAR, optimal=True)
        for letters, style in itertools.product(("blank", "tile", "numbers"), ("plain", "runs", "words")):
            self.assertEqual(
                tilesolve.verify(FAR, answer.notation(letters, style), letters=letters).length, 31
            )
        self.assertTrue(tilesolve.verify(EASY, [5, 8]))
        self.assertTrue(tilesolve.verify(EASY, ["d", "r"]))
        self.assertTrue(tilesolve.verify(UNSOLVABLE, None))

    def test_wrong_moves(self):
        for moves in "", "D", "DDD", [1], None:
            verdict = tilesolve.verify(EASY, moves)
            self.assertFalse(verdict)
            self.assertTrue(verdict.reason)
        self.assertRaises(ValueError, tilesolve.shorten, EASY, "D")
        self.assertRaises(ValueError, tilesolve.apply, EASY, "DDD")

    def test_apply(self):
        for board in EASY, COLOURS:
            moves = "DRU"
            self.assertEqual(tilesolve.apply(board, moves), play(board, moves))
            self.assertEqual(tilesolve.apply(play(board, moves), moves, backward=True), board)

    def test_review(self):
        review = tilesolve.review(EASY, "ULRD")
        self.assertEqual((review.status, review.length, review.best, review.finish), ("optimal", 6, 2, "DR"))
        self.assertEqual([(loss.move, loss.cost) for loss in review.lost], [(1, 2), (2, 2)])
        self.assertEqual(tilesolve.review(UNSOLVABLE, "L").status, "unsolvable")


class Learning(unittest.TestCase):
    def test_estimates(self):
        boards = [*distances(SMALL_GOAL), ((2, 1, 3), (4, 5, 0))]
        estimates = tilesolve.estimate(boards)
        self.assertEqual(list(estimates), [tilesolve.estimate(board) for board in boards])
        for field in "misplaced", "manhattan", "linear_conflict", "lower_bound", "network":
            self.assertEqual(getattr(estimates, field), [getattr(each, field) for each in estimates])
        for board, estimate in zip(boards[:-1], estimates):
            homes = [(r, c, *divmod(t - 1, 3)) for r, row in enumerate(board) for c, t in enumerate(row) if t]
            self.assertEqual(estimate.manhattan, sum(abs(r - y) + abs(c - x) for r, c, y, x in homes))
            self.assertTrue(estimate.manhattan <= estimate.lower_bound <= distances(SMALL_GOAL)[board])
        self.assertIsNone(estimates[-1].lower_bound)
        self.assertGreater(tilesolve.estimate(tilesolve.shuffle(4, seed=1)).network, 20)

    def test_shuffle(self):
        self.assertEqual(set(tilesolve.shuffle((2, 3), 360, unique=True)), set(distances(SMALL_GOAL)))
        for board in tilesolve.shuffle("2x3", 30, distance=(5, 15), seed=1):
            self.assertEqual(board.distance, distances(SMALL_GOAL)[board])
        self.assertEqual(distances(SMALL_GOAL)[tilesolve.shuffle((2, 3), walk=3)], 3)
        self.assertEqual(distances(COLOUR_GOAL)[tilesolve.shuffle((2, 3), goal=COLOUR_GOAL, distance=6)], 6)
        self.assertRaises(ValueError, tilesolve.shuffle, (2, 3), distance=22)

    def test_census_and_tables(self):
        depths = list(distances(SMALL_GOAL).values())
        self.assertEqual(tilesolve.census((2, 3)), [depths.count(depth) for depth in range(22)])
        self.assertRaisesRegex(ValueError, "walls", tilesolve.census, 3, goal="1 2 3/4 = 6/7 8 0")
        tilesolve.build_tables(3)
        self.assertEqual(tilesolve.estimate(FAR).lower_bound, 31)


class Merging(unittest.TestCase):
    def test_rules(self):
        row = [[2, 2, 4, 8]]
        self.assertEqual(tilesolve.merge(row, max_moves=1).value, 16)
        self.assertEqual(tilesolve.merge(row, max_moves=1, rule="classic").value, 8)
        answer = tilesolve.merge(str(tilesolve.apply(row, "", game="merge")), rule="classic", fewest=True)
        self.assertEqual((answer.value, answer.length, answer.fewest), (16, 3, True))
        self.assertEqual(
            tilesolve.apply(row, "left left left", game="merge", rule="classic"), [[16, 0, 0, 0]]
        )

    def test_review(self):
        review = tilesolve.review_merge([[2, 2], [0, 0]], "D", max_moves=1)
        self.assertEqual((review.value, review.best, [loss.cost for loss in review.lost]), (2, 4, [2]))


class Answers(unittest.TestCase):
    def test_pickling(self):
        answer = tilesolve.solve(COLOURS, goal=COLOUR_GOAL)
        board = tilesolve.shuffle(3, distance=4)
        for value in answer, board, tilesolve.review(EASY, "L"), tilesolve.merge([[2, 2]]):
            self.assertEqual(pickle.loads(pickle.dumps(value)), value)
        for values in (
            tilesolve.solve_many([EASY, FAR]),
            tilesolve.estimate([EASY]),
            tilesolve.solve_all(EASY),
        ):
            self.assertEqual(list(pickle.loads(pickle.dumps(values))), list(values))
        self.assertEqual(pickle.loads(pickle.dumps(answer)).path(), answer.path())
        self.assertEqual(pickle.loads(pickle.dumps(board)).distance, 4)

    def test_pictures(self):
        answers = [tilesolve.solve(board) for board in (EASY, UNSOLVABLE, SOLVED, "1 6 8/4 5 2/= 3 0")]
        answers += [tilesolve.solve(COLOURS, goal=COLOUR_GOAL), tilesolve.solve(FAR, label="rows")]
        answers += [tilesolve.merge(tilesolve.shuffle(3, game="merge", seed=1)), tilesolve.merge([[2, 2]])]
        for answer in answers:
            self.assertTrue(xml.fromstring(answer._repr_svg_()).tag.endswith("svg"))
            self.assertTrue(xml.fromstring(answer.board._repr_svg_()).tag.endswith("svg"))
            with tempfile.TemporaryDirectory() as scratch:
                answer.save(Path(scratch, "a.gif"))
                self.assertEqual(Path(scratch, "a.gif").read_bytes()[:3], b"GIF")

    def test_docstrings(self):
        runner = doctest.DocTestRunner()
        for thing in tilesolve, *(getattr(tilesolve, name) for name in tilesolve.__all__):
            if thing is not tilesolve.BoardLike:
                self.assertTrue(thing.__doc__)
                runner.run(
                    doctest.DocTestParser().get_doctest(thing.__doc__, vars(tilesolve), "doc", None, 0)
                )
        manual = (Path(__file__).parents[2] / "docs/python.md").read_text().replace("```", "")
        runner.run(doctest.DocTestParser().get_doctest(manual, {}, "python.md", None, 0))
        self.assertEqual(runner.failures, 0)
        self.assertGreater(runner.tries, 20)
