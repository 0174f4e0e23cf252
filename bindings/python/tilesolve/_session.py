"""Lends solvers to calls, and carries signals and callbacks between a search and Python.

A solver serves one call at a time. Between calls it waits in a pool with its tables and networks. That needs
no lock, so a callback may call the package again, and a forked child inherits only solvers that were idle.
"""

from __future__ import annotations

import functools
import math
import numbers
import os
import threading
import warnings
from collections.abc import Callable, Generator
from ctypes import addressof, byref, c_double, c_uint32, c_uint64, c_void_p, string_at
from typing import Any, NamedTuple

from . import _native
from ._answers import EVENTS, Progress
from ._native import METRICS, call, choice, decode, library, whole


class Settings(NamedTuple):
    time: float | None = None
    width: int | None = None
    optimal: bool = False
    metric: str = "single"
    threads: int | None = None
    memory: int | None = None
    checkpoint: str | os.PathLike[str] | None = None

    def thread_count(self) -> int:
        return _cores() if self.threads is None else whole("threads", self.threads) or _cores()

    def memory_cap(self) -> int:
        return 0 if self.memory is None else whole("memory in bytes", self.memory, 1, 2**64 - 1)

    def seconds(self) -> float:
        if self.time is None:
            return 0
        if not isinstance(self.time, numbers.Real) or not 0 < float(self.time) <= math.inf:
            raise ValueError(f"time must be a number of seconds above 0, not {self.time!r}")
        if self.width is not None:
            raise ValueError("give time or width, not both")
        return float(self.time)


@functools.cache
def _cores() -> int:
    return int(library.tilesolve_default_threads())


def _cache_directory() -> bytes | None:
    """The command's, so that the two share their tables."""
    if own := os.environb.get(b"TILESOLVE_CACHE"):
        return own
    if (shared := os.environb.get(b"XDG_CACHE_HOME", b"")).startswith(b"/"):
        return shared + b"/tilesolve"
    home = os.environb.get(b"HOME")
    return home + b"/.cache/tilesolve" if home else None


class _Listener:
    def __init__(self) -> None:
        self.progress: Callable[[Progress], object] | None = None
        self.stop: Callable[[], object] | None = None
        self.failure: BaseException | None = None

    def run(self, native: _native.Session) -> Generator[None, Any, None]:
        """The callback from C is this generator's send().

        ctypes prints and drops an exception that leaves a callback, and a function could be interrupted
        before it entered its `try`. A generator resumes inside it.
        """
        while True:
            try:
                while True:
                    event = yield
                    if event:
                        self.report(event[0])
                    if self.stop and self.stop():
                        native.stopped = True
            except GeneratorExit:
                return
            except BaseException as failure:
                native.stopped, self.failure = True, failure

    def report(self, at: _native.Progress) -> None:
        event, message = EVENTS[at.event], decode(at.message)
        if event == "warning":
            warnings.warn(str(message), RuntimeWarning, stacklevel=1)
        elif self.progress:
            counts = at.length, at.lower_bound, at.nodes
            self.progress(Progress(event, decode(at.moves), *counts, at.seconds, message, at.fraction))


class Session:
    """A solver. Leaving a `with` block returns it to the pool, and raises what stopped its search."""

    def __init__(self) -> None:
        self.native, self.listener = _native.Session(), _Listener()
        self.pointer, self._close = byref(self.native), library.tilesolve_python_close
        if not library.tilesolve_python_open(self.pointer):
            raise MemoryError
        self.solver = c_void_p(self.native.solver)
        # The view owns nothing, so that no cycle keeps a solver and its tables alive.
        listening = self.listener.run(_native.Session.from_address(addressof(self.native)))
        next(listening)
        self.native.listen = _native.Listen(listening.send)
        self.settings: Settings | None = None
        self.cache: bytes | None = None
        self.memory = 0

    def __del__(self) -> None:
        self._close(self.pointer)

    def __enter__(self) -> Session:
        return self

    def __exit__(self, *_: object) -> None:
        listener = self.listener
        failure = listener.failure
        listener.progress = listener.stop = listener.failure = None
        if len(_idle) < _cores():
            _idle.append(self)
        if failure:
            raise failure from None

    def configure(self, settings: Settings) -> None:
        solver, self.settings = self.solver, None
        width = 0 if settings.width is None else whole("width", settings.width, 1)
        checkpoint = None if settings.checkpoint is None else os.fsencode(settings.checkpoint)
        library.tilesolve_set_time(solver, c_double(settings.seconds()))
        library.tilesolve_set_width(solver, c_uint32(width))
        library.tilesolve_set_optimal(solver, bool(settings.optimal or checkpoint))
        library.tilesolve_set_metric(solver, choice("metric", settings.metric, METRICS))
        library.tilesolve_set_threads(solver, c_uint32(settings.thread_count()))
        self.memory = settings.memory_cap()
        library.tilesolve_set_memory(solver, c_uint64(self.memory))
        call(library.tilesolve_set_checkpoint, solver, checkpoint)
        self.settings = settings

    def share_memory(self, share: int) -> None:
        library.tilesolve_set_memory(self.solver, c_uint64(share))
        self.settings = None

    def lines(self) -> list[str]:
        return string_at(self.native.lines, self.native.length).decode().splitlines()


_idle: list[Session] = []
os.register_at_fork(after_in_child=_cores.cache_clear)


def borrow(
    settings: Settings,
    progress: Callable[[Progress], object] | None = None,
    stop: Callable[[], object] | None = None,
) -> Session:
    try:
        session = _idle.pop()
    except IndexError:
        session = Session()
    if settings != session.settings:
        # What a solver keeps from earlier calls may be past a new cap.
        if settings.memory_cap() not in (0, session.memory):
            session = Session()
        session.configure(settings)
    if (cache := _cache_directory()) != session.cache:
        call(library.tilesolve_set_cache, session.solver, cache)
        session.cache = cache
    native = session.native
    native.stopped, native.next_poll, native.wants_progress = False, 0, progress is not None
    native.polls = stop is not None or threading.get_ident() == threading.main_thread().ident
    session.listener.progress, session.listener.stop = progress, stop
    return session


def release() -> None:
    """Frees the tables and networks that are kept from one call to the next."""
    _idle.clear()
