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
    timetable = replay("timetable").splitlines()
    with tempfile.TemporaryDirectory() as folder:
        file = str(Path(folder, "saved"))
        for activity in ("turn", "wait", "delay"):
            frames = [line.split()[0] for line in timetable if activity in line.split()]
            assert frames, f"the tour has no {activity}"
            for frame in frames[:: 1 + len(frames) // 4]:
                saving = replay("save", file, frame)
                loading = replay("load", file, frame)
                assert loading == saving, f"from frame {frame}:\n{saving}\nbecame\n{loading}"


if __name__ == "__main__":
    main()
