"""The board in a screenshot or a photo."""

from __future__ import annotations

import os
import warnings
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from ctypes import POINTER, byref, c_double, c_size_t, c_void_p
from typing import Any, NamedTuple

from . import _native
from ._board import Board, Problem
from ._native import GAMES, call, choice, library, whole
from ._reading import copy_cells, read_size


class Reading(NamedTuple):
    """What read_picture() found. solve(reading.board, goal=reading.goal) solves it."""

    board: Board
    """Tiles that look alike share the least of their numbers."""
    goal: Board | None
    """None in the merge game."""
    doubtful: list[tuple[int, int]]
    """The row and column, from 0, of each cell that may be misread."""
    corners: list[tuple[float, float]]
    """Of the board, in pixels, clockwise from its top left."""


@contextmanager
def _open_picture(source: Any) -> Iterator[c_void_p]:
    picture = c_void_p()
    if isinstance(source, (str, os.PathLike)):
        with open(source, "rb") as file:
            source = file.read(_native.MAX_PICTURE_BYTES + 1)
    if isinstance(source, (bytes, bytearray, memoryview)):
        data = bytes(source)
        call(library.tilesolve_picture_decode, data, c_size_t(len(data)), byref(picture))
    elif hasattr(source, "convert"):
        width, height = (whole("a picture's side", side, 1, 2**31 - 1) for side in source.size)
        call(
            library.tilesolve_picture_from_pixels,
            source.convert("RGBA").tobytes(),
            width,
            height,
            byref(picture),
        )
    elif source is not None:
        raise ValueError(
            f"a picture is a path, a file's bytes or a Pillow image, not {type(source).__name__}"
        )
    try:
        yield picture
    finally:
        library.tilesolve_picture_free(picture)


def _corner_numbers(corners: Sequence[Sequence[float]]) -> Any:
    try:
        (x0, y0), (x1, y1), (x2, y2), (x3, y3) = corners
        return (c_double * 8)(x0, y0, x1, y1, x2, y2, x3, y3)
    except (TypeError, ValueError):
        raise ValueError(f"corners are four pairs of x and y, not {corners!r}") from None


def _copy_reading(found: _native.Reading, merging: bool) -> Reading:
    rows, cols = found.board.rows, found.board.cols
    problem = Problem(rows, cols, copy_cells(found.problem.board))
    return Reading(
        problem.board(problem.cells, merging),
        None if merging else problem.board(copy_cells(found.problem.goal)),
        [divmod(cell, cols) for cell in range(rows * cols) if found.doubtful[cell]],
        list(zip(found.corners[::2], found.corners[1::2])),
    )


def read_picture(
    picture: Any,
    *,
    game: str = "slide",
    size: int | str | tuple[int, int] | None = None,
    reference: Any = None,
    corners: Sequence[Sequence[float]] | None = None,
) -> Reading:
    """Finds a board of 3 to 10 rows and columns in a picture, and reads it.

    A picture is the path or the bytes of a PNG or JPEG file, or a Pillow image. `reference` is the whole
    picture that a picture puzzle is cut from. `size` and `corners` help where the board is not found.
    Doubtful cells are named in a warning, and a picture with no board raises ValueError.
    """
    if picture is None:
        raise ValueError("the picture is None")
    request = _native.PictureRequest(choice("game", game, GAMES), *(read_size(size) if size else (0, 0)))
    request.corners = None if corners is None else _corner_numbers(corners)
    found = POINTER(_native.Reading)()
    with _open_picture(picture) as opened, _open_picture(reference) as request.reference:
        call(library.tilesolve_read_picture, opened, byref(request), byref(found))
        reading = _copy_reading(found[0], game == "merge")
    if reading.doubtful:
        places = "; ".join(f"row {row + 1}, column {col + 1}" for row, col in reading.doubtful)
        warnings.warn(f"these cells are doubtful: {places}", stacklevel=2)
    return reading
