"""Runs the built command for the tests, and finds the optional public data."""

import os
import subprocess
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
BUILD = Path(os.environ.get("TILESOLVE_BUILD", ROOT / "build"))
COMMAND = BUILD / "tilesolve"
DATA = Path(os.environ.get("TILESOLVE_DATA", ROOT.parent / "shared" / "data"))

needs_data = unittest.skipUnless(DATA.is_dir(), "the public data is not here")


def run(*arguments, stdin="", env=None):
    """Returns the finished process, with text output."""
    data = stdin.encode() if isinstance(stdin, str) else stdin
    done = subprocess.run(
        [COMMAND, *map(str, arguments)], input=data, capture_output=True, env={**os.environ, **(env or {})}
    )
    done.stdout, done.stderr = done.stdout.decode(), done.stderr.decode()
    return done
