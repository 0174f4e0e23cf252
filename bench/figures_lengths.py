"""Short solutions: mean moves for the time a board, on one thread."""

from statistics import mean

from boards import HAVE_DATA, SOURCE, shuffled, solve, uniform
from measure import DATA, heading, row, skipped

ORDER = 2

# By seconds a board, then side.
TARGETS = {0.01: {5: 105, 7: 315, 10: 1080}, 1: {5: 104, 6: 179, 7: 288, 8: 445, 10: 900, 16: 5000}}


def uniform_boards() -> None:
    for seconds, targets in TARGETS.items():
        for side, target in targets.items():
            solved = solve(uniform(side, 50 if side <= 10 else 10), seconds)
            measured = f"{solved.length:.1f} moves, {solved.run.megabytes:.0f} MB"
            met = solved.length <= target and solved.run.megabytes <= 256
            row(f"{side}x{side}, {seconds:g} s a board", measured, f"{target} moves, 256 MB", met)
    for seconds in TARGETS:
        late = max(solve(uniform(side), seconds).slowest for side in (5, 7, 10)) - seconds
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


def two_threads() -> None:
    runs = [solve(uniform(10, 10), 0.5, threads=threads) for threads in (1, 2)]
    alone, shared = (sum(answer["nodes"] for answer in solved.run.objects()) for solved in runs)
    lengths = f"{runs[1].length:.1f} against {runs[0].length:.1f}"
    row("10x10, 0.5 s: two threads against one", f"{shared / alone:.2f} times the nodes, {lengths}")


def giant() -> None:
    solved = solve(shuffled(100, 1, "spoj"), 1.9)
    run = solved.run
    met = solved.length < 1.6e6 and run.seconds <= 2 and run.megabytes <= 256
    measured = f"{solved.length:.0f}, {run.seconds:.2f} s, {run.megabytes:.0f} MB"
    row("100x100, whole process", measured, "1600000 moves, 2 s, 256 MB", met)


def main() -> None:
    heading(f"Short solutions, on {SOURCE}")
    uniform_boards()
    korf_felner()
    two_threads()
    giant()
