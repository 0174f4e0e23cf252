"""Length for time at every size, each figure beside that of the last release."""

from collections.abc import Callable
from pathlib import Path
from statistics import mean, median

from boards import mean_manhattan, mixed_boards, replay, score, shuffled, solve, uniform
from measure import COMMAND, heading, row, timed
from released import RELEASE, released_command

ORDER = 2

# Side, seconds, boards, and the most moves for each unit of Manhattan distance.
UNIFORM = (
    *((side, 1, 5, 1.48) for side in (17, 20, 24)),
    *((side, 1, 3, 1.45) for side in (32, 50)),
    (100, 1, 2, 1.65),
    (100, 10, 1, 1.36),
)

# Side, length of the walk, and the most moves.
WALKS = ((20, 1000, 950), (50, 1000, 1400), (50, 10_000, 9500))

# None of these may be longer than in the release.
OTHERS = (
    *((size, ()) for size in ("2x20", "3x17", "3x100", "10x40", "17x60")),
    ("20", ("--goal", "snail")),
    ("20", ("--metric", "multi")),
)


def compare(
    work: str, measure: Callable[[Path], float], target: float | None, digits: int = 0, sign: int = 1
) -> None:
    """Lower is better, unless `sign` is -1. With no target, the release's figure is the one to meet."""
    command = released_command()
    ours, released = measure(COMMAND), measure(command) if command else None
    beside = "" if released is None else f" ({released:.{digits}f})"
    bar = released if target is None else target
    met = bar is None or sign * ours <= sign * bar
    row(work, f"{ours:.{digits}f}{beside}", "no longer" if target is None else f"{target:g}", met)


def length(boards: str, seconds: float, *options: object, per: float = 1) -> Callable[[Path], float]:
    return lambda command: solve(boards, seconds, *options, form="auto", command=command).length / per


def in_new_processes(side: int, seconds: float, target: int) -> None:
    boards = shuffled(side, 20, "auto").splitlines()
    taken = mean(solve(board, seconds, form="auto", command=COMMAND).seconds for board in boards)
    work = f"one {side}x{side} in {seconds * 1e3:g} ms (it takes {taken * 1e3:.2f})"
    compare(work, lambda command: mean(length(board, seconds)(command) for board in boards), target)


def spoj_score(command: Path) -> float:
    boards = mixed_boards()[1]
    answers = timed(command, "judge", "spoj-solving", stdin=boards).output
    replay(boards, answers, "spoj")
    return score(boards, answers)


def limits() -> None:
    runs = [
        (seconds, solve(shuffled(side, count, "auto"), seconds, form="auto", command=COMMAND))
        for side, seconds, count, _ in UNIFORM
    ]
    late = max(solved.slowest / seconds - 1 for seconds, solved in runs)
    row("latest answer among the uniform boards", f"{late:+.1%}", "+10%", late <= 0.1)
    peak = max(solved.run.megabytes for seconds, solved in runs if seconds == 1)
    row("most memory among those of 1 s", f"{peak:.0f} MB", "256 MB", peak <= 256)


def two_threads(side: int, width: int) -> None:
    """A width gives the same moves on any number of threads. Paired runs ride out a busy host."""
    boards = shuffled(side, 1, "auto")

    def seconds(threads: int) -> float:
        answers = timed(
            COMMAND, "solve", "--json", "--width", width, "--threads", threads, stdin=boards
        ).objects()
        return float(answers[0]["seconds"])

    gain = median(seconds(1) / seconds(2) for _ in range(9))
    row(
        f"{side}x{side} at width {width}: two threads against one",
        f"{gain:.2f} times as fast",
        "1.8",
        gain >= 1.8,
    )


def main() -> None:
    heading(f"Every size, on one thread (in brackets, release {RELEASE})")
    for side, seconds, count, ratio in UNIFORM:
        boards = shuffled(side, count, "auto")
        measure = length(boards, seconds, per=mean_manhattan(boards))
        compare(f"{side}x{side} in {seconds} s, times Manhattan", measure, ratio, 3)
    for side, walk, most in WALKS:
        compare(
            f"walk of {walk} on {side}x{side} in 1 s",
            length(shuffled(side, 6, "auto", "--walk", walk), 1),
            most,
        )
    for side, count, most in ((10, 50, 838), (16, 10, 3620)):
        compare(f"{side}x{side} in 1 s", length(uniform(side, count), 1), most, 1)
    compare("SPOJ score", spoj_score, 235, 1, sign=-1)
    in_new_processes(16, 0.01, 4800)
    in_new_processes(10, 0.001, 1250)
    for size, options in OTHERS:
        boards = shuffled(size, 4, "auto", *(options if "--goal" in options else ()))
        compare(
            f"{size if 'x' in size else f'{size}x{size}'} in 1 s {' '.join(options)}",
            length(boards, 1, *options),
            None,
        )
    limits()
    for side, width in ((10, 5000), (16, 1000), (32, 300), (100, 10)):
        two_threads(side, width)
