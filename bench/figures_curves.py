"""Draws length against time for each size, with the peers' points, to lengths.svg in the build folder."""

import subprocess
from dataclasses import dataclass
from pathlib import Path

from boards import SOURCE, mean_manhattan, shuffled, solve, uniform
from measure import BUILD, COMMAND, ROOT, heading, row
from released import released_command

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

# No peer solves these, so they are drawn beside the last release. By side: the boards, and the times.
LARGE = {
    16: (3, (0.003, 0.01, 0.03, 0.1, 0.3, 1, 3)),
    32: (2, (0.01, 0.03, 0.1, 0.3, 1, 3)),
    100: (1, (0.3, 1, 3, 10)),
}

PREAMBLE = """
set terminal svg size 900,820 font 'sans-serif,13' background 'white'
set output '{path}'
set multiplot layout 3,3 title 'Mean moves against time a board, one thread (lower is shorter)'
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


def large_panel(side: int, count: int, times: tuple[float, ...]) -> str:
    boards = shuffled(side, count, "auto")
    distance = mean_manhattan(boards)

    def curve(label: int, name: str, command: Path, colour: str, offset: str) -> tuple[str, str, str]:
        ratios = [solve(boards, seconds, form="auto", command=command).length / distance for seconds in times]
        row(f"{side}x{side}, {name}, from {times[0]} s", " ".join(f"{ratio:.3f}" for ratio in ratios))
        return (
            f"set label {label} '{name}' at {times[-1]},{ratios[-1]} right offset {offset} "
            f"textcolor '{colour}'\n",
            f"'-' with linespoints linewidth 2 pointtype 7 pointsize 0.6 linecolor '{colour}'",
            "".join(f"{seconds} {ratio}\n" for seconds, ratio in zip(times, ratios, strict=True)) + "e\n",
        )

    curves = [curve(2, "tilesolve", COMMAND, "#1d4ed8", "0,-0.8")]
    if released := released_command():
        curves.append(curve(1, "last release", released, "#6b7280", "2,0.9"))
    labels, plots, points = zip(*curves, strict=True)
    title = f"set title '{side}x{side}, times Manhattan distance'\nunset label\nset yrange [1:*]\n"
    return f"{title}{''.join(labels)}plot {', '.join(plots)}\n{''.join(points)}"


def main() -> None:
    subprocess.run([ROOT / "scripts" / "need", "gnuplot-nox"], check=True)
    heading(f"Mean moves at {', '.join(map(str, TIMES))} s a board, on {SOURCE}")
    path = BUILD / "lengths.svg"
    script = PREAMBLE.format(path=path) + "".join(panel(side, peer) for side, peer in KURAGE.items())
    script += "".join(large_panel(side, count, times) for side, (count, times) in LARGE.items())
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
