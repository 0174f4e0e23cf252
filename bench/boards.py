"""Sliding boards for the benchmarks: the public ones if they are here, else seeded ones like them."""

import tempfile
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from statistics import mean

from measure import COMMAND, DATA, Run, timed

HAVE_DATA = DATA.is_dir()
SOURCE = "the public boards" if HAVE_DATA else "seeded uniform boards"


def shuffled(size: object, count: int, form: str, *options: object) -> str:
    seed = str(size).replace("x", "")
    return timed(
        COMMAND, "shuffle", size, "--count", count, "--seed", seed, "--format", form, *options
    ).output


def first_boards(path: Path, count: int) -> str:
    """From a file of square boards of one size in SPOJ's form."""
    numbers = path.read_text().split()
    count = min(count, int(numbers[0]))
    each = 1 + int(numbers[1]) ** 2
    boards = (" ".join(numbers[1 + i * each : 1 + (i + 1) * each]) for i in range(count))
    return f"{count}\n" + "\n".join(boards) + "\n"


def uniform(side: int, count: int = 50) -> str:
    public = DATA / "uniform" / f"{side}x{side}.txt"
    return first_boards(public, count) if public.exists() else shuffled(side, count, "spoj")


def mixed_boards() -> tuple[str, str]:
    public = DATA / "uniform" / "spoj-mixed.txt"
    if public.exists():
        return public.name, public.read_text()
    return "200 seeded boards", "200\n" + "".join(shuffled(side, 25, "side") for side in range(3, 11))


def mean_manhattan(boards: str, *options: object) -> float:
    return float(
        mean(
            each["manhattan"]
            for each in timed(COMMAND, "estimate", "--json", *options, stdin=boards).objects()
        )
    )


def replay(boards: str, answers: str, form: str) -> None:
    """Raises an error unless every answer solves its board."""
    with tempfile.NamedTemporaryFile("w") as moves:
        moves.write(answers)
        moves.flush()
        timed(COMMAND, "verify", "--format", form, "-", moves.name, stdin=boards)


def score(boards: str, answers: str) -> float:
    numbers, place, total = boards.split(), 1, 0.0
    for moves in answers.splitlines():
        side = int(numbers[place])
        place += 1 + side * side
        total += side**3 / (len(moves) + 1)
    return total


@dataclass
class Solved:
    length: float
    lower_bound: float
    seconds: float
    slowest: float
    run: Run


@cache
def solve(
    boards: str,
    seconds: float,
    *options: object,
    form: str = "spoj",
    threads: int = 1,
    command: Path = COMMAND,
) -> Solved:
    """Means over the boards. Benchmarks that ask for the same run share it."""
    effort = ("--time", f"{seconds * 1e6:.0f}us", "--threads", threads)
    run = timed(command, "solve", "--json", "--format", form, *effort, *options, stdin=boards)
    answers = run.objects()
    means = (mean(answer[field] for answer in answers) for field in ("length", "lower_bound", "seconds"))
    length, lower_bound, taken = means
    return Solved(length, lower_bound, taken, max(answer["seconds"] for answer in answers), run)
