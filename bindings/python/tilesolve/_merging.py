"""The searches of the merge game."""

from __future__ import annotations

from collections.abc import Callable
from ctypes import POINTER, byref, c_uint32

from . import _native
from ._answers import STATUSES, MergeAnswer, MergeReview, Progress, Rule, make_losses
from ._board import BoardLike
from ._native import RULES, call, choice, library, whole
from ._reading import read_moves, read_problem
from ._session import Settings, borrow
from ._solving import MovesLike


def _rules(rule: Rule, max_moves: int | None) -> tuple[int, c_uint32]:
    most = 2**32 - 1 if max_moves is None else whole("max_moves", max_moves)
    return choice("rule", rule, RULES), c_uint32(most)


def merge(
    board: BoardLike,
    *,
    rule: Rule = "cascade",
    max_moves: int | None = None,
    fewest: bool = False,
    time: float | None = None,
    threads: int | None = None,
    memory: int | None = None,
    progress: Callable[[Progress], object] | None = None,
    stop: Callable[[], object] | None = None,
) -> MergeAnswer:
    """The largest tile that pushes can make, in MERGER or in 2048 with no new tiles.

    >>> merge([[2, 2], [4, 8]], fewest=True).value
    16

    rule: under "cascade" a merged tile merges again in the same push, and under "classic" it does not.
    fewest: also prove that no shorter sequence makes the value.
    time: in seconds, by default 10.

    The other options are those of solve().
    """
    problem, result = read_problem(board, merging=True), POINTER(_native.MergeResult)()
    given = byref(problem.as_written().board), *_rules(rule, max_moves)
    with borrow(Settings(time, optimal=fewest, threads=threads, memory=memory), progress, stop) as session:
        call(library.tilesolve_merge, session.solver, *given, byref(result))
        found = result[0]
        return MergeAnswer(
            STATUSES[found.status],
            found.value,
            found.upper_bound,
            found.moves.decode(),
            found.length,
            found.fewest,
            found.nodes,
            found.seconds,
            problem.board(problem.cells, merging=True),
            rule,
        )


def review_merge(
    board: BoardLike,
    moves: MovesLike,
    *,
    rule: Rule = "cascade",
    max_moves: int | None = None,
    time: float | None = None,
    memory: int | None = None,
    stop: Callable[[], object] | None = None,
) -> MergeReview:
    """The pushes that put a larger tile out of reach. `max_moves` counts from the start of the game."""
    problem, result = read_problem(board, merging=True), POINTER(_native.MergeReview)()
    pushes = read_moves(problem, moves, "blank", merging=True)
    given = byref(problem.as_written().board), *_rules(rule, max_moves), pushes
    with borrow(Settings(time, memory=memory), stop=stop) as session:
        call(library.tilesolve_merge_review, session.solver, *given, byref(result))
        found = result[0]
        return MergeReview(
            STATUSES[found.status],
            found.value,
            found.reachable,
            found.best,
            found.upper_bound,
            make_losses(found),
            found.moves.decode(),
            found.finish.decode(),
            found.seconds,
        )
