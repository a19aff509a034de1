"""Drives the shared library from ctypes: a walker in a round pen, with the rays answered in Python.

Usage: python3 examples/python/walker.py build/src/libcreatureai.so.1
"""

import ctypes as c
import math
import sys
from ctypes import c_float, c_uint8, c_uint16, c_uint32, c_uint64, c_void_p

PEN_RADIUS = 4.0
HIT_SURFACE = 1


class Vec3(c.Structure):
    _fields_ = [("x", c_float), ("y", c_float), ("z", c_float)]


class Ray(c.Structure):
    _fields_ = [
        ("struct_size", c_uint32), ("purpose", c_uint32), ("creature", c_uint64), ("user_data", c_uint64),
        ("origin", Vec3), ("direction", Vec3), ("length", c_float), ("mask", c_uint32),
    ]  # fmt: skip


class Hit(c.Structure):
    _fields_ = [("struct_size", c_uint32), ("status", c_uint32), ("distance", c_float), ("normal", Vec3)]


Raycast = c.CFUNCTYPE(None, c_void_p, c.POINTER(Ray), c.POINTER(Hit))


class WorldDesc(c.Structure):
    _fields_ = [
        ("struct_size", c_uint32), ("axes", c_uint32), ("units_per_metre", c_float), ("step_rate", c_float),
        ("max_steps_per_tick", c_uint32), ("flat", c_uint32), ("ray_budget", c_uint32),
        ("raycast_thread_safe", c_uint32), ("record_rays", c_uint32), ("reserved", c_uint32),
        ("seed", c_uint64), ("raycast", Raycast), ("raycast_user", c_void_p), ("parallel_for", c_void_p),
        ("parallel_for_user", c_void_p), ("allocate", c_void_p), ("release", c_void_p),
        ("allocator_user", c_void_p), ("failure", c_void_p),
    ]  # fmt: skip


class CreatureDesc(c.Structure):
    _fields_ = [
        ("struct_size", c_uint32), ("bias", c_uint32), ("user_data", c_uint64), ("species", c_uint64),
        ("path", c_uint64), ("herd", c_uint64), ("position", Vec3), ("heading", Vec3), ("layers", c_uint32),
        ("collides_with", c_uint32), ("ray_mask", c_uint32), ("steer_only", c_uint32),
        ("suspended", c_uint32), ("seed", c_uint32),
    ]  # fmt: skip


class Pose(c.Structure):
    _fields_ = [
        ("creature", c_uint64), ("user_data", c_uint64), ("position", Vec3), ("heading", Vec3),
        ("floor_normal", Vec3), ("speed", c_float), ("turn_rate", c_float), ("state", c_uint16),
        ("gait", c_uint8), ("flags", c_uint8),
    ]  # fmt: skip


def cast_at_fence(_user: int, question: "c._Pointer[Ray]", answer: "c._Pointer[Hit]") -> None:
    ray, hit = question.contents, answer.contents
    x, z, dx, dz = ray.origin.x, ray.origin.z, ray.direction.x, ray.direction.z
    along = x * dx + z * dz
    distance = math.sqrt(along**2 + PEN_RADIUS**2 - x**2 - z**2) - along
    if distance <= ray.length:
        hit.status = HIT_SURFACE
        hit.distance = distance
        hit.normal = Vec3(x + dx * distance, 0, z + dz * distance)


def walk(library: c.CDLL, seconds: int) -> list[tuple[float, float]]:
    """Returns where the walker is after each second."""
    library.cai_result_name.restype = library.cai_world_get_error.restype = c.c_char_p
    world = c_void_p()

    def check(result: int) -> None:
        if result != 0:
            reason = library.cai_world_get_error(world) if world else library.cai_result_name(result)
            raise RuntimeError(reason.decode())

    setup = WorldDesc()
    check(library.cai_world_desc_init(c.byref(setup), c.sizeof(setup)))
    setup.flat = 1
    setup.raycast = Raycast(cast_at_fence)  # Must outlive the world, as `setup` does.
    check(library.cai_world_create(c.byref(setup), c.byref(world)))

    desc, walker, pose = CreatureDesc(), c_uint64(), Pose()
    check(library.cai_creature_desc_init(world, c.byref(desc), c.sizeof(desc)))
    check(library.cai_creature_create(world, c.byref(desc), c.byref(walker)))

    track = []
    for _ in range(seconds):
        for _ in range(60):
            check(library.cai_tick(world, c_float(1 / 60)))
        check(library.cai_creatures_get_poses(world, c.byref(walker), c.byref(pose), c.sizeof(pose), 1))
        track.append((pose.position.x, pose.position.z))
    check(library.cai_world_destroy(world))
    return track


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    for second, (x, z) in enumerate(walk(c.CDLL(sys.argv[1]), 20), start=1):
        print(f"{second:2} s  x {x:5.2f}  z {z:5.2f}")
