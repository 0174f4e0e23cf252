"""The web page: its first load, its first solution, and its speed beside the command's."""

import json
import os
import subprocess
from itertools import groupby
from statistics import median
from typing import Any

from measure import BUILD, ROOT, heading, row, skipped


def measure_page() -> list[dict[str, Any]]:
    output = subprocess.check_output(
        ["npm", "--prefix", ROOT / "web", "--silent", "run", "bench"],
        env={**os.environ, "TILESOLVE_BUILD": str(BUILD)},
        text=True,
    )
    return [json.loads(line) for line in output.splitlines() if line.startswith("{")]


def show_load(figure: dict[str, Any]) -> None:
    kilobytes = figure["bytes"] / 1000
    row("first load, gzip", f"{kilobytes:.0f} KB", "500 KB", kilobytes <= 500)


def show_waits(work: str, visits: list[dict[str, Any]]) -> None:
    waits = [visit["milliseconds"] for visit in visits]
    tiles = median(visit["tiles"] for visit in visits)
    measured = f"{median(waits):.0f} ms ({min(waits):.0f} to {max(waits):.0f}), tiles {tiles:.0f} ms"
    row(f"first solution on screen, {work}", measured, "50 ms", median(waits) <= 50)


def show_speed(figure: dict[str, Any]) -> None:
    share = figure["page"] / figure["native"]
    measured = f"{share:.0%} ({figure['page'] / 1e6:.2f} M nodes/s)"
    row(f"share of native speed, {figure['work']}", measured, "40%", share >= 0.4)


def main() -> None:
    heading("The web page, in Chromium")
    if not (BUILD / "web").is_dir():
        skipped("the page", "needs make web-test first")
        return
    for (kind, work), group in groupby(measure_page(), lambda figure: (figure["figure"], figure.get("work"))):
        if kind == "first":
            show_waits(str(work), list(group))
        else:
            (show_load if kind == "load" else show_speed)(next(group))
