"""Proofs for alike tiles, labels and free cells. Those for walls are in figures_wall_proofs.py."""

import tempfile
from pathlib import Path
from statistics import median

from boards import shuffled
from measure import COMMAND, Run, heading, row, timed

ORDER = 4
SOLVE = (COMMAND, "solve", "--json", "--threads", 1)
EULER_244 = ("0 r b b/r r b b/r r b b/r r b b", "--goal", "0 b r b/b r b r/r b r b/b r b r")
LABELS = ("rows", "columns", "fringe")


def top_row(side: int) -> tuple[str, str]:
    asked = " ".join(str(tile + 1) for tile in range(side))
    return "--goal", "/".join([asked] + [" ".join("?" * side)] * (side - 1))


def proved(run: Run) -> int:
    return sum(one["status"] == "optimal" for one in run.objects())


def euler_244() -> None:
    runs = [timed(*SOLVE, "--all", *EULER_244) for _ in range(5)]
    if any([(one["status"], one["length"]) for one in run.objects()] != [("optimal", 32)] for run in runs):
        raise AssertionError("the problem has one shortest solution, of 32 moves")
    seconds = median(run.seconds for run in runs)
    row("Project Euler 244 with --all, empty cache", f"{seconds * 1e3:.0f} ms", "50 ms", seconds <= 0.05)


def warm_4x4(work: str, *options: str, count: int = 100) -> None:
    boards = shuffled(4, count, "side")
    with tempfile.TemporaryDirectory() as cache:
        cold, warm = (timed(*SOLVE, "--optimal", *options, stdin=boards, cache=Path(cache)) for _ in range(2))
    measured = f"{warm.seconds / count * 1e3:.2f} ms (cold {cold.seconds / count * 1e3:.1f})"
    row(f"4x4 {work}, a board", measured, "50 ms", proved(warm) == count and warm.seconds / count <= 0.05)


def top_row_5x5(count: int = 50) -> None:
    """Each board has a process and an empty cache of its own, so its second includes its tables."""
    lines = shuffled(5, count, "line").splitlines()
    options = ("--optimal", "--time", "1s", *top_row(5))
    runs = [timed(*SOLVE, *options, stdin=line, allow=(0, 3)) for line in lines]
    done = sum(map(proved, runs))
    measured = f"{done} of {count}, median {median(run.seconds for run in runs):.2f} s"
    row("5x5 top row in 1 s, empty cache", measured, "9 of 10", done >= 0.9 * count)


def main() -> None:
    heading("Proofs for alike tiles and free cells, one thread, whole process")
    euler_244()
    for label in LABELS:
        warm_4x4(f"--label {label}", "--label", label)
    warm_4x4("top row", *top_row(4))
    top_row_5x5()
