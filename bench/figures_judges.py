"""The three judges, start-up and memory: whole processes on one thread, with no cached table."""

from statistics import median

from boards import HAVE_DATA, first_boards, mixed_boards, replay, score, shuffled
from measure import COMMAND, DATA, Run, heading, row, skipped, timed

ORDER = 1


def spoj(work: str, boards: str, least: int = 0) -> Run:
    run = timed(COMMAND, "judge", "spoj-solving", stdin=boards)
    replay(boards, run.output, "spoj")
    points = score(boards, run.output)
    valid = max(map(len, run.output.splitlines())) <= 10_000
    target = f"score {least}, 1 s" if least else "all valid, 1 s"
    row(
        work,
        f"score {points:.1f}, {run.seconds:.3f} s",
        target,
        valid and points >= least and run.seconds <= 1,
    )
    return run


def korf() -> list[Run]:
    work = "judge uva10181, Korf's 100"
    if not HAVE_DATA:
        skipped(work)
        return []
    lines = first_boards(DATA / "optimal" / "korf100.txt", 100).splitlines()
    boards = "100\n" + "\n".join(line.removeprefix("4 ") for line in lines[1:])
    run = timed(COMMAND, "judge", "uva10181", stdin=boards)
    replay(boards, run.output, "uva")
    total = sum(map(len, run.output.splitlines()))
    row(work, f"{total} moves, {run.seconds:.2f} s", "5305 moves, 3 s", total == 5305 and run.seconds <= 3)
    return [run]


def main() -> None:
    heading("Judges")
    name, boards = mixed_boards()
    runs = [spoj(f"judge spoj-solving, {name}", boards, 216)]
    runs += [
        spoj(f"judge spoj-solving, 200 of {side}x{side}", shuffled(side, 200, "spoj")) for side in (10, 4)
    ]
    runs += korf()
    start_up = median(timed(COMMAND, "solve", "8 6 7/2 5 4/3 0 1").seconds for _ in range(21))
    row("start-up to the answer, a hardest 3x3 board", f"{start_up * 1e3:.1f} ms", "10 ms", start_up <= 0.01)
    peak = max(run.megabytes for run in runs)
    row("most memory among these", f"{peak:.0f} MB", "256 MB", peak <= 256)
