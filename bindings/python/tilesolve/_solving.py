"""The searches of sliding boards."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterable
from ctypes import POINTER, byref, c_bool, c_uint64
from typing import Union

from . import _native
from ._answers import (
    STATUSES,
    Answer,
    Label,
    Letters,
    Metric,
    Progress,
    Review,
    Solutions,
    make_answer,
    make_losses,
)
from ._batch import Answers, compute
from ._board import ArrayLike, BoardLike, Cell, Text
from ._native import call, decode, library, whole
from ._reading import read_moves, read_problem, read_runs
from ._session import Settings, borrow

BoardsLike = Union[Text, Iterable[BoardLike], ArrayLike]
MovesLike = Union[str, Iterable[Cell]]
_ResultPointer = POINTER(_native.Result)


def solve(
    board: BoardLike,
    *,
    goal: BoardLike | None = None,
    label: Label | None = None,
    metric: Metric = "single",
    time: float | None = None,
    width: int | None = None,
    optimal: bool = False,
    threads: int | None = None,
    memory: int | None = None,
    checkpoint: str | os.PathLike[str] | None = None,
    progress: Callable[[Progress], object] | None = None,
    stop: Callable[[], object] | None = None,
) -> Answer:
    """The best solution found in the time. It returns early once one is proved shortest.

    >>> solve([[1, 2, 3], [4, 0, 6], [7, 5, 8]])
    Answer(status='optimal', length=2, lower_bound=2, moves='DR')

    board: rows of cells, a flat square, a numpy array, text in any form that the command reads, or a Path.
    goal: "blank-last" (the default), "blank-first", "snail", or a board, in which "?" is a free cell.
    label: solve only as far as "rows", "columns" or "fringe".
    metric: "multi" counts a slide of several tiles in a line once.
    time: in seconds. The default is 1, or no limit with `optimal`.
    width: a fixed effort in place of time, for the same answer on every machine.
    optimal: go on until the solution is proved shortest.
    threads: the default is every core.
    memory: a cap in bytes on tables and search together.
    checkpoint: a file in which a long proof is saved as it goes, and from which it resumes.
    progress: is given each Progress, on the calling thread. What it raises ends the call.
    stop: is asked 25 times a second. Once it returns true, the best solution so far is returned.

    Bad input raises ValueError. An unsolvable board is an answer, not an error.
    """
    problem, result = read_problem(board, goal, label), _ResultPointer()
    with borrow(
        Settings(time, width, optimal, metric, threads, memory, checkpoint), progress, stop
    ) as session:
        call(library.tilesolve_problem_solve, session.solver, byref(problem.as_searched()), byref(result))
        found = result[0]
        return make_answer(found, decode(found.moves) or "", problem, metric)


def solve_many(
    boards: BoardsLike,
    *,
    goal: BoardLike | None = None,
    label: Label | None = None,
    metric: Metric = "single",
    time: float | None = None,
    width: int | None = None,
    optimal: bool = False,
    threads: int | None = None,
    memory: int | None = None,
    progress: Callable[[int, int], object] | None = None,
) -> Answers:
    """An answer for each board, in order. The threads take a board each, and `time` is for each board.

    >>> solve_many(["1 2/0 3", "0 1/3 2", "2 1/3 0"], optimal=True).length
    [1, 2, None]

    boards: an array of shape (n, rows, cols), any iterable of boards, or text or a Path with several.
    progress: is given the number of boards done and the total, ten times a second.

    The other options are those of solve().
    """
    answers = Answers(read_runs(boards, goal, label), metric)
    compute(answers, Settings(time, width, optimal, metric, threads, memory), progress)
    return answers


def solve_all(
    board: BoardLike,
    *,
    limit: int | None = None,
    goal: BoardLike | None = None,
    label: Label | None = None,
    metric: Metric = "single",
    time: float | None = None,
    threads: int | None = None,
    memory: int | None = None,
    progress: Callable[[Progress], object] | None = None,
    stop: Callable[[], object] | None = None,
) -> Solutions:
    """Every shortest solution, or the first `limit`. The other options are those of solve().

    >>> sorted(answer.moves for answer in solve_all("0 3/2 1"))
    ['DRULDR', 'RDLURD']
    """
    problem, result, complete = read_problem(board, goal, label), _ResultPointer(), c_bool()
    most = c_uint64(2**64 - 1 if limit is None else whole("limit", limit, 1, 2**63))
    with borrow(Settings(time, None, True, metric, threads, memory), progress, stop) as session:
        outputs = byref(result), byref(complete)
        call(
            library.tilesolve_python_solve_all, session.pointer, byref(problem.as_searched()), most, *outputs
        )
        best = decode(result[0].moves)
        lines = [] if best is None else session.lines() or [best]
        solutions = Solutions(make_answer(result[0], moves, problem, metric) for moves in lines)
    solutions.complete = complete.value or best is None
    return solutions


def shorten(
    board: BoardLike,
    moves: MovesLike,
    *,
    letters: Letters = "blank",
    goal: BoardLike | None = None,
    label: Label | None = None,
    metric: Metric = "single",
    time: float | None = None,
    width: int | None = None,
    optimal: bool = False,
    threads: int | None = None,
    memory: int | None = None,
    progress: Callable[[Progress], object] | None = None,
    stop: Callable[[], object] | None = None,
) -> Answer:
    """Like solve(), but starts from a given solution, and returns one that is no longer.

    >>> shorten("1 2 3/4 0 6/7 5 8", "LRDR").moves
    'DR'

    The moves are read as by verify(). If they miss the goal, ValueError is raised.
    """
    problem, result = read_problem(board, goal, label), _ResultPointer()
    given = byref(problem.as_searched()), read_moves(problem, moves, letters)
    with borrow(Settings(time, width, optimal, metric, threads, memory), progress, stop) as session:
        call(library.tilesolve_problem_shorten, session.solver, *given, byref(result))
        return make_answer(result[0], result[0].moves.decode(), problem, metric)


def review(
    board: BoardLike,
    moves: MovesLike,
    *,
    letters: Letters = "blank",
    goal: BoardLike | None = None,
    label: Label | None = None,
    metric: Metric = "single",
    time: float | None = None,
    optimal: bool = False,
    threads: int | None = None,
    memory: int | None = None,
    progress: Callable[[Progress], object] | None = None,
    stop: Callable[[], object] | None = None,
) -> Review:
    """Where a game lost moves. It need not reach the goal. The time is for the whole game, by default 8 s.

    >>> review("1 2 3/4 0 6/7 5 8", "LRDR").lost
    (Loss(move=1, played='L', better='D', cost=2, proved=True),)
    """
    problem, result = read_problem(board, goal, label), POINTER(_native.Review)()
    given = byref(problem.as_searched()), read_moves(problem, moves, letters)
    with borrow(Settings(time, None, optimal, metric, threads, memory), progress, stop) as session:
        call(library.tilesolve_review, session.solver, *given, byref(result))
        found = result[0]
        if found.moves is None:
            return Review("unsolvable", None, None, None, (), None, None, 0, found.seconds)
        return Review(
            STATUSES[found.status],
            found.length,
            found.best,
            found.lower_bound,
            make_losses(found),
            decode(found.moves),
            decode(found.finish),
            found.unreviewed,
            found.seconds,
        )
