"""What the Python package costs beside the command and beside C. It needs `make wheel` and numpy."""

import sys
import tempfile
from pathlib import Path

from measure import BUILD, COMMAND, heading, row, skipped, timed

ORDER = 8
BOARDS, REPEATS = 100_000, 5
# Only CSV goes through the library's reader, so only there does the time in C include that.
FORMS = {
    "lists": [[1, 2, 3], [4, 0, 6], [7, 5, 8]],
    "one line": "1 2 3/4 0 6/7 5 8",
    "CSV": "1,2,3\n4,0,6\n7,5,8",
}

# Each timing has a new process, as the command does. The answers are read out as lists.
BATCH = """
import numpy, sys, tilesolve, time
boards = numpy.array(open(sys.argv[1]).read().replace("/", " ").split(), dtype=int).reshape(-1, 3, 3)
start = time.perf_counter()
result = tilesolve.{call}
[getattr(result, field) for field in {fields}]
print(time.perf_counter() - start)
"""
ONE_CALL = """
import tilesolve, timeit
print(timeit.timeit(lambda: tilesolve.solve({board!r}), number=5000) / 5000)
"""
CTRL_C = """
import os, signal, threading, tilesolve, time
signal.signal(signal.SIGINT, signal.default_int_handler)
start = time.perf_counter()
threading.Timer(0.3, os.kill, (os.getpid(), signal.SIGINT)).start()
try:
    tilesolve.solve(tilesolve.shuffle(10, seed=1), time=60)
except KeyboardInterrupt:
    print(time.perf_counter() - start - 0.3)
"""


def printed(*command: object) -> list[float]:
    return [float(timed(*command).output) for _ in range(REPEATS)]


def batch(python: Path, boards: Path, call: str, fields: list[str], *arguments: str) -> None:
    ours = min(printed(python, "-c", BATCH.format(call=call, fields=fields), boards))
    words = "sh", "-c", '"$@" >/dev/null', "sh", COMMAND, *arguments, boards
    command = min(timed(*words).seconds for _ in range(REPEATS))
    measured = f"{ours:.3f} s, {ours / command:.2f} x {command:.3f} s"
    row(f"{call}, {BOARDS:,} 3x3 boards", measured, "1.2 x the command", ours <= 1.2 * command)


def single_calls(python: Path) -> None:
    for form, board in FORMS.items():
        in_c = min(printed(BUILD / "bench_python_call", *[board] * (form == "CSV")))
        more = 1e6 * (min(printed(python, "-c", ONE_CALL.format(board=board))) - in_c)
        row(
            f"solve, an easy board as {form}",
            f"C's {1e6 * in_c:.1f} + {more:.1f} us",
            "C's + 50 us",
            more < 50,
        )
    row(
        f"Ctrl-C in a 10x10 search, slowest of {REPEATS}",
        f"{1e3 * max(printed(python, '-c', CTRL_C)):.0f} ms",
    )


def main() -> None:
    heading("Python")
    wheels = sorted(BUILD.glob("dist/tilesolve-*.whl"))
    # The system's numpy is not seen by a Python from elsewhere.
    candidates = [name for name in (sys.executable, "/usr/bin/python3") if Path(name).exists()]
    probe = "import importlib.util as u; print('yes' * bool(u.find_spec('numpy')))"
    with_numpy = [name for name in candidates if "yes" in timed(name, "-c", probe).output]
    if not wheels or not with_numpy:
        skipped("the package", "needs `make wheel` and numpy")
        return
    with tempfile.TemporaryDirectory() as scratch:
        python, boards = Path(scratch, "bin/python"), Path(scratch, "boards.txt")
        timed(with_numpy[0], "-m", "venv", "--system-site-packages", "--without-pip", scratch)
        timed(python, "-m", "pip", "install", "--quiet", "--ignore-installed", wheels[-1])
        boards.write_text(timed(COMMAND, "shuffle", 3, "--seed", 1, "--count", BOARDS).output)
        batch(python, boards, "solve_many(boards, optimal=True)", ["moves", "length"], "solve", "--optimal")
        batch(python, boards, "estimate(boards)", ["manhattan", "lower_bound"], "estimate")
        single_calls(python)
