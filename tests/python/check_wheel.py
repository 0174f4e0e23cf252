"""What the wheel installs, and the examples."""

import ctypes
import importlib.metadata
import importlib.util
import re
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

import tilesolve
from tilesolve import _native
from truth import play

ROOT = Path(__file__).resolve().parents[2]
PACKAGE = Path(tilesolve.__file__).parent
COMMAND = Path(sys.executable).with_name("tilesolve")

STRUCTS = {
    **{
        name: f"tilesolve_{name.lower()}"
        for name in "Error Board Problem Result Progress Loss Estimates".split()
    },
    "MergeResult": "tilesolve_merge_result",
    "Review": "tilesolve_review_result",
    "MergeReview": "tilesolve_merge_review_result",
    "ScrambleRequest": "tilesolve_scramble_request",
    "Session": "Session",
}


def output(*words, **options):
    return subprocess.run(
        list(map(str, words)), stdout=subprocess.PIPE, text=True, check=True, **options
    ).stdout


class Wheel(unittest.TestCase):
    def test_contents(self):
        self.assertFalse(PACKAGE.is_relative_to(ROOT))
        self.assertTrue((PACKAGE / "py.typed").exists())
        self.assertEqual(importlib.metadata.version("tilesolve"), tilesolve.__version__)
        self.assertIn("Tag: py3-none-", importlib.metadata.distribution("tilesolve").read_text("WHEEL"))
        network = (ROOT / "nets/4.net").read_bytes()
        self.assertEqual(sum(file.read_bytes().count(network) for file in PACKAGE.glob("*tilesolve*")), 1)

    def test_only_the_c_library_is_needed(self):
        needed = set(
            re.findall(r"NEEDED +lib([a-z-]+)", output("objdump", "-p", *PACKAGE.glob("*tilesolve*")))
        )
        self.assertEqual(needed - {"m", "pthread"}, {"c", "tilesolve-python"})

    def test_structs_match_the_headers(self):
        source = '#include <stddef.h>\n#include "session.h"\n'
        for name, c_name in STRUCTS.items():
            struct = getattr(_native, name)
            facts = [f"sizeof({c_name}) == {ctypes.sizeof(struct)}"]
            for field, *_ in struct._fields_:
                facts.append(f"offsetof({c_name}, {field}) == {getattr(struct, field).offset}")
                facts.append(f"sizeof((({c_name} *)0)->{field}) == {getattr(struct, field).size}")
            source += "".join(f'_Static_assert({fact}, "{fact}");\n' for fact in facts)
        output(
            "cc",
            "-fsyntax-only",
            "-I",
            ROOT / "include",
            "-I",
            ROOT / "bindings/python",
            "-xc",
            "-",
            input=source,
        )

    def test_the_command_agrees(self):
        board = tilesolve.shuffle(5, seed=7)
        self.assertEqual(output(COMMAND, "shuffle", 5, "--seed", 7), f"{board}\n")
        moves = output(sys.executable, "-m", "tilesolve", "solve", board, "--width", 32).strip()
        self.assertEqual(moves, tilesolve.solve(board, width=32).moves)
        self.assertEqual(subprocess.run([COMMAND, "solve", "2 1/3 0"], capture_output=True).returncode, 1)

    def test_the_first_example(self):
        self.assertEqual(output(sys.executable, ROOT / "examples/solve.py"), "DR\n")

    @unittest.skipUnless(importlib.util.find_spec("matplotlib"), "matplotlib is not installed")
    def test_the_training_data(self):
        import numpy as np

        with tempfile.TemporaryDirectory() as scratch:
            output(sys.executable, ROOT / "examples/training_data.py", scratch)
            self.assertEqual(Path(scratch, "heuristics.png").read_bytes()[1:4], b"PNG")
            with np.load(Path(scratch, "labelled.npz")) as data:
                (board,) = data["boards"][data["distances"] == 1][:1].tolist()
        self.assertIn([[1, 2, 3], [4, 5, 6], [7, 8, 0]], [play(board, move) for move in "DR"])
