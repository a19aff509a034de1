"""Plays the window with a real mouse and keyboard. It needs an X display of its own, such as Xvfb's.

The scene is paused and stepped by key, so nothing depends on the machine's speed.
"""

import csv
import math
import os
import subprocess
import unittest
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from command_line import SANDBOX, SandboxTest, feet, write

VIEW = (1060, 720)  # Pixels beside the panel.
WIDTH, DEPTH = 14, 6
HZ = 10
LEFT, MIDDLE, RIGHT = 1, 2, 3

# A wall from x = 9 to 10 cuts both levels in two.
MAP = f"height {DEPTH}\nwidth {WIDTH}\nmap\n" + ".........@....\n" * DEPTH
OBJ = (
    "v 0 0 0\nv 0 0 6\nv 14 0 6\nv 14 0 0\nf 1 2 3 4\nv 9.5 0 0\nv 9.5 0 6\nv 9.5 2 6\nv 9.5 2 0\nf 5 6 7 8\n"
)
ROOF = "v 0 3 0\nv 0 3 6\nv 14 3 6\nv 14 3 0\nf 9 10 11 12\n"


def xdotool(words: str) -> None:
    subprocess.run(["xdotool", *words.split()], check=True, timeout=60, stdout=subprocess.DEVNULL)


def move_to(x: float, z: float) -> str:
    scale = VIEW[0] / WIDTH
    return f"mousemove {round(x * scale)} {round(VIEW[1] / 2 + (z - DEPTH / 2) * scale)}"


def click(button: int, x: float, z: float) -> None:
    xdotool(f"{move_to(x, z)} click {button}")


def play(seconds: float) -> None:
    xdotool(f"key --delay 0 --repeat {round(seconds * HZ)} period")


class Window(SandboxTest):
    @contextmanager
    def window(self, level: str) -> Iterator[list[list[float]]]:
        """Yields the track of a creature that waits at 1.5 0 1.5, filled in once the window has closed."""
        write("some.trips", "1.5 0 1.5 1.5 0 1.5\n")
        arguments = [level, "--trips", "some.trips", "--hz", str(HZ), "--trace", "out.csv"]
        environment = {**os.environ, "SDL_VIDEODRIVER": "x11", "SDL_FRAMEBUFFER_ACCELERATION": "0"}
        track: list[list[float]] = []
        with subprocess.Popen([SANDBOX, *arguments], env=environment, stdout=subprocess.DEVNULL) as sandbox:
            try:
                xdotool("search --sync --onlyvisible --name creatureai-sandbox windowfocus --sync")
                xdotool(move_to(1, 1))
                play(0.1)
                yield track
                xdotool("key Escape")
                self.assertEqual(sandbox.wait(120), 0)
            finally:
                sandbox.kill()
        track += map(feet, csv.DictReader(Path("out.csv").read_text().splitlines()))

    def assert_walls_change_the_way(self, level: str) -> None:
        with self.window(level) as track:
            click(MIDDLE, 9.5, 1.5)
            click(LEFT, 12.5, 1.5)
            play(1)
            xdotool(f"{move_to(6.5, 0.5)} mousedown {RIGHT} {move_to(6.5, 4.5)} mouseup {RIGHT}")
            play(15)
        self.assertLess(math.dist(track[-1], (12.5, 0, 1.5)), 0.3)
        self.assertGreater(min(z for x, _, z in track if 6 < x < 7), 5)

    def test_walls_on_tiles(self) -> None:
        write("level.map", MAP)
        self.assert_walls_change_the_way("level.map")

    def test_walls_in_a_mesh(self) -> None:
        write("level.obj", OBJ)
        self.assert_walls_change_the_way("level.obj")

    def test_a_click_reaches_the_storey_that_is_shown(self) -> None:
        write("level.obj", OBJ + ROOF)
        with self.window("level.obj") as track:
            xdotool("key --repeat 4 Next")
            click(LEFT, 7.5, 4.5)
            play(6)
        self.assertLess(math.dist(track[-1], (7.5, 0, 4.5)), 0.3)


if __name__ == "__main__":
    unittest.main(defaultTest="Window")
