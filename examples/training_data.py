#!/usr/bin/env python3
"""Labels 8-puzzle boards with their true distances, and plots three heuristics against them.

training_data.py [FOLDER] writes labelled.npz and heuristics.png there. It needs numpy and matplotlib.
"""

import sys
from pathlib import Path

import numpy as np
import tilesolve
from matplotlib.figure import Figure

folder = Path(sys.argv[1] if len(sys.argv) > 1 else ".")

# Uniform boards are seldom near the goal, so walks of every length are added.
samples = tilesolve.shuffle(3, count=10_000, seed=1)
for steps in range(1, 41):
    samples += tilesolve.shuffle(3, count=250, seed=steps, walk=steps)
boards = np.unique(np.array(samples, dtype=np.uint8), axis=0)

distances = np.array(tilesolve.solve_many(boards, optimal=True).length)
np.savez_compressed(folder / "labelled.npz", boards=boards, distances=distances)

estimates = tilesolve.estimate_many(boards)
heuristics = {
    "Misplaced tiles": np.array(estimates.misplaced),
    "Manhattan distance": np.array(estimates.manhattan),
    "Linear conflict": np.array(estimates.linear_conflict),
}

figure = Figure(figsize=(7, 5), layout="constrained")
axes = figure.subplots()
depths = np.unique(distances)
axes.plot(depths, depths, "--", color="grey", label="True distance")
for name, values in reversed(heuristics.items()):
    groups = [values[distances == depth] for depth in depths]
    (line,) = axes.plot(depths, [group.mean() for group in groups], label=name)
    low, high = np.transpose([np.percentile(group, [10, 90]) for group in groups])
    axes.fill_between(depths, low, high, color=line.get_color(), alpha=0.15, linewidth=0)
    print(f"{name}: {np.mean(distances - values):.1f} moves short on average")
axes.set(xlabel="True distance (moves)", ylabel="Estimate: mean, and 10th to 90th percentile")
axes.set(title=f"Heuristics on {len(boards):,} boards of the 8-puzzle", xlim=0, ylim=0)
axes.legend()
figure.savefig(folder / "heuristics.png", dpi=110)
