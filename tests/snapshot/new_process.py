"""Saves during turns, waits and delays, and goes on in a new process.

Usage: new_process.py REPLAY_PROGRAM
"""

import subprocess
import sys
import tempfile
from pathlib import Path


def replay(*words: str) -> str:
    return subprocess.run([sys.argv[1], *words], check=True, stdout=subprocess.PIPE, text=True).stdout


def main() -> None:
    under_way: set[str] = set()
    with tempfile.TemporaryDirectory() as folder:
        file = str(Path(folder, "saved"))
        for frame in map(str, [*range(0, 1200, 97), *range(1, 60, 9), 430]):
            saving = replay("save", file, frame)
            loading = replay("load", file, frame)
            assert loading == saving, f"from frame {frame}:\n{saving}\nbecame\n{loading}"
            under_way.update(saving.splitlines()[0].split())
    assert under_way >= {"turn", "wait", "delay"}, f"the saves caught only {under_way}"


if __name__ == "__main__":
    main()
