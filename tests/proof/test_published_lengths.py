"""Proofs and the census against published results. `make bench ONLY=proofs` checks the longer ones."""

import unittest

from harness import DATA, needs_data, run
from proof_runs import ROSETTA, WithCache, objects

OPTIMAL = DATA / "optimal"


def published_counts(name, size):
    rows = (line.split("\t") for line in (OPTIMAL / name).read_text().splitlines())
    return [f"{depth}\t{count}" for board, depth, count in rows if board == size]


class Published(WithCache):
    def proved_lengths(self, *arguments):
        done = run("solve", "--optimal", "--json", *arguments)
        self.assertEqual(done.returncode, 0, done.stderr)
        return [one["length"] for one in objects(done.stdout) if one["status"] == "optimal"]

    def test_rosetta_codes_board(self):
        self.assertEqual(self.proved_lengths(ROSETTA), [52])
        self.assertEqual(self.proved_lengths("--metric", "multi", ROSETTA), [31])

    @needs_data
    def test_korfs_100(self):
        lengths = [int(word) for word in (OPTIMAL / "korf100.lengths").read_text().split()]
        self.assertEqual(
            self.proved_lengths("--goal", "blank-first", OPTIMAL / "korf100.as-published.txt"), lengths
        )

    @needs_data
    def test_census(self):
        for size in ("2x2", "2x3", "2x4", "2x5", "3x3"):
            for metric, name in (("single", "depth-counts.tsv"), ("multi", "depth-counts-multi-tile.tsv")):
                with self.subTest(size=size, metric=metric):
                    done = run("census", size, "--metric", metric)
                    self.assertEqual(done.stdout.splitlines(), published_counts(name, size))


if __name__ == "__main__":
    unittest.main()
