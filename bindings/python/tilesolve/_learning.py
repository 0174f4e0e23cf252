"""Heuristics, random boards and the tables behind proofs."""

from __future__ import annotations

import os
from collections.abc import Callable, Sequence
from ctypes import byref, c_uint32, c_uint64, c_void_p
from typing import Any, Union, overload

from . import _native
from ._answers import Estimate, Game, Label, Metric, Progress, make_estimate
from ._batch import Estimates, compute
from ._board import ArrayLike, Board, BoardLike, Cell, Problem, Text, address, blank_cells
from ._native import GAMES, LABELS, call, choice, library, whole
from ._reading import TEXT, read_problem, read_runs, read_size, read_solved
from ._session import Settings, borrow
from ._solving import BoardsLike

Size = Union[int, tuple[int, int], str]
Distance = Union[int, tuple[int, int]]
_UNIFORM, _WALK, _DISTANCE, _RANGE = range(4)


def _is_many(boards: Any) -> bool:
    if hasattr(boards, "ndim"):
        return bool(boards.ndim == 3)
    if isinstance(boards, (list, tuple)) and boards and isinstance(boards[0], str):
        return len(boards[0].split()) > 1
    for _ in range(3):
        if isinstance(boards, TEXT) or not hasattr(boards, "__len__") or not hasattr(boards, "__getitem__"):
            return False
        boards = next(iter(boards), None)
    return True


@overload
def estimate(
    board: Text | Sequence[Sequence[Cell | None]] | Sequence[Cell | None],
    *,
    goal: BoardLike | None = None,
    label: Label | None = None,
    metric: Metric = "single",
    tables: bool = True,
    threads: int | None = None,
) -> Estimate: ...


@overload
def estimate(
    board: Sequence[BoardLike] | ArrayLike,
    *,
    goal: BoardLike | None = None,
    label: Label | None = None,
    metric: Metric = "single",
    tables: bool = True,
    threads: int | None = None,
) -> Any: ...


def estimate(
    board: Any,
    *,
    goal: BoardLike | None = None,
    label: Label | None = None,
    metric: Metric = "single",
    tables: bool = True,
    threads: int | None = None,
) -> Estimate | Estimates:
    """The heuristics' values for a board. A list or array of boards goes to estimate_many().

    >>> estimate("8 6 7/2 5 4/3 0 1").manhattan
    21

    tables: let lower_bound draw on the tables at hand, which can take ten times as long. None is built.
    """
    if _is_many(board):
        return estimate_many(board, goal=goal, label=label, metric=metric, tables=tables, threads=threads)
    problem, values = read_problem(board, goal, label), _native.Estimates()
    with borrow(Settings(metric=metric, threads=threads)) as session:
        call(
            library.tilesolve_estimate,
            session.solver,
            byref(problem.as_searched()),
            bool(tables),
            byref(values),
        )
    return make_estimate(values)


def estimate_many(
    boards: BoardsLike,
    *,
    goal: BoardLike | None = None,
    label: Label | None = None,
    metric: Metric = "single",
    tables: bool = True,
    threads: int | None = None,
    progress: Callable[[int, int], object] | None = None,
) -> Estimates:
    """estimate() for each board. The boards and `progress` are as for solve_many()."""
    estimates = Estimates(read_runs(boards, goal, label), tables)
    compute(estimates, Settings(metric=metric, threads=threads), progress)
    return estimates


def _request(distance: Any, walk: int | None, unique: bool, label: Label | None) -> _native.ScrambleRequest:
    request = _native.ScrambleRequest(_UNIFORM, unique=bool(unique), labelled=label is not None)
    if label is not None:
        request.label = choice("label", label, LABELS)
    if walk is not None and distance is not None:
        raise ValueError("give distance or walk, not both")
    if walk is not None:
        request.kind, request.moves = _WALK, whole("walk", walk)
    elif isinstance(distance, (tuple, list)) and len(distance) == 2:
        request.kind, request.moves = _RANGE, whole("distance", distance[0])
        request.most_moves = whole("the larger distance", distance[1], request.moves)
    elif distance is not None:
        request.kind, request.moves = _DISTANCE, whole("distance", distance)
    return request


def _scramble(
    solved: Problem, request: _native.ScrambleRequest, count: int, seed: c_uint64, settings: Settings
) -> list[Board]:
    boards: list[Board] = []
    cells, distance, scrambler = blank_cells(len(solved.cells)), c_uint32(), c_void_p()
    outputs, proved = (byref(seed), address(cells), byref(distance)), request.kind >= _DISTANCE
    with borrow(settings) as session:
        given = byref(solved.as_written()), byref(request)
        call(library.tilesolve_scrambler_new, session.solver, *given, byref(scrambler))
        try:
            while len(boards) < count and not session.native.stopped:
                call(library.tilesolve_scramble, scrambler, *outputs)
                boards.append(solved.board(cells))
                if proved:
                    boards[-1].distance = distance.value
        finally:
            library.tilesolve_scrambler_free(scrambler)
    return boards


def _merge_board(rows: int, cols: int, seed: c_uint64) -> Board:
    cells = blank_cells(rows * cols)
    call(library.tilesolve_merge_shuffle, rows, cols, byref(seed), address(cells))
    return Problem(rows, cols, cells).board(cells, merging=True)


@overload
def shuffle(
    size: Size,
    count: None = None,
    *,
    seed: int | None = None,
    distance: Distance | None = None,
    walk: int | None = None,
    unique: bool = False,
    goal: BoardLike | None = None,
    label: Label | None = None,
    metric: Metric = "single",
    time: float | None = None,
    threads: int | None = None,
    game: Game = "slide",
) -> Board: ...


@overload
def shuffle(
    size: Size,
    count: int,
    *,
    seed: int | None = None,
    distance: Distance | None = None,
    walk: int | None = None,
    unique: bool = False,
    goal: BoardLike | None = None,
    label: Label | None = None,
    metric: Metric = "single",
    time: float | None = None,
    threads: int | None = None,
    game: Game = "slide",
) -> list[Board]: ...


def shuffle(
    size: Size,
    count: int | None = None,
    *,
    seed: int | None = None,
    distance: Distance | None = None,
    walk: int | None = None,
    unique: bool = False,
    goal: BoardLike | None = None,
    label: Label | None = None,
    metric: Metric = "single",
    time: float | None = None,
    threads: int | None = None,
    game: Game = "slide",
) -> Board | list[Board]:
    """A solvable board drawn uniformly, or a list of `count`.

    >>> solve(shuffle(3, distance=20)).length
    20

    size: a side, (rows, cols) or "3x4".
    seed: names the same boards on every machine, and in the command.
    distance: the proved length of the shortest solution, or (least, most). Each board has its `distance`.
    walk: so many random moves from the goal, which may leave the board nearer.
    unique: no board comes twice.
    time: the seconds that a board at a distance may take, by default 10. Past it, TimeoutError is raised.
    """
    state = c_uint64(
        int.from_bytes(os.urandom(8), "big") if seed is None else whole("seed", seed, 0, 2**64 - 1)
    )
    wanted = 1 if count is None else whole("count", count)
    if not choice("game", game, GAMES):
        settings = Settings(time, metric=metric, threads=threads)
        boards = _scramble(
            read_solved(size, goal), _request(distance, walk, unique, label), wanted, state, settings
        )
    elif unique or any(option is not None for option in (goal, label, distance, walk)):
        raise ValueError("the merge game takes only a size, a count and a seed")
    else:
        boards = [_merge_board(*read_size(size), state) for _ in range(wanted)]
    return boards[0] if count is None else boards


def _check_plain(solved: Problem) -> None:
    if library.tilesolve_check_board(byref(solved.as_written().goal), None):
        raise ValueError("the goal must have distinct tiles, and no walls or free cells")


def census(size: Size, *, goal: BoardLike | None = None, metric: Metric = "single") -> list[int]:
    """How many boards lie at each distance from a goal of at most 12 cells.

    >>> census(2)
    [1, 2, 2, 2, 2, 2, 1]
    """
    solved, counts, depths = read_solved(size, goal), (c_uint64 * _native.CENSUS_DEPTHS)(), c_uint32()
    _check_plain(solved)
    with borrow(Settings(metric=metric)) as session:
        call(library.tilesolve_census, session.solver, byref(solved.as_written().goal), counts, byref(depths))
    return counts[: depths.value]


def build_tables(
    size: Size,
    *,
    goal: BoardLike | None = None,
    metric: Metric = "single",
    threads: int | None = None,
    memory: int | None = None,
    progress: Callable[[Progress], object] | None = None,
) -> None:
    """Builds the strongest tables that fit in memory into the cache, so that no later proof waits."""
    solved = read_solved(size, goal)
    _check_plain(solved)
    with borrow(Settings(metric=metric, threads=threads, memory=memory), progress) as session:
        call(library.tilesolve_build_tables, session.solver, byref(solved.as_written().goal))
