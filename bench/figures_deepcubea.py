"""DeepCubeA's test boards, against the lengths in its own logs."""

import csv
from statistics import mean

from boards import HAVE_DATA, first_boards, solve
from measure import DATA, heading, row, skipped

LONG = True
COUNT = 100


def main() -> None:
    heading(f"DeepCubeA's first {COUNT} boards, 2 s a board on two threads")
    for size in ("6x6", "7x7"):
        if not HAVE_DATA:
            skipped(size)
            continue
        boards = DATA / "large" / f"deepcubea-{size}.txt"
        log = list(csv.DictReader(boards.with_suffix(".tsv").read_text().splitlines(), delimiter="\t"))
        theirs = mean(int(entry["deepcubea_length"]) for entry in log[:COUNT])
        ours = solve(first_boards(boards, COUNT), 2, threads=2).length
        row(size, f"{ours:.2f} moves", f"{theirs:.2f}", ours <= theirs)
