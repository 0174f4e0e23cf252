"""The trainer learns from nothing, and its files lose nothing."""

import re
import subprocess
import tempfile
import unittest
from pathlib import Path

from harness import BUILD, ROOT


def train(*settings):
    return subprocess.run([BUILD / "tilesolve-train", *settings], capture_output=True, text=True)


def mean_lengths(done):
    return [float(mean) for mean in re.findall(r"mean ([\d.]+)", done.stdout)]


class TrainerTest(unittest.TestCase):
    def test_learns_and_reloads(self):
        with tempfile.TemporaryDirectory() as folder:
            network = Path(folder) / "4.net"
            untrained = train("side=4", "steps=0", "trials=3")
            trained = train("side=4", "steps=600", "batch=4", "detours=0.1", "trials=3", f"out={network}")
            reloaded = train("side=4", "steps=0", "trials=3", f"from={network}")
            averaged = train("side=4", "steps=0", "trials=3", f"from={network}", f"and={network}")
            inflated = train("side=4", "steps=0", "trials=3", f"from={network}", "inflate=2")
        before, after, again, doubled = map(mean_lengths, (untrained, trained, reloaded, inflated))
        self.assertIn("12 of 12 solved", trained.stdout)
        self.assertLess(after[0], before[0])
        self.assertEqual(again, after)
        self.assertEqual(mean_lengths(averaged), after)
        self.assertAlmostEqual(doubled[0], after[0], delta=0.5)

    def test_tuning_shortens_a_network_that_has_just_grown(self):
        common = ("side=6", "steps=0", "trials=25")
        grown = f"from={ROOT / 'nets' / '4.net'}"
        with tempfile.TemporaryDirectory() as folder:
            tuned = Path(folder) / "6.net"
            before = train(*common, grown)
            after = train(*common, grown, "tune=400", "tune-width=8", "tune-rate=4", f"out={tuned}")
            reloaded = train(*common, f"from={tuned}")
        self.assertLess(mean_lengths(after)[0], mean_lengths(before)[0] - 5)
        self.assertEqual(mean_lengths(reloaded), mean_lengths(after))

    def test_an_average_is_neither_network_and_has_no_order(self):
        with tempfile.TemporaryDirectory() as folder:
            first, second, forth, back = (Path(folder) / name for name in "abcd")
            common = ("side=4", "steps=0", "trials=0")
            train(*common, "seed=1", f"out={first}")
            train(*common, "seed=2", f"out={second}")
            train(*common, f"from={first}", f"and={second}", f"out={forth}")
            train(*common, f"from={second}", f"and={first}", f"out={back}")
            self.assertEqual(forth.read_bytes(), back.read_bytes())
            self.assertNotIn(forth.read_bytes(), (first.read_bytes(), second.read_bytes()))

    def test_refuses_bad_settings(self):
        for settings, cause in [
            (["side=40"], "from 4 to 16"),
            (["side=4", "steps=0", "from=LICENSE"], "not a"),
        ]:
            done = train(*settings)
            self.assertEqual(done.returncode, 2)
            self.assertIn(cause, done.stderr)


if __name__ == "__main__":
    unittest.main()
