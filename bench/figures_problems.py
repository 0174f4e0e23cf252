"""Short solutions with alike tiles, free cells and walls."""

import random
from statistics import mean

from boards import shuffled, solve
from measure import COMMAND, DATA, heading, row, skipped, timed

ORDER = 3
BOARDS = {10: 5, 20: 3, 30: 2, 100: 1}


def written(cells: list[str], side: int) -> str:
    return "/".join(" ".join(cells[start : start + side]) for start in range(0, len(cells), side))


def is_even(tiles: list[int]) -> bool:
    seen, cycles = set(), 0
    for tile in tiles:
        cycles += tile not in seen
        while tile not in seen:
            seen.add(tile)
            tile = tiles[tile - 1]
    return (len(tiles) - cycles) % 2 == 0


def nearest_in_rows(board: str, side: int) -> str:
    """The plain board whose homes, within each row, are the nearest: they keep the order of the columns."""
    tiles = [int(word) or side * side for word in board.replace("/", " ").split()]
    blank = tiles.index(side * side)
    cells = sorted(
        range(len(tiles)), key=lambda cell: ((tiles[cell] - 1) // side, cell == blank, cell % side)
    )
    for home, cell in enumerate(cells):
        tiles[cell] = home + 1
    if is_even(tiles) != ((blank // side + blank % side) % 2 == 0):
        tiles[cells[0]], tiles[cells[1]] = 2, 1
    return written([str(tile % len(tiles)) for tile in tiles], side) + "\n"


def rows_label(side: int) -> None:
    boards = shuffled(side, BOARDS[side], "auto")
    length = solve(boards, 1, "--label", "rows", form="auto").length
    nearest = "".join(nearest_in_rows(board, side) for board in boards.splitlines())
    ratio = length / solve(nearest, 1, form="auto").length
    row(
        f"{side}x{side} under rows, over the nearest assignment",
        f"{length:.0f}, {ratio:.3f}",
        "1",
        ratio <= 1,
    )
    if side == 10:
        ratio = length / solve(boards, 1, form="auto").length
        row("the same, over the full solution", f"{ratio:.3f}", "0.75", ratio <= 0.75)


def goal_of(kind: str, side: int, draw: random.Random) -> list[str]:
    numbers = [str(tile) for tile in range(1, side * side)]
    if kind == "two colours":
        numbers = [draw.choice("ab") for _ in numbers]
    if kind == "walls":
        numbers = ["=" if draw.random() < 0.1 else tile for tile in numbers]
    return [*numbers, "0"]


def seeded(kind: str, side: int) -> None:
    draw, pairs = random.Random(side), ""
    for _ in range(BOARDS[side]):
        goal = goal_of(kind, side, draw)
        pairs += shuffled(side, 1, "auto", "--goal", written(goal, side))
        if kind == "top row":
            goal[side:] = "?" * (len(goal) - side)
        pairs += written(goal, side) + "\n"
    solved = solve(pairs, 1, "--goal", "next", form="auto")
    measured = f"{solved.length:.0f}, bound {solved.lower_bound:.0f}"
    row(f"{side}x{side}, {kind} (slowest {solved.slowest:.3f} s)", measured)


def devquiz(every: int) -> None:
    work = f"DevQuiz, one board in {every}, 0.1 s each"
    if not (DATA / "walls").is_dir():
        skipped(work)
        return
    boards = (DATA / "walls" / "devquiz.txt").read_text().split("\n", 2)[2].split()[::every]
    known = [int(word) for word in (DATA / "walls" / "best-known.txt").read_text().split()[::every]]
    effort = ("--time", "100ms", "--threads", 1)
    answers = timed(COMMAND, "solve", "--json", *effort, stdin="\n".join(boards) + "\n").objects()
    gains = [best - answer["length"] for best, answer in zip(known, answers, strict=True)]
    row(work, f"{sum(known) - sum(gains)} moves", f"under {sum(known)}", sum(gains) > 0)
    row("boards shorter, and longer", f"{sum(gain > 0 for gain in gains)}, {sum(gain < 0 for gain in gains)}")
    seconds = [answer["seconds"] for answer in answers]
    row("seconds, mean and slowest", f"{mean(seconds):.3f}, {max(seconds):.3f}")


def main() -> None:
    heading("Alike tiles, free cells and walls: mean moves in 1 s a seeded board")
    for side in (10, 30, 100):
        rows_label(side)
    for kind, sides in (("two colours", (10, 100)), ("top row", (10, 100)), ("walls", (10, 20, 30))):
        for side in sides:
            seeded(kind, side)
    devquiz(10)
