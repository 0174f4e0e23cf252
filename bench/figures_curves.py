"""Draws length against time for each size, with the peers' points, to lengths.svg in the build folder."""

import subprocess
from dataclasses import dataclass

from boards import SOURCE, solve, uniform
from measure import BUILD, ROOT, heading, row

ORDER = 4
TIMES = (0.001, 0.003, 0.01, 0.03, 0.1, 0.3, 1)


@dataclass
class Peer:
    boards: int
    moves: float
    seconds: float


# Kurage at width 4000, on the first public boards of each side. docs/benchmarks.md says how it was run.
KURAGE = {
    5: Peer(20, 110.4, 0.219),
    6: Peer(20, 204.4, 0.641),
    7: Peer(20, 337.8, 1.07),
    8: Peer(10, 536.2, 2.06),
    9: Peer(10, 797.0, 6.99),
    10: Peer(10, 1117.0, 12.2),
}

# The hint solver of Tatham's Fifteen takes under a millisecond, and lies far above each panel.
TATHAM = {5: 232, 6: 452, 7: 753, 8: 1118, 10: 2269}

PREAMBLE = """
set terminal svg size 900,560 font 'sans-serif,13' background 'white'
set output '{path}'
set multiplot layout 2,3 title 'Mean moves against time a board, one thread (lower is shorter)'
set logscale x
set xrange [0.0005:30]
set xtics ('1 ms' 0.001, '10 ms' 0.01, '0.1 s' 0.1, '1 s' 1, '10 s' 10) nomirror
set ytics nomirror
set border 3 linecolor '#888888'
set grid linecolor '#dddddd' linetype 1
set offsets 0, 0, graph 0.15, graph 0.05
unset key
"""


def panel(side: int, peer: Peer) -> str:
    lengths = [solve(uniform(side, peer.boards), seconds).length for seconds in TIMES]
    row(f"{side}x{side}", " ".join(f"{length:.1f}" for length in lengths))
    points = "".join(f"{seconds} {length}\n" for seconds, length in zip(TIMES, lengths, strict=True))
    off_scale = f"  (Tatham: {TATHAM[side]})" if side in TATHAM else ""
    return f"""
set title '{side}x{side}{off_scale}'
set label 1 'Kurage' at {peer.seconds},{peer.moves} right offset -1,0 textcolor '#c2410c'
set label 2 'tilesolve' at {TIMES[-1]},{lengths[-1]} left offset 0.7,0.2 textcolor '#1d4ed8'
plot '-' with linespoints linewidth 2 pointtype 7 pointsize 0.6 linecolor '#1d4ed8', \\
     '-' with points pointtype 5 linecolor '#c2410c'
{points}e
{peer.seconds} {peer.moves}
e
"""


def main() -> None:
    subprocess.run([ROOT / "scripts" / "need", "gnuplot-nox"], check=True)
    heading(f"Mean moves at {', '.join(map(str, TIMES))} s a board, on {SOURCE}")
    path = BUILD / "lengths.svg"
    script = PREAMBLE.format(path=path) + "".join(panel(side, peer) for side, peer in KURAGE.items())
    subprocess.run(["gnuplot"], input=script, text=True, check=True)
    print(f"drawn to {path}")
    heading("In 1/200 of the time recorded for Kurage")
    for side, peer in KURAGE.items():
        length = solve(uniform(side, peer.boards), peer.seconds / 200).length
        row(
            f"{side}x{side}, {peer.seconds * 5:.2f} ms",
            f"{length:.1f} moves",
            str(peer.moves),
            length <= peer.moves,
        )
