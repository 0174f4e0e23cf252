"""Turns what users pass into problems and moves.

Whole numbers go straight to the library. All else goes as text through its reader, so that it means what it
means to the command.
"""

from __future__ import annotations

import ctypes
import math
import numbers
import os
import re
import warnings
from array import array
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from ctypes import POINTER, byref, c_char_p, c_size_t, c_void_p, string_at
from itertools import chain
from typing import Any

from . import _native
from ._board import Problem, address, blank_cells
from ._native import FREE, GOALS, LABELS, LETTERS, MAX_SIDE, Error, call, choice, library, whole

TEXT = (str, bytes, os.PathLike)
_CELL = re.compile(r"""[^\s,;:/|\[\](){}'"]+""")
_PLAIN_BOARD = re.compile("[0-9]{1,4}([ /][0-9]{1,4})+")
_PLAIN_MOVES = re.compile("[UDLR]*")


def _take_note(line: int, message: bytes, notes: list[str]) -> None:
    notes.append(f"line {line}: {message.decode(errors='replace')}")


_TAKE_NOTE = _native.Note(_take_note)


@contextmanager
def open_reader(text: Any, merging: bool = False, size: tuple[int, int] = (0, 0)) -> Iterator[c_void_p]:
    """The reader's notes on what it passed over become warnings."""
    if isinstance(text, os.PathLike):
        with open(text, "rb") as file:
            text = file.read()
    data = text.encode() if isinstance(text, str) else text
    reader = c_void_p(library.tilesolve_reader_from_text(merging, data, c_size_t(len(data))))
    if not reader:
        raise MemoryError
    notes: list[str] = []
    try:
        library.tilesolve_reader_set_size(reader, *size)
        library.tilesolve_reader_set_notes(reader, _TAKE_NOTE, ctypes.py_object(notes))
        yield reader
    finally:
        library.tilesolve_reader_free(reader)
    for note in notes:
        warnings.warn(note, stacklevel=3)


def copy_cells(board: _native.Board) -> array[int]:
    return array("I", string_at(board.cells, 4 * board.rows * board.cols))


def _copy_problem(read: _native.Problem, label: str | None) -> Problem:
    goal = copy_cells(read.goal) if read.goal.cells else None
    names = tuple(read.names[: read.name_count]) if read.name_count else ()
    return Problem(read.board.rows, read.board.cols, copy_cells(read.board), goal, names, label)


def _rows(board: Any) -> Any:
    """A flat board is square."""
    if not isinstance(board, (list, tuple)):
        if hasattr(board, "__array__"):
            board = (board if hasattr(board, "tolist") else board.__array__()).tolist()
        if not isinstance(board, Iterable) or isinstance(board, (dict, set, frozenset)):
            raise ValueError(f"a board is rows of cells, or text, not {board!r}")
        board = list(board)
    if not board:
        raise ValueError("the board is empty")
    if isinstance(board[0], TEXT) or not hasattr(board[0], "__len__"):
        side = math.isqrt(len(board))
        if side * side != len(board):
            raise ValueError(
                f"{len(board)} cells make no square: give the board as rows of cells, or as text"
            )
        return [board[start : start + side] for start in range(0, len(board), side)]
    cols = len(board[0])
    for number, row in enumerate(board, 1):
        if not hasattr(row, "__len__") or isinstance(row, str):
            raise ValueError(f"row {number} is {row!r}, not a row of cells")
        if len(row) != cols or not cols:
            raise ValueError(
                f"row {number} has {len(row)} cells" + (f", but row 1 has {cols}" if cols else "")
            )
    return board


def _numbers(rows: Any) -> array[int] | None:
    try:
        cells = array("I", list(chain.from_iterable(rows)))
    except (TypeError, OverflowError):
        return None
    return cells if max(cells) < FREE else None


def _cell_text(cell: object, row: int, col: int) -> str:
    if cell is None:
        return "0"
    if isinstance(cell, numbers.Real) and not cell < 0 and cell < FREE and cell % 1 == 0:
        return str(math.floor(cell))
    if isinstance(cell, str) and _CELL.fullmatch(cell):
        return cell
    raise ValueError(f"row {row}, column {col}: {cell!r} is not a tile")


def _as_text(board: Any) -> tuple[Any, tuple[int, int]]:
    """The text, and its size if that is known."""
    if isinstance(board, TEXT):
        return board, (0, 0)
    rows = _rows(board)
    lines = (" ".join(_cell_text(c, r, k) for k, c in enumerate(row, 1)) for r, row in enumerate(rows, 1))
    return "/".join(lines), (len(rows), len(rows[0]))


def is_named(goal: object) -> bool:
    return isinstance(goal, str) and re.fullmatch("[A-Za-z-]+", goal) is not None


def _named_goal(goal: object, rows: int, cols: int) -> array[int]:
    cells = blank_cells(rows * cols)
    call(library.tilesolve_make_goal, choice("goal", goal, GOALS), rows, cols, address(cells))
    return cells


@contextmanager
def _open_goal(goal: Any, size: tuple[int, int]) -> Iterator[tuple[c_void_p, _native.Problem]]:
    text, own_size = _as_text(goal)
    with open_reader(text, size=own_size if own_size[0] else size) as reader:
        read, error = POINTER(_native.Problem)(), Error()
        if library.tilesolve_read_goal(reader, byref(read), byref(error)):
            raise error.exception("goal: ")
        yield reader, read[0]


def _each_problem(reader: c_void_p, label: str | None) -> list[Problem]:
    if label is not None:
        library.tilesolve_reader_set_label(reader, choice("label", label, LABELS))
    problems: list[Problem] = []
    read = POINTER(_native.Problem)()
    while True:
        call(library.tilesolve_read_problem, reader, byref(read))
        if not read:
            return problems
        problems.append(_copy_problem(read[0], label))


def read_problems(boards: Any, goal: Any, label: str | None, merging: bool = False) -> list[Problem]:
    text, size = _as_text(boards)
    with open_reader(text, merging, size) as reader:
        if is_named(goal) and goal == "next":
            library.tilesolve_reader_set_goal_next(reader)
        elif is_named(goal):
            library.tilesolve_reader_set_goal(reader, choice("goal", goal, GOALS))
        elif goal is not None:
            with _open_goal(goal, size) as (goal_reader, _):
                library.tilesolve_reader_set_goal_from(reader, goal_reader)
                return _each_problem(reader, label)
        return _each_problem(reader, label)


def _numeric_problem(rows: int, cols: int, cells: array[int] | None, goal: Any) -> Problem | None:
    """None if the reader is needed."""
    if cells is None or goal is None:
        return None if cells is None else Problem(rows, cols, cells)
    if isinstance(goal, TEXT):
        return Problem(rows, cols, cells, _named_goal(goal, rows, cols)) if is_named(goal) else None
    goal = _rows(goal)
    goal_cells = _numbers(goal) if (len(goal), len(goal[0])) == (rows, cols) else None
    return None if goal_cells is None else Problem(rows, cols, cells, goal_cells)


def _plain_rows(text: str) -> list[list[int]] | None:
    """The rows of a permutation in the form that str(Board) writes. Opening a reader would cost 70 us."""
    if not _PLAIN_BOARD.fullmatch(text):
        return None
    rows = [list(map(int, row.split())) for row in text.split("/")]
    even = len(rows) > 1 and all(len(row) == len(rows[0]) > 1 for row in rows)
    return rows if even and sorted(chain(*rows)) == list(range(len(rows) * len(rows[0]))) else None


def read_problem(board: Any, goal: Any = None, label: str | None = None, merging: bool = False) -> Problem:
    if isinstance(board, str) and not merging:
        board = _plain_rows(board) or board
    if label is None and not isinstance(board, TEXT):
        board = _rows(board)
        if problem := _numeric_problem(len(board), len(board[0]), _numbers(board), goal):
            return problem
    problems = read_problems(board, goal, label, merging)
    if len(problems) != 1:
        raise ValueError(f"one board was expected, but the text has {len(problems)}")
    return problems[0]


def _array_run(boards: Any, goal: Any) -> Problem | None:
    """A numpy array of whole numbers as one run, with no Python object made for a board."""
    boards = boards.__array__()
    if boards.ndim == 2 and math.isqrt(boards.shape[1]) ** 2 == boards.shape[1]:
        boards = boards.reshape(len(boards), *[math.isqrt(boards.shape[1])] * 2)
    if boards.ndim != 3 or boards.dtype.kind not in "iu" or not boards.size:
        return None
    if boards.min() < 0 or boards.max() >= FREE:
        return None
    _, rows, cols = boards.shape
    return _numeric_problem(rows, cols, array("I", boards.astype("uint32", copy=False).tobytes()), goal)


def read_runs(boards: Any, goal: Any, label: str | None) -> list[Problem]:
    """Many boards, each checked, so that a bad one is found before any time is spent."""
    if isinstance(boards, TEXT):
        return _join(read_problems(boards, goal, label))
    run = _array_run(boards, goal) if hasattr(boards, "__array__") and label is None else None
    runs, index = [run] if run else _join(_each_board(boards, goal, label)), 0
    for run in runs:
        error = Error()
        good = library.tilesolve_python_check(byref(run.as_searched()), c_size_t(run.boards), byref(error))
        index += good
        if good < run.boards:
            raise error.exception(f"boards[{index}]: ")
    return runs


def _each_board(boards: Any, goal: Any, label: str | None) -> Iterator[Problem]:
    boards = boards.__array__().tolist() if hasattr(boards, "__array__") else boards
    if not isinstance(boards, Iterable):
        raise ValueError(f"boards were expected, not {boards!r}")
    for index, board in enumerate(boards):
        try:
            yield read_problem(board, goal, label)
        except ValueError as error:
            raise ValueError(f"boards[{index}]: {error}") from None


def _join(problems: Iterable[Problem]) -> list[Problem]:
    runs: list[Problem] = []
    for problem in problems:
        if runs and problem.label is None and runs[-1][:2] == problem[:2] and runs[-1][3:] == problem[3:]:
            runs[-1].cells.extend(problem.cells)
        else:
            runs.append(problem)
    return runs


def read_size(size: Any) -> tuple[int, int]:
    if isinstance(size, str) and re.fullmatch("[0-9]+([xX][0-9]+)?", size):
        size = [int(side) for side in size.lower().split("x")]
    sides = list(size) if isinstance(size, (list, tuple)) and 1 <= len(size) <= 2 else [size]
    return whole("a side", sides[0], 1, MAX_SIDE), whole("a side", sides[-1], 1, MAX_SIDE)


def read_solved(size: Any, goal: Any) -> Problem:
    """A goal, with a board that meets it."""
    rows, cols = read_size(size)
    if goal is None or is_named(goal):
        cells = _named_goal(goal or GOALS[0], rows, cols)
        return Problem(rows, cols, cells, cells)
    with _open_goal(goal, (rows, cols)) as (_, read):
        solved = _copy_problem(read, None)
    if (solved.rows, solved.cols) != (rows, cols):
        raise ValueError(f"the size is {rows}x{cols}, but the goal is {solved.rows}x{solved.cols}")
    return solved


class WrongMoves(ValueError):
    """Moves that are well written, but cannot be played."""


def read_moves(
    problem: Problem, moves: Any, letters: str, merging: bool = False, backward: bool = False
) -> bytes:
    """The letters U, D, L, R as the library takes them."""
    way = choice("letters", letters, LETTERS)
    if not isinstance(moves, str):
        if not isinstance(moves, Iterable) or isinstance(moves, bytes):
            raise ValueError(f"moves are a string, or a sequence of moves or tiles, not {moves!r}")
        moves = " ".join(map(str, moves))
    if not moves.strip() or (not way and _PLAIN_MOVES.fullmatch(moves)):
        return str(moves).strip().encode()
    with open_reader(" ".join(moves.split()), merging) as reader:
        answer, error = POINTER(c_char_p)(), Error()
        native = problem.as_written()
        if library.tilesolve_read_moves(reader, byref(native), way, backward, byref(answer), byref(error)):
            raise WrongMoves(error.text()) if error.code == _native.WRONG_MOVES else error.exception()
        if not answer or answer[0] is None:
            raise ValueError(f"there are no moves in {moves!r}")
        return bytes(answer[0])
