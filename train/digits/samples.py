"""samples.py STRIPS_PROGRAM OUT.npz CELLS SEED FONT_FOLDER...: draws cells, and keeps the strips that the
library cuts from them, each with the number that it shows."""

import random
import struct
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

import numpy as np
from cells import Bounds, Cell, draw_cell, font_families

ROWS, WIDEST = 20, 112
STRIP = struct.Struct(f"5i{ROWS * WIDEST}s")
NO_NUMBER = -1
HALF_INK = 135


def shows_neighbour(width: int, values: bytes) -> bool:
    rows = np.frombuffer(values, np.uint8).reshape(ROWS, WIDEST)[3:-3]
    return bool(max(rows[:, :4].max(), rows[:, width - 4 : width].max()) > HALF_INK)


def truth_of(cell: Cell, found: Bounds, has_neighbour: bool) -> int | None:
    """None where the strip is too nearly right to be called wrong."""
    if not cell.bounds or not cell.number:
        return NO_NUMBER
    height = cell.bounds[3] - cell.bounds[1]
    error = max(abs(a - b) for a, b in zip(found, cell.bounds, strict=True))
    if error <= 1 + 0.15 * height:
        return int(cell.number) if height >= 6 else None
    left, top, right, bottom = (a - b for a, b in zip(found, cell.bounds, strict=True))
    is_framed = max(left, top, -right, -bottom) <= 0 and error < 0.6 * height
    # One digit of several can be told from a whole number only if the next one shows.
    is_part = found[3] - found[1] > 0.6 * height and max(-top, bottom, -left, right) <= 1 + 0.15 * height
    is_wrong = has_neighbour if is_part else not is_framed
    return NO_NUMBER if error > 1 + 0.35 * height and is_wrong else None


def strips_of(cell: Cell, cutter: subprocess.Popen[bytes]) -> Iterator[tuple[int, int, bytes]]:
    assert cutter.stdin and cutter.stdout
    cutter.stdin.write(struct.pack("3i", *cell.image.size, random.random() < 0.2) + cell.image.tobytes())
    cutter.stdin.flush()
    (count,) = struct.unpack("i", cutter.stdout.read(4))
    strips = STRIP.iter_unpack(cutter.stdout.read(count * STRIP.size))
    for nth, (left, top, right, bottom, width, values) in enumerate(strips):
        truth = truth_of(cell, (left, top, right, bottom), shows_neighbour(width, values))
        # Most strips are scraps, and those that rank first matter most.
        if truth is not None and (truth != NO_NUMBER or random.random() < (0.8 if nth == 0 else 0.16)):
            yield truth, width, values


def main(program: str, out: str, cells: str, seed: str, *folders: str) -> None:
    random.seed(int(seed))
    families = font_families([Path(folder) for folder in folders])
    with subprocess.Popen([program], stdin=subprocess.PIPE, stdout=subprocess.PIPE) as cutter:
        strips = [strip for _ in range(int(cells)) for strip in strips_of(draw_cell(families), cutter)]
    truths, widths, values = zip(*strips, strict=True)
    images = np.frombuffer(b"".join(values), np.uint8).reshape(-1, ROWS, WIDEST)
    np.savez(out, truths=truths, widths=widths, images=images)
    print(f"{len(strips)} strips, {truths.count(NO_NUMBER)} with no number, from {len(families)} families")


if __name__ == "__main__":
    main(*sys.argv[1:])
