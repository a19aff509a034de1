"""Seeded tile levels, each with a route for the player."""

import random
from dataclasses import dataclass, field

Point = tuple[float, float, float]
Cell = tuple[int, int]


@dataclass
class TileLevel:
    width: int
    height: int
    floor: set[Cell] = field(default_factory=set)
    route: list[Point] = field(default_factory=list)

    def clear(self, first: Cell, last: Cell) -> None:
        """Makes floor of the rectangle between two corner tiles."""
        columns, rows = (range(min(a, b), max(a, b) + 1) for a, b in zip(first, last, strict=True))
        self.floor |= {(column, row) for column in columns for row in rows}

    def walk(self, *cells: Cell) -> None:
        self.route += [(column + 0.5, 0, row + 0.5) for column, row in cells]

    def text(self) -> str:
        rows = (
            "".join("." if (column, row) in self.floor else "@" for column in range(self.width))
            for row in range(self.height)
        )
        return "\n".join(["type octile", f"height {self.height}", f"width {self.width}", "map", *rows, ""])


def doubling_back(stops: list[list[Cell]], dice: random.Random) -> list[Cell]:
    """Joins the legs of a route, but twice walks one back and forth, through whatever follows."""
    repeated = dice.sample(range(1, len(stops)), 2)
    cells = stops[0][:1]
    for index, leg in enumerate(stops):
        cells += leg[1:] + (leg[-2::-1] + leg[1:] if index in repeated else [])
    return cells


def rooms(dice: random.Random) -> TileLevel:
    """Six rooms joined by doors of 1 or 2 m. The player doubles back through two of the doors."""
    pitch = dice.randint(7, 10)
    level = TileLevel(3 * pitch + 1, 2 * pitch + 1)
    corners = [
        (column * pitch, row * pitch) for column, row in [(0, 0), (1, 0), (2, 0), (2, 1), (1, 1), (0, 1)]
    ]
    for x, z in corners:
        level.clear((x + 1, z + 1), (x + pitch - 1, z + pitch - 1))
    legs = []
    for (x, z), (next_x, next_z) in zip(corners, corners[1:], strict=False):
        along, wide = dice.randint(1, pitch - 2), dice.randint(0, 1)
        step_x, step_z = (next_x - x) // pitch, (next_z - z) // pitch
        door = (max(x, next_x), z + along) if step_x else (x + along, next_z)
        level.clear(door, (door[0] + wide * abs(step_z), door[1] + wide * abs(step_x)))
        through = [(door[0] + side * step_x, door[1] + side * step_z) for side in (-1, 1)]
        legs.append([(x + pitch // 2, z + pitch // 2), *through, (next_x + pitch // 2, next_z + pitch // 2)])
    level.walk(*doubling_back(legs, dice))
    return level


def corridors(dice: random.Random) -> TileLevel:
    """A zigzag corridor, 2 or 3 m wide, between two halls. The player doubles back in it twice."""
    bends = [(4, 4), (16, 4)]
    for leg in range(5):
        x, z = bends[-1]
        length = dice.randint(7, 11)
        bends.append((x + length, z) if leg % 2 else (x, z + length))
    bends.append((bends[-1][0] + 12, bends[-1][1]))
    level = TileLevel(bends[-1][0] + 5, bends[-1][1] + 5)
    legs = [[start, end] for start, end in zip(bends, bends[1:], strict=False)]
    for (x, z), (end_x, end_z) in legs:
        wide = dice.randint(0, 1)
        level.clear((x - wide, z - wide), (end_x + 1, end_z + 1))
    for x, z in (bends[0], bends[-1]):
        level.clear((x - 3, z - 3), (x + 3, z + 3))
    level.walk(*doubling_back(legs, dice))
    return level


def boulders(dice: random.Random) -> TileLevel:
    """A hall strewn with single blocks, crossed by a lane that is in places 1 m wide."""
    level = TileLevel(34, 34)
    level.clear((1, 1), (32, 32))
    level.floor -= set(dice.sample(sorted(level.floor), 170))
    near, far = dice.randint(10, 14), dice.randint(19, 23)
    bends = [(4, 4), (28, 4), (28, near), (6, near), (6, far), (far, far), (far, 28), (28, 28)]
    for start, end in zip(bends, bends[1:], strict=False):
        level.clear(start, end)
    level.clear((1, 1), (7, 7))
    level.walk(*bends)
    return level


LEVELS = {"rooms": rooms, "corridors": corridors, "boulders": boulders}
