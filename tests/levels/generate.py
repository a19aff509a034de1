#!/usr/bin/env python3
"""Writes seeded test levels into a folder: NAME-SEED.map or .obj, each with NAME-SEED.route."""

import argparse
import math
import random
from pathlib import Path

import mesh_levels
import tile_levels


def write(path: Path, level: tile_levels.TileLevel | mesh_levels.MeshLevel) -> None:
    path.write_text(level.text())
    path.with_suffix(".route").write_text("".join(f"{x:.3f} {y:.3f} {z:.3f}\n" for x, y, z in level.route))


def generate(folder: Path, seed: int) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for name, make_tiles in tile_levels.LEVELS.items():
        write(folder / f"{name}-{seed}.map", make_tiles(random.Random(f"{name} {seed}")))
    for name, make_mesh in mesh_levels.LEVELS.items():
        dice = random.Random(f"{name} {seed}")
        mesh = make_mesh(dice)
        mesh.turn_and_move(dice.uniform(0, math.tau), dice.choice([0, 0, 0, 5000]))
        write(folder / f"{name}-{seed}.obj", mesh)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument(
        "seeds", type=int, nargs="*", default=[1], help="a set of levels for each (default 1)"
    )
    arguments = parser.parse_args()
    for each in arguments.seeds:
        generate(arguments.folder, each)
