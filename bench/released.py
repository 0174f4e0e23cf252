"""A build of the last release, to measure beside in the same run."""

import subprocess
from functools import cache
from pathlib import Path

from measure import BUILD, ROOT

RELEASE = "ff90164"


@cache
def released_command() -> Path | None:
    """Built from the repository's history on first use. A source archive has none."""
    folder = BUILD / "released"
    command = folder / "build" / "tilesolve"
    if not command.exists():
        archive = subprocess.run(["git", "-C", ROOT, "archive", RELEASE], capture_output=True, check=False)
        if archive.returncode:
            return None
        folder.mkdir(exist_ok=True)
        subprocess.run(["tar", "-x", "-C", folder], input=archive.stdout, check=True)
        subprocess.run(["make", "-C", folder, "BUILD=build"], stdout=subprocess.DEVNULL, check=True)
    return command
