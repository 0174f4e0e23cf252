"""What the tests of long proofs share: hard boards, a private cache, and waiting on a process."""

import contextlib
import json
import os
import tempfile
import time
import unittest
from pathlib import Path
from unittest import mock

ROSETTA = "15 14 1 6/9 11 4 12/0 10 7 3/13 8 5 2"
# One of the 17 boards that need 80 moves: with small tables, its proof takes minutes.
ANTIPODE = "0 12 9 13/15 11 10 14/3 7 2 5/4 8 6 1"


def objects(text):
    return [json.loads(line) for line in text.splitlines()]


class WithCache(unittest.TestCase):
    def setUp(self):
        scratch = tempfile.TemporaryDirectory()
        self.addCleanup(scratch.cleanup)
        self.scratch = Path(scratch.name)
        self.cache = self.scratch / "deep" / "cache"
        self.checkpoint = self.scratch / "proof"
        environment = mock.patch.dict(os.environ, TILESOLVE_CACHE=str(self.cache))
        environment.start()
        self.addCleanup(environment.stop)

    def wait_until(self, process, condition):
        while not condition():
            self.assertIsNone(process.poll(), "the process ended too soon")
            time.sleep(0.002)

    def wait_for_a_saved_iteration(self, process):
        """The first save has no frontier, so one that is much longer has."""
        sizes = []

        def has_grown():
            with contextlib.suppress(FileNotFoundError):
                sizes.append(self.checkpoint.stat().st_size)
            return sizes and (sizes[-1] > 1000 or sizes[-1] > min(sizes) + 100)

        self.wait_until(process, has_grown)
