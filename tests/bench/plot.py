"""Draws the benchmark's table as a bar chart.

Usage: tests/run bench | python3 tests/bench/plot.py docs/performance.png
"""

import sys

from matplotlib.figure import Figure

COLOURS = {"flat": "#2a7f62", "ground": "#86c5a9", "DetourCrowd": "#8a8f98"}
LABELS = {"flat": "flat", "ground": "with ground rays", "DetourCrowd": "DetourCrowd"}
COLUMNS = 7


def main() -> int:
    lines = [line.split() for line in sys.stdin]
    rows = [row for row in lines if len(row) == COLUMNS and row[1] in COLOURS]
    compared = {row[0] for row in rows if row[1] == "DetourCrowd"}
    if len(sys.argv) != 2 or not compared:
        print(__doc__, file=sys.stderr)
        return 2
    rows = [row for row in rows if row[0] in compared]

    figure = Figure(figsize=(8, 3.6), layout="constrained")
    axes = figure.add_subplot()
    bars = axes.barh(
        [f"{row[0]}: {LABELS[row[1]]}" for row in rows],
        [float(row[3]) for row in rows],
        color=[COLOURS[row[1]] for row in rows],
    )
    axes.bar_label(bars, fmt="%.0f", padding=3)
    axes.margins(x=0.08)
    axes.invert_yaxis()
    axes.set_xlabel("Nanoseconds per creature and tick, one thread")
    figure.savefig(sys.argv[1], dpi=110)
    return 0


if __name__ == "__main__":
    sys.exit(main())
