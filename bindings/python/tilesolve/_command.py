"""The tilesolve command that comes in the wheel, which also draws the pictures."""

from __future__ import annotations

import os
import signal
import sys

COMMAND = os.path.join(os.path.dirname(__file__), "tilesolve-command")


def main() -> None:
    # Python ignores SIGPIPE, and the command would inherit that.
    signal.signal(signal.SIGPIPE, signal.SIG_DFL)
    os.execv(COMMAND, ["tilesolve", *sys.argv[1:]])


def draw(board: str, moves: str | None, goal: str | None, options: list[str], suffix: str) -> bytes:
    """What `tilesolve show` writes to a file with this suffix."""
    # These take longer to import than most boards take to solve.
    import subprocess
    import tempfile
    from pathlib import Path

    with tempfile.TemporaryDirectory() as scratch:

        def saved(name: str, text: str) -> str:
            Path(scratch, name).write_text(text + "\n", encoding="utf-8")
            return name

        words = [COMMAND, "show", saved("board", board), "-o", "picture" + suffix, *options]
        words += [saved("moves", moves)] if moves else []
        words += ["--goal", saved("goal.txt", goal)] if goal else []
        done = subprocess.run(words, cwd=scratch, stdin=subprocess.DEVNULL, capture_output=True)
        if done.returncode:
            raise ValueError(done.stderr.decode(errors="replace").strip())
        return Path(scratch, "picture" + suffix).read_bytes()


class Drawn:
    """Gives a picture in Jupyter, and in a file."""

    def _draw(self, suffix: str, moving: bool) -> bytes:
        raise NotImplementedError

    def _repr_svg_(self) -> str | None:
        # A solution may be too long for an animation, and a board may not be a puzzle at all.
        for moving in True, False:
            try:
                return self._draw(".svg", moving).decode()
            except ValueError:
                continue
        return None

    def save(self, path: str | os.PathLike[str]) -> None:
        """Writes the picture, animated if there are moves, to a file whose name ends in .svg or .gif."""
        picture = self._draw(os.path.splitext(path)[1], True)
        with open(path, "wb") as file:
            file.write(picture)
