"""A board as the user sees it, and a problem as the library takes it."""

from __future__ import annotations

import os
from array import array
from collections.abc import Sequence
from ctypes import byref, c_char_p, c_void_p
from typing import Any, NamedTuple, Protocol, Union

from . import _native
from ._command import Drawn, draw
from ._native import FREE, LABELS, WALL, call, library


class ArrayLike(Protocol):
    def __array__(self) -> Any:
        """Converts to a numpy array."""


Cell = Union[int, str]
Text = Union[str, bytes, "os.PathLike[str]"]
BoardLike = Union[Text, Sequence[Sequence[Union[Cell, None]]], Sequence[Union[Cell, None]], ArrayLike]


class Board(tuple[tuple[Cell, ...], ...], Drawn):
    """Rows of cells: 0 is the blank, "=" a wall, and any other number or string a tile.

    It equals the same rows as lists, and str() gives the command's form, "1 2 3/4 0 6/7 5 8".
    """

    distance: int | None = None
    """The proved distance from the goal, on a board that shuffle() made for a distance."""

    def __str__(self) -> str:
        size = f"{len(self[0])}x1:" if len(self) == 1 else ""
        return size + "/".join(" ".join(map(str, row)) for row in self)

    def __repr__(self) -> str:
        return f"{type(self).__name__}({tuple(self)})"

    def __eq__(self, other: object) -> bool:
        return self.tolist() == other if isinstance(other, list) else super().__eq__(other)

    def __ne__(self, other: object) -> bool:
        return self.tolist() != other if isinstance(other, list) else super().__ne__(other)

    def __hash__(self) -> int:
        return super().__hash__()

    def tolist(self) -> list[list[Cell]]:
        """The rows as lists."""
        return [list(row) for row in self]

    def _draw(self, suffix: str, moving: bool) -> bytes:
        try:
            return draw(str(self), None, None, [], suffix)
        except ValueError:
            # Alike tiles need a goal, and the board is one.
            return draw(str(self), None, str(self), [], suffix)


class MergeBoard(Board):
    """A board of the merge game, in which 0 is an empty cell."""

    def _draw(self, suffix: str, moving: bool) -> bytes:
        return draw(str(self), None, None, ["--game", "merge"], suffix)


def address(cells: array[int]) -> c_void_p:
    return c_void_p(cells.buffer_info()[0])


def blank_cells(count: int) -> array[int]:
    return array("I", bytes(4 * count))


class Problem(NamedTuple):
    """One board, or a run of boards with one shape and goal. The cells are as written, before any label."""

    rows: int
    cols: int
    cells: array[int]
    goal: array[int] | None = None
    names: tuple[bytes | None, ...] = ()
    label: str | None = None

    @property
    def boards(self) -> int:
        return len(self.cells) // (self.rows * self.cols)

    def part(self, start: int, end: int) -> Problem:
        size = self.rows * self.cols
        return self._replace(cells=self.cells[start * size : end * size])

    def as_written(self) -> _native.Problem:
        """Valid while this problem lives."""
        native = _native.Problem((self.rows, self.cols, self.cells.buffer_info()[0]))
        if self.goal:
            native.goal = (self.rows, self.cols, self.goal.buffer_info()[0])
        if self.names:
            native.names = (c_char_p * len(self.names))(*self.names)
            native.name_count = len(self.names)
        return native

    def as_searched(self) -> _native.Problem:
        if self.label is None:
            return self.as_written()
        cells, goal = blank_cells(len(self.cells)), blank_cells(len(self.cells))
        label = LABELS.index(self.label)
        call(library.tilesolve_problem_label, byref(self.as_written()), label, address(cells), address(goal))
        native = Problem(self.rows, self.cols, cells, goal).as_written()
        native.owned_cells = cells, goal
        return native

    def cell(self, tile: int) -> Cell:
        if tile >= FREE:
            return "=" if tile == WALL else "?"
        name = self.names[tile] if tile < len(self.names) else None
        if name is None:
            return tile
        return int(name) if name.isdigit() and not name.startswith(b"0") else name.decode()

    def board(self, cells: array[int], merging: bool = False) -> Board:
        named = not merging and (self.names or max(cells) >= FREE)
        tiles = map(self.cell, cells) if named else iter(cells)
        return (MergeBoard if merging else Board)(zip(*[tiles] * self.cols))
