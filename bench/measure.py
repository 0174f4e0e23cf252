"""What the benchmarks share: timing a process, finding boards, and printing a row of figures."""

import json
import os
import subprocess
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parents[1]
BUILD = Path(os.environ.get("TILESOLVE_BUILD", ROOT / "build"))
COMMAND = BUILD / "tilesolve"
DATA = Path(os.environ.get("TILESOLVE_DATA", ROOT.parent / "shared" / "data"))


@dataclass
class Run:
    output: str
    seconds: float
    processor_seconds: float
    megabytes: float

    def objects(self) -> list[dict[str, Any]]:
        return [json.loads(line) for line in self.output.splitlines()]


def timed(*command: object, stdin: str = "", cache: Path | None = None, allow: tuple[int, ...] = (0,)) -> Run:
    """Runs a whole process, with an empty table cache unless one is given.

    The peak memory is never below this interpreter's, since the child starts as a copy of it.
    """
    with tempfile.TemporaryDirectory() as scratch, tempfile.TemporaryFile("w+") as source:
        source.write(stdin)
        source.seek(0)
        environment = {**os.environ, "TILESOLVE_CACHE": str(cache or scratch)}
        words = [str(word) for word in command]
        start = time.perf_counter()
        with subprocess.Popen(
            words, stdin=source, stdout=subprocess.PIPE, text=True, env=environment
        ) as child:
            output = child.stdout.read() if child.stdout else ""
            _, status, usage = os.wait4(child.pid, 0)
            child.returncode = os.waitstatus_to_exitcode(status)
        seconds = time.perf_counter() - start
    if child.returncode not in allow:
        raise subprocess.CalledProcessError(child.returncode, words)
    return Run(output, seconds, usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024)


def machine() -> str:
    lines = Path("/proc/cpuinfo").read_text().splitlines()
    model = next((line.split(":")[1].strip() for line in lines if line.startswith("model name")), "unknown")
    return f"{model}, {len(os.sched_getaffinity(0))} cores"


def heading(title: str) -> None:
    print(f"\n{title}\n{'work':<58}{'measured':<30}target", flush=True)


def row(work: str, measured: str, target: str = "", met: bool = True) -> None:
    print(f"{work:<58}{measured:<30}{target}{'' if met else '  MISSED'}", flush=True)


def skipped(work: str, reason: str = "needs the public data") -> None:
    row(work, f"skipped: {reason}")
