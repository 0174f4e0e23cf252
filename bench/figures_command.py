"""What the command itself costs when it streams a long batch."""

import subprocess
import tempfile
from pathlib import Path

from measure import COMMAND, heading, row, timed

ORDER = 8
MILLION_SECONDS = 2


def resident_megabytes(boards: Path, count: int) -> float:
    """The peak once every board is answered, from /proc: a child's rusage starts at its parent's."""
    pipe = subprocess.PIPE
    with subprocess.Popen([COMMAND, "solve", boards, "-"], stdin=pipe, stdout=pipe) as child:
        assert child.stdout
        for _ in range(count):
            child.stdout.readline()
        status = Path(f"/proc/{child.pid}/status").read_text()
        child.kill()
    return int(status.split("VmHWM:")[1].split()[0]) / 1024


def main() -> None:
    heading("The command")
    with tempfile.TemporaryDirectory() as scratch:
        boards = Path(scratch) / "boards.txt"
        for count in 1, 1_000_000:
            boards.write_text(timed(COMMAND, "shuffle", "2x3", "--seed", 1, "--count", count).output)
            row(f"peak memory for a batch of {count:,} (2x3)", f"{resident_megabytes(boards, count):.1f} MB")
        for threads in 1, 2:
            seconds = timed(COMMAND, "solve", "--threads", threads, boards).seconds
            work = f"that million, read, proved and printed, --threads {threads}"
            row(work, f"{seconds:.2f} s", f"{MILLION_SECONDS} s", seconds <= MILLION_SECONDS)
