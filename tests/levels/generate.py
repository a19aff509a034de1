#!/usr/bin/env python3
"""Writes seeded test levels into a folder: NAME-SEED.map or .obj, each with a .route and .trips."""

import argparse
import math
import random
from collections.abc import Iterable
from pathlib import Path

import mesh_levels
import tile_levels
from trips import Trip, make_trips


def write_numbers(path: Path, rows: Iterable[Iterable[float]]) -> None:
    path.write_text("".join(" ".join(f"{number:.3f}" for number in row) + "\n" for row in rows))


def write(path: Path, level: tile_levels.TileLevel | mesh_levels.MeshLevel, trips: list[Trip]) -> None:
    path.write_text(level.text())
    write_numbers(path.with_suffix(".route"), level.route)
    write_numbers(path.with_suffix(".trips"), ((*start, *goal, length) for start, goal, length in trips))


def generate(folder: Path, name: str, seed: int) -> None:
    dice = random.Random(f"{name} {seed}")
    if name in tile_levels.LEVELS:
        tiles = tile_levels.LEVELS[name](dice)
        write(folder / f"{name}-{seed}.map", tiles, make_trips(mesh_levels.from_tiles(tiles), dice))
        return
    mesh = mesh_levels.LEVELS[name](dice)
    move = mesh_levels.turn_and_move(dice.uniform(0, math.tau), dice.choice([0, 0, 0, 5000]))
    trips = [(move(start), move(goal), length) for start, goal, length in make_trips(mesh, dice)]
    write(folder / f"{name}-{seed}.obj", mesh.moved(move), trips)


if __name__ == "__main__":
    names = [*tile_levels.LEVELS, *mesh_levels.LEVELS]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument(
        "seeds", type=int, nargs="*", default=[1], help="a set of levels for each (default 1)"
    )
    parser.add_argument("--only", choices=names, action="append", help="one kind of level; may be repeated")
    arguments = parser.parse_args()
    arguments.folder.mkdir(parents=True, exist_ok=True)
    for each in arguments.seeds:
        for kind in arguments.only or names:
            generate(arguments.folder, kind, each)
