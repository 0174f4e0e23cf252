"""Boards read from drawn screens and photos, in fonts, themes and pictures that training never saw."""

import json
import os
import subprocess
import tempfile
from statistics import median
from typing import Any

from measure import COMMAND, ROOT, Run, heading, row, timed

LONG = True

PACKAGES = (
    "mate-backgrounds fonts-dejavu-core fonts-cantarell fonts-crosextra-carlito fonts-sil-charis fonts-tuffy"
)
FONTS = ":".join(
    f"/usr/share/fonts/{folder}"
    for folder in (
        "truetype/dejavu",
        "opentype/cantarell",
        "truetype/crosextra",
        "truetype/charis",
        "truetype/tuffy",
    )
)
PICTURES = "/usr/share/backgrounds/mate"
COUNTS = {
    "numbers": 200,
    "merge": 100,
    "picture": 100,
    "numbers-photo": 40,
    "merge-photo": 40,
    "picture-photo": 40,
}

# The reader was developed on the scenes of other seeds.
SEED = os.environ.get("SEED", "100")


def scenes(folder: str, kind: str) -> list[dict[str, Any]]:
    """Debian's Python has Pillow, and a process of its own keeps this one's memory out of the figures."""
    words = [
        "/usr/bin/python3",
        ROOT / "bench" / "screens.py",
        folder,
        kind,
        COUNTS[kind],
        SEED,
        FONTS,
        PICTURES,
    ]
    return [json.loads(line) for line in subprocess.check_output(list(map(str, words))).splitlines()]


def outcome(truth: dict[str, Any], run: Run) -> str:
    if not run.output:
        return "not found"
    (read,) = run.objects()
    first = {tile: alike[0] for alike in read.get("alike", []) for tile in alike}
    found, drawn = (
        [first.get(tile, tile) for tile in cells] for cells in (sum(read["cells"], []), truth["cells"])
    )
    if found == drawn and read["rows"] == truth["rows"]:
        return "right"
    return "wrong with doubts" if read["doubtful"] else "wrong in silence"


def measure(kind: str) -> None:
    with tempfile.TemporaryDirectory() as folder:
        truths = scenes(folder, kind)
        runs = [
            timed(COMMAND, "read", "--json", *each["options"], each["file"], allow=(0, 2)) for each in truths
        ]
    outcomes = [outcome(truth, run) for truth, run in zip(truths, runs, strict=True)]
    right, is_screen = outcomes.count("right"), not kind.endswith("photo")
    row(
        f"{kind}: wholly right",
        f"{right} of {len(runs)}",
        "98%" * is_screen,
        right >= 0.98 * len(runs) or not is_screen,
    )
    for fault in sorted(set(outcomes) - {"right"}):
        row(f"  {fault}", str(outcomes.count(fault)))
    seconds, peak = sorted(run.seconds for run in runs), max(run.megabytes for run in runs)
    slow = sum(each > 0.3 for each in seconds)
    row(
        "  seconds: median, most; over 0.3",
        f"{median(seconds):.2f}, {seconds[-1]:.2f}; {slow}",
        "0.3",
        not slow,
    )
    row("  most memory", f"{peak:.0f} MB", "200 MB", peak <= 200)


def main() -> None:
    subprocess.run([ROOT / "scripts" / "need", "python3-pil", *PACKAGES.split()], check=True)
    heading("Boards read from pictures, each in a new process")
    for kind in COUNTS:
        measure(kind)
