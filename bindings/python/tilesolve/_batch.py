"""Many boards at once. Threads take them in chunks, and results stay in C's form until asked for."""

from __future__ import annotations

import bisect
import ctypes
import itertools
import threading
from collections import deque
from collections.abc import Callable, Sequence
from contextlib import ExitStack
from typing import Any, TypeVar, overload

from . import _native
from ._answers import STATUSES, Answer, Estimate, Status, make_answer, make_estimate
from ._board import Problem
from ._native import call, library
from ._session import Session, Settings, borrow

# A chunk is large enough to pay for its call, and small enough that the threads end together.
_MOST_IN_CHUNK, _CHUNKS_A_THREAD = 2048, 32
_MOST_WORKERS = 64
_REPORT_SECONDS = 0.1

Item = TypeVar("Item")
Report = Callable[[int, int], object]


class _Batch(Sequence[Item]):
    _struct: Any

    def __init__(self, runs: list[Problem]) -> None:
        self._runs = runs
        self._starts = [0, *itertools.accumulate(run.boards for run in runs)]
        self._bytes = bytearray(len(self) * ctypes.sizeof(self._struct))

    def __len__(self) -> int:
        return self._starts[-1]

    @overload
    def __getitem__(self, index: int) -> Item: ...

    @overload
    def __getitem__(self, index: slice) -> list[Item]: ...

    def __getitem__(self, index: int | slice) -> Item | list[Item]:
        if isinstance(index, slice):
            return [self._item(each) for each in range(len(self))[index]]
        return self._item(range(len(self))[index])

    def __repr__(self) -> str:
        shown = [*map(repr, self[:3]), *["..."] * (len(self) > 3)]
        return f"<{len(self)} {type(self).__name__.lower()}: {', '.join(shown)}>"

    def _record(self, index: int) -> Any:
        return self._struct.from_buffer(self._bytes, index * ctypes.sizeof(self._struct))

    def _column(self, name: str, code: Any) -> list[Any]:
        values, field = memoryview(self._bytes).cast(code), getattr(self._struct, name)
        return list(values[field.offset // field.size :: ctypes.sizeof(self._struct) // field.size])

    def _item(self, index: int) -> Item:
        raise NotImplementedError

    def _compute(self, session: Session, chunk: Problem, start: int) -> None:
        raise NotImplementedError


class Answers(_Batch[Answer]):
    """A sequence of Answer. Its properties give one field of them all as a list, which is much quicker."""

    _struct = _native.Result

    def __init__(self, runs: list[Problem], metric: str) -> None:
        super().__init__(runs)
        self._metric, self._moves = metric, [""] * len(self)

    def _compute(self, session: Session, chunk: Problem, start: int) -> None:
        boards = ctypes.byref(chunk.as_searched()), ctypes.c_size_t(chunk.boards)
        call(library.tilesolve_python_solve, session.pointer, *boards, ctypes.byref(self._record(start)))
        lines = session.lines()
        self._moves[start : start + len(lines)] = lines

    def _item(self, index: int) -> Answer:
        run = bisect.bisect(self._starts, index) - 1
        within = index - self._starts[run]
        problem = self._runs[run].part(within, within + 1)
        return make_answer(self._record(index), self._moves[index], problem, self._metric)

    def _if_solvable(self, values: list[Any]) -> list[Any]:
        return [None if status == "unsolvable" else value for status, value in zip(self.status, values)]

    @property
    def status(self) -> list[Status]:
        return [STATUSES[status] for status in self._column("status", "i")]

    @property
    def moves(self) -> list[str | None]:
        return self._if_solvable(self._moves)

    @property
    def length(self) -> list[int | None]:
        return self._if_solvable(self._column("length", "Q"))

    @property
    def lower_bound(self) -> list[int | None]:
        return self._if_solvable(self._column("lower_bound", "Q"))


class Estimates(_Batch[Estimate]):
    """A sequence of Estimate. Its properties give one field of them all as a list, which is much quicker."""

    _struct = _native.Estimates

    def __init__(self, runs: list[Problem], tables: bool) -> None:
        super().__init__(runs)
        self._tables = bool(tables)

    def _compute(self, session: Session, chunk: Problem, start: int) -> None:
        boards = ctypes.byref(chunk.as_searched()), ctypes.c_size_t(chunk.boards), self._tables
        call(library.tilesolve_python_estimate, session.pointer, *boards, ctypes.byref(self._record(start)))

    def _item(self, index: int) -> Estimate:
        return make_estimate(self._record(index))

    @property
    def misplaced(self) -> list[int]:
        return self._column("misplaced", "Q")

    @property
    def manhattan(self) -> list[int]:
        return self._column("manhattan", "Q")

    @property
    def linear_conflict(self) -> list[int]:
        return self._column("linear_conflict", "Q")

    @property
    def lower_bound(self) -> list[int | None]:
        pairs = zip(self._column("solvable", "?"), self._column("lower_bound", "Q"))
        return [bound if solvable else None for solvable, bound in pairs]

    @property
    def network(self) -> list[float | None]:
        return [value if value >= 0 else None for value in self._column("network", "d")]


class _Work:
    """The chunks that are left, and the threads that take them. The calling thread only waits for signals."""

    def __init__(self, batch: _Batch[Any], sessions: list[Session]) -> None:
        self.batch, self.sessions = batch, sessions
        step = min(_MOST_IN_CHUNK, len(batch) // (len(sessions) * _CHUNKS_A_THREAD) + 1)
        self.chunks = deque(
            (run, start, within, within + step)
            for run, start in zip(batch._runs, batch._starts)
            for within in range(0, run.boards, step)
        )
        self.done = [0] * len(sessions)
        self.failure: BaseException | None = None

    def take_chunks(self, number: int, ended: threading.Event) -> None:
        session = self.sessions[number]
        try:
            while not session.native.stopped:
                try:
                    run, start, first, end = self.chunks.popleft()
                except IndexError:
                    return
                chunk = run.part(first, end)
                self.batch._compute(session, chunk, start + first)
                self.done[number] += chunk.boards
        except BaseException as failure:
            self.failure = self.failure or failure
            self.stop()
        finally:
            ended.set()

    def stop(self) -> None:
        for session in self.sessions:
            session.native.stopped = True

    def run(self, progress: Report | None) -> None:
        started = []
        try:
            for number in range(len(self.sessions)):
                ended = threading.Event()
                threading.Thread(target=self.take_chunks, args=(number, ended), daemon=True).start()
                started.append(ended)
            for ended in started:
                while not ended.wait(_REPORT_SECONDS):
                    if progress:
                        progress(sum(self.done), len(self.batch))
        finally:
            self.stop()
            for ended in started:
                ended.wait()
        if self.failure:
            raise self.failure
        if progress:
            progress(len(self.batch), len(self.batch))


def compute(batch: _Batch[Any], settings: Settings, progress: Report | None) -> None:
    threads = settings.thread_count()
    workers = max(1, min(threads, len(batch), _MOST_WORKERS))
    share = (settings.memory_cap() or library.tilesolve_default_memory()) // workers or 1
    sessions = [borrow(settings._replace(threads=threads // workers)) for _ in range(workers)]
    for session in sessions:
        session.native.polls = False
        session.share_memory(share)
    _Work(batch, sessions).run(progress)
    # After a failure they are dropped instead, since a second Ctrl-C could leave a thread still using one.
    with ExitStack() as stack:
        for session in sessions:
            stack.enter_context(session)
