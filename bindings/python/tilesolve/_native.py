"""The C library's structs and functions, as ctypes sees them, and its errors as exceptions."""

from __future__ import annotations

import ctypes
import operator
import os
from ctypes import (
    POINTER,
    Structure,
    c_bool,
    c_char_p,
    c_double,
    c_int,
    c_int32,
    c_size_t,
    c_uint32,
    c_uint64,
    c_void_p,
)
from typing import Any

WALL, FREE = 2**32 - 1, 2**32 - 2
MAX_SIDE = 100
MAX_PICTURE_BYTES = 2**28
CENSUS_DEPTHS = 128
WRONG_MOVES = 5

# Each lists the values of one of the library's enums, in order.
GOALS = ("blank-last", "blank-first", "snail")
METRICS = ("single", "multi")
LABELS = ("rows", "columns", "fringe")
RULES = ("cascade", "classic")
GAMES = ("slide", "merge")
LETTERS = ("blank", "tile", "numbers")
STYLES = ("plain", "runs", "words")
FORMATS = ("auto", "grid", "line", "korf", "digits", "spoj", "uva", "side", "cells", "positions", "exponents")

EXCEPTIONS = {1: ValueError, 2: ValueError, 3: MemoryError, 4: OSError, 5: ValueError, 6: TimeoutError}


def _fields(**types: Any) -> list[tuple[str, Any]]:
    return list(types.items())


class Error(Structure):
    _fields_ = _fields(code=c_int, cell=c_int32, line=c_uint64, message=ctypes.c_char * 240)

    def text(self) -> str:
        place = f"line {self.line}: " if self.line > 1 else ""
        return f"{place}{self.message.decode(errors='replace')}"

    def exception(self, place: str = "") -> Exception:
        return EXCEPTIONS.get(self.code, RuntimeError)(place + self.text())


class Board(Structure):
    _fields_ = _fields(rows=c_int32, cols=c_int32, cells=c_void_p)


class Problem(Structure):
    _fields_ = _fields(board=Board, goal=Board, names=POINTER(c_char_p), name_count=c_uint32)


class Result(Structure):
    _fields_ = _fields(
        status=c_int, moves=c_char_p, length=c_uint64, lower_bound=c_uint64, nodes=c_uint64, seconds=c_double
    )


class Progress(Structure):
    _fields_ = _fields(
        event=c_int,
        moves=c_char_p,
        message=c_char_p,
        length=c_uint64,
        lower_bound=c_uint64,
        nodes=c_uint64,
        seconds=c_double,
        fraction=c_double,
    )


class MergeResult(Structure):
    _fields_ = _fields(
        status=c_int,
        fewest=c_bool,
        moves=c_char_p,
        length=c_uint64,
        value=c_uint64,
        upper_bound=c_uint64,
        nodes=c_uint64,
        seconds=c_double,
    )


class Loss(Structure):
    _fields_ = _fields(
        move=c_uint64,
        offset=c_uint64,
        played=c_char_p,
        better=c_char_p,
        line=c_char_p,
        cost=c_uint64,
        proved=c_bool,
    )


class Review(Structure):
    _fields_ = _fields(
        status=c_int,
        played=c_uint64,
        finish=c_char_p,
        length=c_uint64,
        moves=c_char_p,
        best=c_uint64,
        lower_bound=c_uint64,
        losses=POINTER(Loss),
        loss_count=c_size_t,
        unreviewed=c_uint64,
        seconds=c_double,
    )


class MergeReview(Structure):
    _fields_ = _fields(
        status=c_int,
        played=c_uint64,
        value=c_uint64,
        finish=c_char_p,
        reachable=c_uint64,
        moves=c_char_p,
        best=c_uint64,
        upper_bound=c_uint64,
        losses=POINTER(Loss),
        loss_count=c_size_t,
        seconds=c_double,
    )


class Estimates(Structure):
    _fields_ = _fields(
        solvable=c_bool,
        misplaced=c_uint64,
        manhattan=c_uint64,
        linear_conflict=c_uint64,
        lower_bound=c_uint64,
        from_tables=c_bool,
        network=c_double,
    )


class ScrambleRequest(Structure):
    _fields_ = _fields(
        kind=c_int, moves=c_uint32, most_moves=c_uint32, unique=c_bool, labelled=c_bool, label=c_int
    )


class PictureRequest(Structure):
    _fields_ = _fields(game=c_int, rows=c_int32, cols=c_int32, reference=c_void_p, corners=POINTER(c_double))


class Reading(Structure):
    _fields_ = _fields(
        board=Board, goal=Board, problem=Problem, doubtful=POINTER(c_bool), corners=c_double * 8
    )


Listen = ctypes.CFUNCTYPE(None, POINTER(Progress))
Note = ctypes.CFUNCTYPE(None, c_uint64, c_char_p, ctypes.py_object)


class Session(Structure):
    _fields_ = _fields(
        solver=c_void_p,
        listen=Listen,
        stopped=c_bool,
        polls=c_bool,
        wants_progress=c_bool,
        next_poll=c_double,
        lines=c_void_p,
        length=c_size_t,
        capacity=c_size_t,
        solutions_left=c_uint64,
        out_of_memory=c_bool,
    )


# ctypes releases the GIL for each call. With no types declared it passes an int as a C int, so every other
# argument is a ctypes object, bytes or None.
library = ctypes.CDLL(os.path.join(os.path.dirname(__file__), "libtilesolve-python.so"))
library.tilesolve_version.restype = c_char_p
library.tilesolve_default_memory.restype = c_uint64
library.tilesolve_count_moves.restype = c_uint64
library.tilesolve_reader_from_text.restype = c_void_p
library.tilesolve_write_styled_moves.restype = c_size_t
library.tilesolve_python_open.restype = c_bool
library.tilesolve_python_check.restype = c_size_t


def call(function: Any, *arguments: object) -> None:
    """Calls a function whose last argument is its error, and raises that."""
    error = Error()
    if function(*arguments, ctypes.byref(error)):
        raise error.exception()


def decode(text: bytes | None) -> str | None:
    return None if text is None else text.decode(errors="replace")


def choice(name: str, value: object, words: tuple[str, ...]) -> int:
    if value not in words:
        raise ValueError(f"{name} must be one of {', '.join(map(repr, words))}, not {value!r}")
    return words.index(value)


def whole(name: str, value: Any, least: int = 0, most: int = 2**32 - 1) -> int:
    """Checks the range, since ctypes would drop the high bits in silence."""
    if isinstance(value, bool) or not hasattr(value, "__index__") or not least <= value <= most:
        raise ValueError(f"{name} must be a whole number from {least} to {most}, not {value!r}")
    return operator.index(value)
