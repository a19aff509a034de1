"""Seeded mesh levels, each with a route for the player. Metres, Y up."""

import math
import random
from collections.abc import Callable
from dataclasses import dataclass, field

from tile_levels import Point, TileLevel

Spot = tuple[float, float]
WALL_HEIGHT = 2.5


@dataclass
class MeshLevel:
    quads: list[list[Point]] = field(default_factory=list)
    route: list[Point] = field(default_factory=list)

    def floor(self, low: Spot, high: Spot, y: float = 0, end_y: float | None = None) -> None:
        """A rectangle, which slopes along X if it ends at another height."""
        end_y = y if end_y is None else end_y
        (x, z), (end_x, end_z) = low, high
        corners = [(x, y, z), (x, y, end_z), (end_x, end_y, end_z), (end_x, end_y, z)]
        self.quads.append(corners if x < end_x else corners[::-1])

    def wall(self, *spots: Spot, y: float = 0, height: float = WALL_HEIGHT) -> None:
        """An upright sheet of no thickness, through the spots."""
        for (x, z), (end_x, end_z) in zip(spots, spots[1:], strict=False):
            self.quads.append([(x, y, z), (end_x, y, end_z), (end_x, y + height, end_z), (x, y + height, z)])

    def hall(self, width: float, depth: float) -> None:
        self.floor((0, 0), (width, depth))
        self.wall((0, 0), (width, 0), (width, depth), (0, depth), (0, 0))

    def walk(self, *spots: Spot, y: float = 0) -> None:
        self.route += [(x, y, z) for x, z in spots]

    def moved(self, move: Callable[[Point], Point]) -> "MeshLevel":
        return MeshLevel([list(map(move, quad)) for quad in self.quads], list(map(move, self.route)))

    def text(self) -> str:
        vertices = [f"v {x:.4f} {y:.4f} {z:.4f}" for quad in self.quads for x, y, z in quad]
        faces = [f"f {i} {i + j} {i + j + 1}" for i in range(1, len(vertices), 4) for j in (1, 2)]
        return "\n".join([*vertices, *faces, ""])


def circle(angle: float, radius: float, centre: Spot = (0, 0)) -> Spot:
    return (centre[0] + radius * math.cos(angle), centre[1] + radius * math.sin(angle))


def turn_and_move(angle: float, offset: float) -> Callable[[Point], Point]:
    x, z = circle(angle, 1)
    return lambda point: (
        point[0] * x - point[2] * z + offset,
        point[1],
        point[0] * z + point[2] * x + offset,
    )


def from_tiles(tiles: TileLevel) -> MeshLevel:
    level = MeshLevel(route=tiles.route)
    level.floor((0, 0), (tiles.width, tiles.height))
    for x, z in sorted(tiles.floor):
        for side in (0, 1):
            if (x + 2 * side - 1, z) not in tiles.floor:
                level.wall((x + side, z), (x + side, z + 1))
            if (x, z + 2 * side - 1) not in tiles.floor:
                level.wall((x, z + side), (x + 1, z + side))
    return level


def bridges(dice: random.Random) -> MeshLevel:
    """Four islands over a void, joined by sloping bridges without rails, 1.2 to 2.2 m wide."""
    level = MeshLevel()
    x, y = 0.0, 0.0
    level.walk((3, 0))
    for _ in range(3):
        level.floor((x, -4.5), (x + 9, 4.5), y)
        z, half, length = dice.uniform(-3, 3), dice.uniform(0.6, 1.1), dice.uniform(5, 9)
        end_y = y + dice.uniform(-1.2, 1.2)
        level.floor((x + 9, z - half), (x + 9 + length, z + half), y, end_y)
        level.walk((x + 7.5, z), (x + 9, z), y=y)
        x, y = x + 9 + length, end_y
        level.walk((x, z), (x + 1.5, z), y=y)
    level.floor((x, -6), (x + 12, 6), y)
    level.walk((x + 9, 0), y=y)
    return level


def spiral(dice: random.Random) -> MeshLevel:
    """A ramp that winds twice round a tower, over itself, with no outer rail."""
    level = MeshLevel()
    inner, rise, slices = dice.uniform(2, 3.5), dice.uniform(3, 4), 32
    outer = inner + dice.uniform(2, 3)
    middle = (inner + outer) / 2

    def ramp(index: int, radius: float) -> Point:
        x, z = circle(math.tau * index / slices, radius)
        return (x, rise * index / slices, z)

    level.floor((-outer - 2, -outer - 9), (outer + 3, outer + 2))
    level.wall(*(circle(math.tau * i / slices, inner) for i in range(slices + 1)), height=2 * rise + 2)
    for i in range(2 * slices):
        level.quads.append([ramp(i, outer), ramp(i, inner), ramp(i + 1, inner), ramp(i + 1, outer)])
    level.floor((inner, 0), (outer, outer + 1), 2 * rise)
    level.floor((middle - 6, outer + 1), (middle + 6, outer + 13), 2 * rise)
    level.walk((middle - 2, -outer - 6), (middle, -3))
    level.route += [ramp(i, middle) for i in range(2 * slices + 1)]
    level.walk((middle, outer + 10), y=2 * rise)
    return level


def storeys(dice: random.Random) -> MeshLevel:
    """Three open floors above each other, with flights of stairs at alternate ends."""
    level = MeshLevel()
    steps, tread, width = dice.randint(10, 16), dice.uniform(0.3, 0.5), dice.uniform(1.6, 2.4)
    rise = 3.2 / steps
    level.floor((-8, 0), (8, 10))
    level.walk((-4, 5))
    for y, side in [(0, 1), (3.2, -1)]:
        level.walk((6.5 * side, width / 2), (8 * side, width / 2), y=y)
        x = 8.0 * side
        for lane, way in [(0, side), (width + 0.4, -side)]:
            for _ in range(steps // 2 if way == side else steps - steps // 2):
                level.wall((x, lane), (x, lane + width), y=y, height=rise)
                y += rise
                level.floor((x, lane), (x + way * tread, lane + width), y)
                level.walk((x + way * tread / 2, lane + width / 2), y=y)
                x += way * tread
            if way == side:
                level.floor((x, 0), (x + side * width, 2 * width + 0.4), y)
                level.walk(*((x + side * width / 2, z) for z in (width / 2, 1.5 * width + 0.4)), y=y)
        level.floor((x, 0), (-8 * side, 10), y)
        level.walk((6 * side, 1.5 * width + 0.4), (-3 * side, 5), y=y)
    return level


def wedges(dice: random.Random) -> MeshLevel:
    """A star-shaped hall whose points are 15 to 40 degrees sharp. The player walks into three."""
    level = MeshLevel()
    points, hub = 7, 6.0
    level.floor((-26, -26), (26, 26))
    level.walk((0, 0))
    entered = dice.sample(range(points), 3)
    for i in range(points):
        angle, half = math.tau * i / points, math.pi / points
        sharpness = math.radians(dice.uniform(15, 40)) / 2
        tip = hub * math.cos(half) + hub * math.sin(half) / math.tan(sharpness)
        level.wall(circle(angle - half, hub), circle(angle, tip), circle(angle + half, hub))
        if i in entered:
            level.walk(circle(angle, tip - 1.3 / math.sin(sharpness)), (0, 0))
    level.walk(circle(dice.uniform(0, math.tau), 2.5))
    return level


def partitions(dice: random.Random) -> MeshLevel:
    """Walls of no thickness, with doors of 1 to 1.6 m. The player doubles back through the second."""
    level = MeshLevel()
    level.hall(38, 12)
    level.walk((3, 6))
    for index, x in enumerate([8, 14, 20, 26]):
        z, half = dice.uniform(1.5, 10.5), dice.uniform(0.5, 0.8)
        level.wall((x, 0), (x, z - half))
        level.wall((x, z + half), (x, 12))
        level.walk(*[(x - 1.5, z), (x + 1.5, z)] if index != 1 else [(x - 4, z), (x + 4, z)] * 2)
    level.walk((35, 6))
    return level


def pillars(dice: random.Random) -> MeshLevel:
    """A hall of round and square pillars, 0.3 to 1.2 m thick, crossed between their rows."""
    level = MeshLevel()
    level.hall(27, 27)
    for x in range(3, 27, 3):
        for z in range(3, 27, 3):
            sides, radius, turn = dice.choice([4, 12]), dice.uniform(0.15, 0.6), dice.uniform(0, math.tau)
            centre = (x + dice.uniform(-0.3, 0.3), z + dice.uniform(-0.3, 0.3))
            level.wall(*(circle(turn + math.tau * i / sides, radius, centre) for i in range(sides + 1)))
    level.walk((4.5, 4.5), (22.5, 4.5), (22.5, 13.5), (4.5, 13.5), (4.5, 22.5), (19.5, 22.5))
    return level


LEVELS = {make.__name__: make for make in (bridges, spiral, storeys, wedges, partitions, pillars)}
