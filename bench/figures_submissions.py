"""The single-file judge programs, built as a judge builds them."""

import subprocess
import sys
import tempfile
from pathlib import Path

from boards import mixed_boards, replay, score, shuffled
from measure import ROOT, Run, heading, row, timed

ORDER = 6


def compiled(source: Path, slowdown: int = 1) -> Path:
    program = source.with_name(f"{source.stem}-{slowdown}")
    clock = [f"-DSLOWDOWN={slowdown}", "-include", str(ROOT / "submissions" / "slow_clock.h")]
    subprocess.run(["gcc", "-O2", *(clock if slowdown > 1 else []), source, "-o", program], check=True)
    return program


def replayed(program: Path, boards: str, form: str) -> Run:
    run = timed(program, stdin=boards)
    replay(boards, run.output, form)
    return run


def spoj(source: Path) -> None:
    size = source.stat().st_size
    row("spoj-solving.c", f"{size} bytes", "10000 bytes", size <= 10_000)
    for name, boards, least in [(*mixed_boards(), 165), ("200 of 10x10", shuffled(10, 200, "spoj"), 0)]:
        for slowdown in [1, 3]:
            run = replayed(compiled(source, slowdown), boards, "spoj")
            points, seconds = score(boards, run.output), run.processor_seconds * slowdown
            work = f"  {name}" + (f", clock {slowdown} times faster" if slowdown > 1 else "")
            target = f"score {least}, 0.9 s" if least else "0.9 s"
            row(work, f"score {points:.1f}, {seconds:.3f} s", target, points >= least and seconds <= 0.9)


def uva(source: Path) -> None:
    run = replayed(compiled(source), shuffled(4, 200, "uva", "--distance", 45), "uva")
    met = run.seconds < 1 and set(map(len, run.output.splitlines())) == {45}
    row("uva10181.c, 200 boards of 45 moves", f"{run.seconds:.2f} s", "1 s", met)


def merger(source: Path) -> None:
    program = compiled(source)
    for side in [4, 20, 100]:
        boards = shuffled(side, 20, "line", "--game", "merge").splitlines()
        worst = max(timed(program, stdin=f"{side} {board}").seconds for board in boards)
        row(f"merger.c, 20 random {side}x{side}", f"slowest {1000 * worst:.0f} ms")


def main() -> None:
    heading("The single-file programs")
    with tempfile.TemporaryDirectory() as scratch:
        subprocess.run([sys.executable, ROOT / "submissions" / "generate.py", scratch], check=True)
        spoj(Path(scratch, "spoj-solving.c"))
        uva(Path(scratch, "uva10181.c"))
        merger(Path(scratch, "merger.c"))
