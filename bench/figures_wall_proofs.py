"""Proofs for every tenth board of Google's DevQuiz of 2011, most of which have walls."""

from statistics import median

from measure import COMMAND, DATA, heading, row, skipped, timed

LONG = True
WALLS = DATA / "walls"
TENTH = slice(9, None, 10)


def main() -> None:
    heading("Proofs for boards with walls, one thread")
    if not WALLS.is_dir():
        skipped("DevQuiz")
        return
    boards = (WALLS / "devquiz.txt").read_text().splitlines()[2:][TENTH]
    published = [int(word) for word in (WALLS / "best-known.txt").read_text().split()][TENTH]
    options = ("--optimal", "--time", "10s", "--threads", 1, "--json")
    run = timed(COMMAND, "solve", *options, stdin="\n".join(boards) + "\n", allow=(0, 3))
    answers = run.objects()
    if any(one["lower_bound"] > length for one, length in zip(answers, published, strict=True)):
        raise AssertionError("a proved bound is above a published length")
    proved = sum(one["status"] == "optimal" for one in answers)
    row(
        "every tenth board, proved in 10 s", f"{proved} of {len(boards)}", "95%", proved >= 0.95 * len(boards)
    )
    row("  the median search", f"{median(one['seconds'] for one in answers):.3f} s")
    row("  in all", f"{run.seconds:.0f} s, {run.megabytes:.0f} MB")
