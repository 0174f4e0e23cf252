"""Reviews of games played as a person would, a stream of estimates, and scrambles."""

import random
import tempfile
from collections import deque
from collections.abc import Iterator
from pathlib import Path

from measure import COMMAND, heading, row, timed

ORDER = 8
GAMES = 10


def steps(side: int, blank: int, fixed: set[int]) -> Iterator[tuple[str, int]]:
    for letter, down, right in ("U", -1, 0), ("D", 1, 0), ("L", 0, -1), ("R", 0, 1):
        line, column = blank // side + down, blank % side + right
        if 0 <= line < side and 0 <= column < side and line * side + column not in fixed:
            yield letter, line * side + column


def stages(side: int) -> list[list[int]]:
    """The homes that a person fills together: row by row, and the last two rows column by column."""
    homes: list[list[int]] = []
    for first in range(0, side * (side - 2), side):
        homes += [[first + column] for column in range(side - 2)] + [[first + side - 2, first + side - 1]]
    first = side * (side - 2)
    homes += [[first + column, first + side + column] for column in range(side - 2)]
    return [*homes, [first + side - 2, first + side - 1, first + 2 * side - 2]]


def place(side: int, cells: list[int], homes: list[int], fixed: set[int]) -> list[tuple[str, int]]:
    """The shortest way to bring these tiles home, with no thought for the others."""
    start = (cells.index(0), tuple(cells.index(home + 1) for home in homes))
    ways: dict[tuple[int, tuple[int, ...]], list[tuple[str, int]]] = {start: []}
    queue = deque([start])
    while list(queue[0][1]) != homes:
        blank, tiles = state = queue.popleft()
        for letter, to in steps(side, blank, fixed):
            after = (to, tuple(blank if tile == to else tile for tile in tiles))
            if after not in ways:
                ways[after] = [*ways[state], (letter, to)]
                queue.append(after)
    return ways[queue[0]]


def play(side: int, board: list[int], fumbles: float, chance: random.Random) -> str:
    """With chance `fumbles`, a move is a random one and the player has to think again."""
    cells, moves = board.copy(), ""
    fixed: set[int] = set()
    for homes in stages(side):
        plan = place(side, cells, homes, fixed)
        while plan:
            blank, fumbled = cells.index(0), chance.random() < fumbles
            letter, to = chance.choice(list(steps(side, blank, fixed))) if fumbled else plan.pop(0)
            cells[blank], cells[to] = cells[to], 0
            moves += letter
            plan = place(side, cells, homes, fixed) if fumbled else plan
        fixed.update(homes)
    return moves


def human_game(side: int, length: int, seed: int) -> tuple[str, str]:
    """A uniform board, and a solution within 3% of the length."""
    board = timed(COMMAND, "shuffle", side, "--seed", seed).output.strip()
    cells, chance = [int(word) for word in board.replace("/", " ").split()], random.Random(seed)
    while True:
        moves = play(side, cells, chance.uniform(0.2, 0.5), chance)
        if abs(len(moves) - length) <= 0.03 * length:
            return board, moves


def reviews(cache: Path, side: int, length: int, count: int, target: float) -> None:
    games = [human_game(side, length, seed) for seed in range(1, count + 1)]
    runs = [timed(COMMAND, "review", "--json", "--threads", 1, *game, cache=cache) for game in games]
    results = [run.objects()[0] for run in runs]
    losses = [loss["proved"] for result in results for loss in result["lost"]]
    proved = side > 4 or all(result["status"] == "optimal" for result in results)
    slowest = max(run.seconds for run in runs)
    row(
        f"review, slowest of {count} {side}x{side} games of {length} moves",
        f"{slowest:.2f} s, {sum(losses) / len(losses):.0%} proved",
        f"{target:g} s",
        slowest <= target and proved,
    )


def estimates(boards: Path, cache: Path | None) -> None:
    """The output is dropped, since reading 100 MB of it here would take one of the cores."""
    seconds = timed("sh", "-c", '"$0" estimate --json "$1" >/dev/null', COMMAND, boards, cache=cache).seconds
    work = f"estimate, a million 4x4 boards, {'warm' if cache else 'empty'} cache"
    row(work, f"{seconds:.2f} s", "3 s", seconds < 3)


def shuffles() -> None:
    for arguments in (
        "2x3 --distance 21 --count 1000",
        "3 --distance 31 --count 100",
        "4 --distance 10-50 --unique --count 1000",
        "10 --distance 150 --count 1000",
    ):
        seconds = timed(COMMAND, "shuffle", "--seed", 1, "--threads", 1, *arguments.split()).seconds
        row(f"shuffle {arguments}", f"{seconds:.2f} s")


def main() -> None:
    heading("Learning")
    shuffles()
    with tempfile.TemporaryDirectory() as scratch:
        cache, boards = Path(scratch) / "cache", Path(scratch) / "boards.txt"
        boards.write_text(timed(COMMAND, "shuffle", 4, "--seed", 1, "--count", 1_000_000).output)
        estimates(boards, None)
        timed(COMMAND, "tables", "build", 4, cache=cache)
        estimates(boards, cache)
        reviews(cache, 4, 200, GAMES, 1)
        reviews(cache, 5, 500, 1, 10)
