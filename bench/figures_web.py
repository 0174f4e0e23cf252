"""The web page: its first load, its first solution, and its speed beside the command's."""

import json
import os
import subprocess
from typing import Any

from measure import BUILD, ROOT, heading, row, skipped


def measure_page() -> list[dict[str, Any]]:
    output = subprocess.check_output(
        ["npm", "--prefix", ROOT / "web", "--silent", "run", "bench"],
        env={**os.environ, "TILESOLVE_BUILD": str(BUILD)},
        text=True,
    )
    return [json.loads(line) for line in output.splitlines() if line.startswith("{")]


def show(figure: dict[str, Any]) -> None:
    if figure["figure"] == "load":
        kilobytes = figure["bytes"] / 1000
        row("first load, gzip", f"{kilobytes:.0f} KB", "500 KB", kilobytes <= 500)
    elif figure["figure"] == "first":
        wait = figure["milliseconds"]
        row(f"first solution on screen, {figure['work']}", f"{wait:.0f} ms", "200 ms", wait <= 200)
    else:
        share = figure["page"] / figure["native"]
        measured = f"{share:.0%} ({figure['page'] / 1e6:.2f} M nodes/s)"
        row(f"share of native speed, {figure['work']}", measured, "40%", share >= 0.4)


def main() -> None:
    heading("The web page, in Chromium")
    if not (BUILD / "web").is_dir():
        skipped("the page", "needs make web-test first")
        return
    for figure in measure_page():
        show(figure)
