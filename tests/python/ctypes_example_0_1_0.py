#!/usr/bin/env python3
"""Calls the shared library through ctypes: solve.py '1 2 3/4 0 6/7 5 8'

Before `make install`, set LD_LIBRARY_PATH to the build directory.
"""

import ctypes
import sys
from ctypes import POINTER, byref, c_char_p, c_double, c_int, c_int32, c_uint32, c_uint64, c_void_p


class Board(ctypes.Structure):
    _fields_ = [("rows", c_int32), ("cols", c_int32), ("cells", POINTER(c_uint32))]


class Result(ctypes.Structure):
    _fields_ = [
        ("status", c_int),
        ("moves", c_char_p),
        ("length", c_uint64),
        ("lower_bound", c_uint64),
        ("nodes", c_uint64),
        ("seconds", c_double),
    ]


class Error(ctypes.Structure):
    _fields_ = [("code", c_int), ("cell", c_int32), ("line", c_uint64), ("message", ctypes.c_char * 240)]


library = ctypes.CDLL("libtilesolve.so.0")
library.tilesolve_new.restype = c_void_p
library.tilesolve_free.argtypes = [c_void_p]
library.tilesolve_set_time.argtypes = [c_void_p, c_double]
library.tilesolve_solve.argtypes = [c_void_p, POINTER(Board), POINTER(Board), c_void_p, POINTER(Error)]


def solve(grid: list[list[int]], seconds: float = 0.1) -> str | None:
    """The way the blank goes, or None if the board is unsolvable."""
    if any(len(row) != len(grid[0]) for row in grid):
        raise ValueError("the rows differ in length")
    cells = [tile for row in grid for tile in row]
    board = Board(len(grid), len(grid[0]), (c_uint32 * len(cells))(*cells))
    result, error = POINTER(Result)(), Error()
    solver = library.tilesolve_new()
    if not solver:
        raise MemoryError
    try:
        library.tilesolve_set_time(solver, seconds)
        if library.tilesolve_solve(solver, byref(board), None, byref(result), byref(error)):
            raise ValueError(error.message.decode())
        moves: bytes | None = result.contents.moves
        return None if moves is None else moves.decode()
    finally:
        library.tilesolve_free(solver)


if __name__ == "__main__":
    text = sys.argv[1] if len(sys.argv) > 1 else "1 2 3/4 0 6/7 5 8"
    answer = solve([[int(tile) for tile in row.split()] for row in text.split("/")])
    print("unsolvable" if answer is None else answer)
