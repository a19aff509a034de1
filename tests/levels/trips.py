"""Seeded trips through a level, each with the length of a near-shortest way that a creature fits.

The level is sampled on a lattice, A* finds a way on that, and the way is pulled taut.
"""

import heapq
import math
import random
from collections import defaultdict
from collections.abc import Iterator
from itertools import product

from mesh_levels import MeshLevel
from tile_levels import Cell, Point

Node = tuple[int, int, float]  # Column, row and the floor's height.
Trip = tuple[Point, Point, float]

PITCH = 0.25
RADIUS = 0.3
HEIGHT = 1.1
STEP = 0.5
TRIPS = 16
SHORTEST_TRIP = 8
GAP = 1.5  # Between any two starts, any two goals, and a start and the player.
PLAYER_HEAD_START = 2
AROUND = [(dx, dz) for dx, dz in product((-1, 0, 1), repeat=2) if dx or dz]


def cells_near(corners: list[Point], margin: float) -> Iterator[Cell]:
    xs, zs = [corner[0] for corner in corners], [corner[2] for corner in corners]
    columns, rows = (
        range(math.ceil((min(values) - margin) / PITCH), math.floor((max(values) + margin) / PITCH) + 1)
        for values in (xs, zs)
    )
    return product(columns, rows)


def height_on(a: Point, b: Point, c: Point, x: float, z: float) -> float | None:
    """Of a triangle, at a spot. None beside it."""
    area = (b[0] - a[0]) * (c[2] - a[2]) - (c[0] - a[0]) * (b[2] - a[2])
    u = ((x - a[0]) * (c[2] - a[2]) - (c[0] - a[0]) * (z - a[2])) / area
    v = ((b[0] - a[0]) * (z - a[2]) - (x - a[0]) * (b[2] - a[2])) / area
    return a[1] + u * (b[1] - a[1]) + v * (c[1] - a[1]) if min(u, v, 1 - u - v) > -1e-9 else None


def distance_to_line(a: Point, b: Point, x: float, z: float) -> float:
    dx, dz = b[0] - a[0], b[2] - a[2]
    share = min(max(((x - a[0]) * dx + (z - a[2]) * dz) / (dx * dx + dz * dz), 0), 1)
    return math.hypot(x - a[0] - share * dx, z - a[2] - share * dz)


def point_of(node: Node) -> Point:
    return (node[0] * PITCH, node[2], node[1] * PITCH)


def level_distance(a: Node, b: Node) -> float:
    return PITCH * math.hypot(a[0] - b[0], a[1] - b[1])


class Lattice:
    """The heights at which a body can stand, in each cell."""

    def __init__(self, level: MeshLevel) -> None:
        self.floors: dict[Cell, list[float]] = defaultdict(list)
        for a, b, c, d in level.quads:
            if a[::2] != d[::2]:
                self.add_floor(a, b, c)
                self.add_floor(a, c, d)
        self.floors = {
            cell: [y for y in heights if not any(y < above < y + HEIGHT for above in heights)]
            for cell, heights in self.floors.items()
        }
        self.floors = {
            (x, z): [y for y in heights if len(self.neighbours((x, z, y))) == len(AROUND)]
            for (x, z), heights in self.floors.items()
        }
        for a, b, _, d in level.quads:
            if a[::2] == d[::2]:
                self.add_wall(a, b, d[1])

    def add_floor(self, a: Point, b: Point, c: Point) -> None:
        for column, row in cells_near([a, b, c], 0):
            y = height_on(a, b, c, column * PITCH, row * PITCH)
            if y is not None and round(y, 3) not in self.floors[column, row]:
                self.floors[column, row].append(round(y, 3))

    def add_wall(self, a: Point, b: Point, top: float) -> None:
        for cell in cells_near([a, b], RADIUS):
            if cell in self.floors and distance_to_line(a, b, cell[0] * PITCH, cell[1] * PITCH) < RADIUS:
                self.floors[cell] = [y for y in self.floors[cell] if not a[1] - HEIGHT < y < top - STEP]

    def step(self, y: float, column: int, row: int) -> Node | None:
        for other in self.floors.get((column, row), ()):
            if abs(other - y) <= STEP:
                return (column, row, other)
        return None

    def neighbours(self, node: Node) -> list[Node]:
        return [other for dx, dz in AROUND if (other := self.step(node[2], node[0] + dx, node[1] + dz))]

    def nearest(self, point: Point) -> Node:
        nodes = ((*cell, y) for cell in cells_near([point], 1) for y in self.floors.get(cell, ()))
        return min(nodes, key=lambda node: math.dist(point_of(node), point))

    def flood(self, start: Node) -> dict[Node, list[Node]]:
        """All that can be reached, each with its neighbours."""
        links: dict[Node, list[Node]] = {}
        waiting = [start]
        while waiting:
            if (node := waiting.pop()) not in links:
                links[node] = self.neighbours(node)
                waiting += links[node]
        return links

    def is_straight(self, start: Node, end: Node) -> bool:
        count = max(abs(end[0] - start[0]), abs(end[1] - start[1]))
        at: Node | None = start
        for i in range(1, count + 1):
            column, row = (round(start[axis] + (end[axis] - start[axis]) * i / count) for axis in (0, 1))
            if not (at := at and self.step(at[2], column, row)):
                break
        return at == end

    def taut_length(self, way: list[Node]) -> float:
        """As seen from above."""
        length, first = 0.0, 0
        while first < len(way) - 1:
            last = next(i for i in range(len(way) - 1, first, -1) if self.is_straight(way[first], way[i]))
            length += level_distance(way[first], way[last])
            first = last
        return length


def search(links: dict[Node, list[Node]], start: Node, goal: Node) -> list[Node]:
    parents: dict[Node, Node] = {}
    costs = {start: 0.0}
    queue = [(0.0, start)]
    while (node := heapq.heappop(queue)[1]) != goal:
        for other in links[node]:
            cost = costs[node] + level_distance(node, other)
            if cost < costs.get(other, math.inf) - 1e-9:
                costs[other], parents[other] = cost, node
                heapq.heappush(queue, (cost + level_distance(other, goal), other))
    way = [goal]
    while way[-1] != start:
        way.append(parents[way[-1]])
    return way


def make_trips(level: MeshLevel, dice: random.Random) -> list[Trip]:
    lattice = Lattice(level)
    links = lattice.flood(lattice.nearest(level.route[0]))
    roomy = sorted(node for node, others in links.items() if len(others) == len(AROUND))
    trips: list[Trip] = []
    while len(trips) < TRIPS:
        first, last = dice.sample(roomy, 2)
        start, goal = point_of(first), point_of(last)
        if (
            math.dist(start, level.route[0]) > PLAYER_HEAD_START + GAP
            and all(min(math.dist(start, trip[0]), math.dist(goal, trip[1])) > GAP for trip in trips)
            and (length := lattice.taut_length(search(links, first, last))) >= SHORTEST_TRIP
        ):
            trips.append((start, goal, length))
    return trips
