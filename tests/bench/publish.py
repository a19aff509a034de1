"""Puts the benchmark's output, read from standard input, into the manual.

It redraws the plot, and replaces the tables and the hardware in docs/performance.md. There and in
README.md it fills each table cell that comes before a cell with a figure's name in backticks.
"""

import os
import platform
import re
import subprocess
import sys
import textwrap
from pathlib import Path

from matplotlib.figure import Figure

TOP = Path(__file__).resolve().parents[2]
PAGE = TOP / "docs/performance.md"
BARS = {"ours": ("libcreatureai", "#2a7f62"), "DetourCrowd": ("DetourCrowd", "#8a8f98")}
LAST_FIGURE = "bytes_per_square_metre"


def draw(rows: list[list[str]]) -> None:
    compared = [row[0] for row in rows if row[1] == "DetourCrowd"]
    cells = {(row[0], row[1]): row for row in rows}
    figure = Figure(figsize=(9, 3.4), layout="constrained")
    cost, distance = figure.subplots(1, 2, sharey=True, squeeze=False)[0]
    for axes, column, digits in (cost, 3, "%.0f"), (distance, 6, "%.1f"):
        for shift, (library, (label, colour)) in zip((-0.2, 0.2), BARS.items(), strict=True):
            places = [index + shift for index in range(len(compared))]
            values = [float(cells[name, library][column]) for name in compared]
            axes.bar_label(axes.barh(places, values, 0.38, color=colour, label=label), fmt=digits, padding=3)
        axes.margins(x=0.12)
    cost.set_yticks(range(len(compared)), compared)
    cost.invert_yaxis()
    cost.set_xlabel("Nanoseconds per creature and tick, with ground rays")
    cost.legend(loc="upper right")
    distance.set_xlabel("Metres from place, or from target")
    figure.savefig(PAGE.with_suffix(".png"), dpi=110)


def hardware() -> str:
    model = re.search(r"model name\s*: (.*)", Path("/proc/cpuinfo").read_text())
    compiler = subprocess.run(
        [os.environ.get("CC", "cc"), "--version"], capture_output=True, text=True, check=True
    )
    name, *_, version = compiler.stdout.splitlines()[0].split()
    return (
        f"Measured on {os.cpu_count()} cores of {model[1] if model else platform.machine()}, "
        f"with {platform.freedesktop_os_release()['PRETTY_NAME']} and `{name}` {version}."
    )


def fill(text: str, figures: dict[str, str]) -> str:
    return re.sub(
        r"\|[^|\n]*\| `(\w+)` \|",
        lambda cell: f"| {figures[cell[1]]} | `{cell[1]}` |" if cell[1] in figures else cell[0],
        text,
    )


def main() -> int:
    tables, _, names = sys.stdin.read().strip().rpartition("\n\n")
    figures = dict(re.findall(r"^(\w+) (\S+)$", names, re.MULTILINE))
    if LAST_FIGURE not in figures:
        print("The input is not that of a whole run. Use: tests/run bench --publish", file=sys.stderr)
        return 2
    draw([line.split() for line in tables.split("\n\n")[0].splitlines()])
    page = re.sub(
        r"```text\n.*?```", lambda _: f"```text\n{tables}\n```", PAGE.read_text(), count=1, flags=re.DOTALL
    )
    page = re.sub(
        r"Measured on .*?\n\n",
        lambda _: textwrap.fill(hardware(), 118) + "\n\n",
        page,
        count=1,
        flags=re.DOTALL,
    )
    PAGE.write_text(fill(page, figures))
    readme = TOP / "README.md"
    readme.write_text(fill(readme.read_text(), figures))
    return 0


if __name__ == "__main__":
    sys.exit(main())
