"""The beam's kernels: moves scored a second, beside what the core's multiply-add rate allows."""

from measure import BUILD, heading, row, timed

ORDER = 3


def main() -> None:
    heading("Millions of moves scored a second by the network's beam")
    for line in timed(BUILD / "bench_beam_rate").output.splitlines():
        work, rate = line.split("\t")
        row(work, rate)
