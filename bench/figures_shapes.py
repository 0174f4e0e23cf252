"""Other shapes, goals and metrics, beside square boards with the usual goal."""

from statistics import mean

from boards import mean_manhattan, shuffled, solve
from measure import heading, row

ORDER = 3
SECONDS = 0.1


def over_manhattan(size: str, goal: str) -> None:
    boards = shuffled(size, 20, "auto", "--goal", goal)
    length = solve(boards, SECONDS, "--goal", goal, form="auto").length
    row(
        f"{size}, {goal}",
        f"{length:.1f} moves, {length / mean_manhattan(boards, '--goal', goal):.3f} x Manhattan",
    )


def slides(side: int) -> None:
    boards = shuffled(side, 10, "spoj")
    singles = [answer["moves"] for answer in solve(boards, SECONDS).run.objects()]
    recounted = mean(1 + sum(a != b for a, b in zip(moves, moves[1:], strict=False)) for moves in singles)
    direct = solve(boards, SECONDS, "--metric", "multi").length
    row(f"{side}x{side}, multi-tile metric", f"{direct:.1f} slides ({recounted:.1f} by recounting)")


def main() -> None:
    heading(f"Shapes, goals and metrics, {SECONDS} s a seeded board")
    for size in ("6x6", "4x10", "7x7", "6x8", "10x10"):
        over_manhattan(size, "blank-last")
    for size in ("7x7", "10x10"):
        over_manhattan(size, "snail")
    for side in (6, 10, 20):
        slides(side)
