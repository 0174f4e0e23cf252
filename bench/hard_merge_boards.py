"""Merge boards that are hard to prove: hard_merge_boards.py FAMILY ROWS COLS COUNT prints one a line.

All are nearly full, and their sum's top bit needs nearly every possible merge or is out of reach.
"""

import random
import sys
from collections.abc import Callable

Cells = list[int]
LEVELS = 16


def kept_apart(cells: Cells, cols: int, rng: random.Random) -> Cells:
    """Shuffles, and then swaps tiles away from equal neighbours."""
    rng.shuffle(cells)
    for _ in range(20):
        for cell, tile in enumerate(cells):
            if (cell % cols and tile == cells[cell - 1]) or (cell >= cols and tile == cells[cell - cols]):
                other = rng.randrange(len(cells))
                cells[cell], cells[other] = cells[other], tile
    return cells


def distinct(rows: int, cols: int, rng: random.Random) -> Cells:
    """One empty cell, and as few equal tiles as leave something to prove."""
    tiles = [2 << index % LEVELS for index in range(rows * cols - 2)]
    return kept_apart([0, 2, *tiles], cols, rng)


def exact(rows: int, cols: int, rng: random.Random) -> Cells:
    """One empty cell, and a sum that is a power of two: only a board of one tile reaches the bound."""
    count = rows * cols - 1
    tiles = [2**LEVELS] * 2 ** max(0, (count // LEVELS).bit_length())
    while len(tiles) < count:
        # Splitting a tile of the commonest size keeps equal tiles few.
        tile = max(sorted(set(tiles) - {2}), key=lambda size: tiles.count(size) + 2 * rng.random())
        tiles.remove(tile)
        tiles += [tile // 2] * 2
    return kept_apart([0, *tiles], cols, rng)


def checkered(rows: int, cols: int, rng: random.Random) -> Cells:
    """Two gaps, which often close up without breaking the pattern. The tiles then circle almost for ever."""
    cells = [2 if (cell // cols + cell % cols) % 2 else 2**LEVELS for cell in range(rows * cols)]
    for cell in rng.sample(range(len(cells)), 2):
        cells[cell] = 0
    return cells


FAMILIES: dict[str, Callable[[int, int, random.Random], Cells]] = {
    "distinct": distinct,
    "exact": exact,
    "checkered": checkered,
}


def hard_boards(family: str, rows: int, cols: int, count: int) -> str:
    rng = random.Random(f"{family} {rows} {cols}")
    lines = []
    for _ in range(count):
        cells = FAMILIES[family](rows, cols, rng)
        starts = range(0, len(cells), cols)
        lines.append("/".join(" ".join(map(str, cells[start : start + cols])) for start in starts) + "\n")
    return "".join(lines)


if __name__ == "__main__":
    if len(sys.argv) != 5 or sys.argv[1] not in FAMILIES:
        sys.exit(f"usage: hard_merge_boards.py {'|'.join(FAMILIES)} ROWS COLS COUNT")
    print(hard_boards(sys.argv[1], *map(int, sys.argv[2:])), end="")
