"""Reading boards and playing moves. Nothing here searches."""

from __future__ import annotations

from ctypes import POINTER, byref, c_bool

from . import _native
from ._answers import Game, Label, Letters, Metric, Rule, Verdict
from ._board import Board, BoardLike, Problem, Text, address, blank_cells
from ._native import FORMATS, GAMES, METRICS, RULES, call, choice, library
from ._reading import TEXT, WrongMoves, copy_cells, open_reader, read_moves, read_problem, read_size
from ._solving import MovesLike


def _is_solvable(problem: Problem) -> bool:
    solvable = c_bool()
    call(library.tilesolve_problem_is_solvable, byref(problem.as_searched()), byref(solvable), None)
    return solvable.value


def is_solvable(board: BoardLike, *, goal: BoardLike | None = None, label: Label | None = None) -> bool:
    """Whether any moves take the board to the goal. It is exact, with walls and alike tiles too."""
    return _is_solvable(read_problem(board, goal, label))


def verify(
    board: BoardLike,
    moves: MovesLike | None,
    *,
    letters: Letters = "blank",
    goal: BoardLike | None = None,
    label: Label | None = None,
    metric: Metric = "single",
) -> Verdict:
    """Replays anyone's moves. The verdict is true if they take the board to the goal.

    >>> verify("1 2 3/4 0 6/7 5 8", "down right")
    Verdict(valid=True, length=2, reason=None)

    moves: letters, runs such as "R2D", words, or the tiles moved. None claims that the board is unsolvable.
    letters: whether letters and words give the way that the "blank" goes, or the "tile".
    """
    problem, counting = read_problem(board, goal, label), choice("metric", metric, METRICS)
    if moves is None:
        solvable = _is_solvable(problem)
        return Verdict(not solvable, None, "the board is solvable" if solvable else None)
    try:
        plain = read_moves(problem, moves, letters)
    except WrongMoves as wrong:
        return Verdict(False, None, str(wrong))
    error = _native.Error()
    code = library.tilesolve_problem_verify(byref(problem.as_searched()), plain, byref(error))
    if code and code != _native.WRONG_MOVES:
        raise error.exception()
    return Verdict(not code, library.tilesolve_count_moves(plain, counting), error.text() if code else None)


def _read_position(board: BoardLike, merging: bool) -> Problem:
    try:
        return read_problem(board, merging=merging)
    except ValueError as error:
        if merging:
            raise
        # Alike tiles need a goal, and the board is one.
        try:
            return read_problem(board, goal=board)
        except ValueError:
            raise error from None


def apply(
    board: BoardLike,
    moves: MovesLike,
    *,
    letters: Letters = "blank",
    backward: bool = False,
    game: Game = "slide",
    rule: Rule = "cascade",
) -> Board:
    """The board after the moves, or with `backward` the board before them. They are read as by verify().

    >>> print(apply("1 2 3/4 0 6/7 5 8", "DR"))
    1 2 3/4 5 6/7 8 0
    """
    merging = bool(choice("game", game, GAMES))
    if merging and backward:
        raise ValueError("a merge cannot be played backward")
    problem = _read_position(board, merging)
    plain, cells = (
        read_moves(problem, moves, letters, merging, bool(backward)),
        blank_cells(len(problem.cells)),
    )
    start = byref(problem.as_written().board)
    if merging:
        call(library.tilesolve_merge_apply, start, choice("rule", rule, RULES), plain, address(cells))
    else:
        play = library.tilesolve_apply_backward if backward else library.tilesolve_problem_apply
        call(play, start, plain, address(cells))
    return problem.board(cells, merging)


def read_boards(
    text: Text, *, format: str = "auto", size: int | tuple[int, int] | str | None = None, game: Game = "slide"
) -> list[Board]:
    """The boards in text, or in the file at a Path. `format` and `size` settle one that has several readings.

    >>> read_boards("1 2 3 4 0 5", size=(2, 3))
    [Board(((1, 2, 3), (4, 0, 5)))]

    Walls, alike tiles and goals are read only by the calls that solve, to which text can be given as it is.
    """
    if not isinstance(text, TEXT):
        raise ValueError(f"text or a Path was expected, not {text!r}")
    merging = bool(choice("game", game, GAMES))
    boards: list[Board] = []
    read = POINTER(_native.Board)()
    with open_reader(text, merging, (0, 0) if size is None else read_size(size)) as reader:
        library.tilesolve_reader_set_format(reader, choice("format", format, FORMATS))
        while True:
            call(library.tilesolve_read_board, reader, byref(read))
            if not read:
                return boards
            problem = Problem(read[0].rows, read[0].cols, copy_cells(read[0]))
            boards.append(problem.board(problem.cells, merging))
