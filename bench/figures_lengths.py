"""Short solutions: mean moves on small boards for the time a board, on one thread."""

from statistics import mean

from boards import HAVE_DATA, SOURCE, solve, uniform
from measure import DATA, heading, row, skipped

ORDER = 2

# By seconds a board, then side.
TARGETS = {0.01: {5: 105, 7: 315, 10: 1080}, 1: {5: 104, 6: 179, 7: 288, 8: 445}}


def uniform_boards() -> None:
    for seconds, targets in TARGETS.items():
        for side, target in targets.items():
            solved = solve(uniform(side), seconds)
            measured = f"{solved.length:.1f} moves, {solved.run.megabytes:.0f} MB"
            met = solved.length <= target and solved.run.megabytes <= 256
            row(f"{side}x{side}, {seconds:g} s a board", measured, f"{target} moves, 256 MB", met)
    for seconds in TARGETS:
        late = max(solve(uniform(side), seconds).slowest for side in TARGETS[seconds]) - seconds
        allowed = max(0.001, seconds / 20)
        row(
            f"latest answer at {seconds:g} s",
            f"{late * 1e3:+.2f} ms",
            f"+{allowed * 1e3:g} ms",
            late <= allowed,
        )


def korf_felner() -> None:
    work = "Korf and Felner's 50, 1 s: moves above the optimal mean"
    if not HAVE_DATA:
        skipped(work)
        return
    boards = DATA / "optimal" / "korf-felner50.txt"
    optimal = mean(map(int, boards.with_suffix(".lengths").read_text().split()))
    excess = solve(boards.read_text(), 1).length - optimal
    row(work, f"{excess:.2f}", "0.5", excess <= 0.5)


def main() -> None:
    heading(f"Short solutions, on {SOURCE}")
    uniform_boards()
    korf_felner()
