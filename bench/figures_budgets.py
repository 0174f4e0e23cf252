"""Whether more time gives shorter solutions, from a millisecond to ten minutes, under a memory cap."""

from concurrent.futures import ThreadPoolExecutor
from itertools import pairwise

from boards import SOURCE, Solved, solve, uniform
from measure import heading, row

LONG = True
TIMES = (0.001, 0.01, 0.1, 1, 10, 100, 600)
SIDES = (10, 16)
MEGABYTES = 256

# The cap is on tables and search. The program itself comes on top.
PROGRAM_MEGABYTES = 16


def every_budget(side: int) -> list[Solved]:
    return [solve(uniform(side, 1), seconds, "--memory", f"{MEGABYTES}M") for seconds in TIMES]


def main() -> None:
    heading(f"Moves at {', '.join(map(str, TIMES))} s, on the first of {SOURCE}, with --memory {MEGABYTES}M")
    with ThreadPoolExecutor() as pool:
        for side, runs in zip(SIDES, pool.map(every_budget, SIDES), strict=True):
            lengths = [run.length for run in runs]
            falls = all(later <= earlier for earlier, later in pairwise(lengths))
            row(f"{side}x{side}", " ".join(f"{length:.0f}" for length in lengths), " never longer", falls)
            peak, most = max(run.run.megabytes for run in runs), MEGABYTES + PROGRAM_MEGABYTES
            row("  most memory", f"{peak:.0f} MB", f"{most} MB", peak <= most)
