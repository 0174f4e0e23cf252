"""layers.py [PATH...]: checks the #include lines of the C code under the current directory.

A layer includes only the layers that it is given below, no modules or folders include each other in a circle,
and only src/os sees the operating system. With PATHs, only the faults that touch them are reported."""

import graphlib
import re
import sys
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import NamedTuple

# Each may also include whatever those may.
LAYERS: dict[str, list[str]] = {
    "include": [],
    "src/base": ["include"],
    "src/os": ["src/base"],
    "src/core": ["src/os"],
    "src/slide/model": ["src/core"],
    "src/slide/beam": ["src/slide/model"],
    "src/slide/proof": ["src/slide/model"],
    "src/slide/graph": ["src/slide/beam"],
    "src/merge": ["src/core"],
    "src/api": ["src/slide/graph", "src/slide/proof", "src/merge"],
    "src/text": ["src/api"],
    "vision": ["src/slide/model"],
    "train": ["src/api", "vision"],
    "cli/support": ["include"],
    "cli/io": ["cli/support"],
    "cli/draw": ["cli/io"],
    "cli/commands": ["cli/draw"],
    "cli/judges": ["cli/commands"],
    "cli/main.c": ["cli/judges"],
    "mpi": ["cli/commands"],
}
SEARCH_PATH = ["include", "src", "cli", "."]

# ISO C, less its clock, threads and signals; vector instructions; the libraries that are compiled in;
# and the header that the build writes.
PORTABLE_HEADER = re.compile(
    r"(assert|ctype|errno|float|inttypes|limits|math|std[a-z]+|string|uchar|[a-z0-9]*intrin|arm_neon"
    r"|wasm_simd128|xxhash|network_sides)\.h"
)
TEXT_HEADERS = {"iconv.h", "jsmn.h"}
INCLUDE = re.compile(r'\s*#\s*include\s*([<"])([^>"]+)')


class Include(NamedTuple):
    source: Path
    line: int
    name: str
    target: Path | None  # None outside the project


class Fault(NamedTuple):
    includes: list[Include]
    text: str


def includes_of(source: Path) -> Iterator[Include]:
    for number, line in enumerate(source.read_text().splitlines(), 1):
        if match := INCLUDE.match(line):
            folders = [source.parent] * (match[1] == '"') + [Path(folder) for folder in SEARCH_PATH]
            found = (folder / match[2] for folder in folders if (folder / match[2]).is_file())
            target = next((path.resolve().relative_to(Path.cwd()) for path in found), None)
            yield Include(source, number, match[2], target)


def layer_of(path: Path) -> str | None:
    return next((layer for layer in LAYERS if path.is_relative_to(layer)), None)


def may_include(layer: str, other: str | None) -> bool:
    return layer == other or any(may_include(lower, other) for lower in LAYERS[layer])


def is_portable(layer: str, header: str) -> bool:
    return bool(PORTABLE_HEADER.fullmatch(header)) or (layer == "src/text" and header in TEXT_HEADERS)


def layer_faults(includes: list[Include]) -> Iterator[Fault]:
    for include in includes:
        layer = layer_of(include.source)
        if layer is None:
            yield Fault([include], "this folder has no layer in scripts/layers.py")
        elif include.target and not may_include(layer, layer_of(include.target)):
            yield Fault([include], f"{layer} may not include {layer_of(include.target)}")
        elif layer.startswith("src/") and layer != "src/os":
            if include.target and include.target.parent.parent == Path("src/os"):
                yield Fault([include], "one system's own header is for src/os alone")
            elif not include.target and not is_portable(layer, include.name):
                yield Fault([include], "in the library, system headers are for src/os alone")


def circles(includes: list[Include], kind: str, unit_of: Callable[[Path], Path]) -> Iterator[Fault]:
    """Each circle found loses one step, so that the search can go on to the next."""
    steps: dict[Path, dict[Path, Include]] = {}
    for include in includes:
        if include.target and unit_of(include.source) != unit_of(include.target):
            steps.setdefault(unit_of(include.source), {}).setdefault(unit_of(include.target), include)
    while True:
        try:
            graphlib.TopologicalSorter(steps).prepare()
            return
        except graphlib.CycleError as error:
            circle = error.args[1][::-1]
        yield Fault(
            [steps[unit][circle[i + 1]] for i, unit in enumerate(circle[:-1])],
            f"a circle of {kind}: {' -> '.join(map(str, circle))}",
        )
        del steps[circle[0]][circle[1]]


def main(paths: list[str]) -> int:
    tops = sorted({Path(layer).parts[0] for layer in LAYERS})
    includes = [
        each for top in tops for file in sorted(Path(top).rglob("*.[ch]")) for each in includes_of(file)
    ]
    faults = [
        *layer_faults(includes),
        *circles(includes, "modules", lambda path: path.with_suffix("")),
        *circles(includes, "folders", lambda path: path.parent),
    ]
    shown = [f for f in faults if any(i.source.is_relative_to(path) for i in f.includes for path in paths)]
    for fault in shown:
        print(fault.text, *(f"  {i.source}:{i.line}: includes {i.name}" for i in fault.includes), sep="\n")
    return 1 if shown else 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:] or ["."]))
