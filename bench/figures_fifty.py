"""How many of Korf and Felner's 50 boards one thread proves in 20 minutes of processor time, tables ready.

Every board gets a short start. After that, turns go to the board whose own progress suggests the least work
left, and it resumes from its checkpoint. The published lengths only check the answers.
"""

import os
import tempfile
from pathlib import Path
from typing import Any

from figures_proofs import OPTIMAL, published
from measure import COMMAND, heading, row, skipped, timed

LONG = True
BUDGET_SECONDS = 20 * 60
START_NODES = 5e6
SHORTEST_TURN_SECONDS = 2.0
LONGEST_TURN_SECONDS = 40.0
GROWTH_A_ROUND = 7


def work_left(progress: dict[str, Any]) -> float:
    if progress["nodes"] < START_NODES:
        return 0
    return float(progress["nodes"] * GROWTH_A_ROUND ** ((progress["length"] - progress["lower_bound"]) / 2))


def prove_within_budget(boards: list[tuple[str, int]], cache: Path, checkpoints: Path) -> list[int]:
    unproved: dict[int, dict[str, Any]] = {}
    turns = dict.fromkeys(range(len(boards)), SHORTEST_TURN_SECONDS)
    proved: list[int] = []
    spent = 0.0
    while turns and spent < BUDGET_SECONDS:
        index = min(turns, key=lambda one: work_left(unproved[one]) if one in unproved else 0)
        line, length = boards[index]
        options = ("--threads", 1, "--time", f"{turns[index]}s", "--checkpoint", checkpoints / str(index))
        run = timed(COMMAND, "solve", "--optimal", "--json", *options, line, cache=cache, allow=(0, 3))
        spent += run.processor_seconds
        (answer,) = run.objects()
        if not answer["lower_bound"] <= length <= answer["length"]:
            raise AssertionError(f"board {index + 1} contradicts its published length")
        unproved[index] = answer
        if answer["nodes"] >= START_NODES:
            turns[index] = min(4 * turns[index], LONGEST_TURN_SECONDS)
        if answer["status"] == "optimal" and spent <= BUDGET_SECONDS:
            del turns[index]
            proved.append(index + 1)
            row(
                f"  board {index + 1}: {length} moves, {answer['nodes'] / 1e6:.0f} M nodes",
                f"after {spent:.0f} s",
            )
    return proved


def main() -> None:
    heading("Korf and Felner's 50")
    if not OPTIMAL.is_dir():
        skipped("proved in 20 minutes")
        return
    with tempfile.TemporaryDirectory() as scratch:
        cache = Path(os.environ.get("TILESOLVE_CACHE", scratch))
        timed(COMMAND, "tables", "build", 5, cache=cache)
        proved = prove_within_budget(published("korf-felner50"), cache, Path(scratch))
    row("proved in 20 minutes, one thread", f"{len(proved)} of 50")
