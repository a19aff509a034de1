"""Runs the program named by SANDBOX as a user would, in an empty folder and without a display."""

import base64
import contextlib
import csv
import json
import math
import os
import re
import string
import struct
import subprocess
import sys
import tempfile
import unittest
from collections.abc import Callable
from pathlib import Path

SANDBOX = Path(os.environ["SANDBOX"]).resolve()
GENERATOR = Path(__file__).resolve().parent.parent / "levels" / "generate.py"

MAP = (
    "type octile\nheight 6\nwidth 14\nmap\n"
    + "..............\n" * 4
    + "....@T....GS..\n"
    + "..............\n"
)
ROUTE = "1.5 0 1.5\n12.5 0 1.5\n12.5 0 4.5\n"
OBJ = "v 0 0 0\nv 0 0 6\nv 14 0 6\nv 14 0 0\nv 5 0 4\nv 9 0 4\nv 7 3 4\nf 1 2 3 4\nf 5 6 7\n"
FBX = string.Template("""; FBX 7.4.0 project file
FBXHeaderExtension: {
  FBXVersion: 7400
}
GlobalSettings: {
  Properties70: {
    P: "UpAxis", "int", "Integer", "",$up
    P: "FrontAxis", "int", "Integer", "",$front
    P: "FrontAxisSign", "int", "Integer", "",$sign
    P: "UnitScaleFactor", "double", "Number", "",$unit
  }
}
Objects: {
  Geometry: 1, "Geometry::floor", "Mesh" {
    Vertices: *9 {
      a: $corners
    }
    PolygonVertexIndex: *3 {
      a: 0,1,-3
    }
  }
  Model: 2, "Model::floor", "Mesh" {
    Version: 232
  }
}
Connections: {
  C: "OO",2,0
  C: "OO",1,2
}
""")
TRIPS = "7.5 0 0.5 11.5 0 3.5 5\n13.5 0 5.5 8.5 0 5.5 5\n"
CAST = "--walkers 3 --followers 1 --herd 4 --route way.route --trips some.trips"

SAVED_AS: dict[str, Callable[[str], str]] = {
    "CRLF": lambda text: text.replace("\n", "\r\n"),
    "CR": lambda text: text.replace("\n", "\r"),
    "BOM": lambda text: "\ufeff" + text,
    "tabs": lambda text: text.replace(" ", "\t"),
    "commas": lambda text: text.replace(" ", ", "),
    "comment lines": lambda text: "# A level\n" + text.replace("\n", "\n# and more\n"),
    "comments after": lambda text: text.replace("\n", " # note\n"),
    "blank lines": lambda text: "\n" + text.replace("\n", "\n \n"),
    "indented": lambda text: "  " + text.replace("\n", "\t\n  "),
    "no last line end": lambda text: text.rstrip(),
}


def write(name: str, text: str) -> None:
    Path(name).write_bytes(text.encode())


def start(arguments: str) -> subprocess.CompletedProcess[str]:
    environment = {**os.environ, "SDL_VIDEODRIVER": "dummy"}
    return subprocess.run([SANDBOX, *arguments.split()], env=environment, capture_output=True, text=True)


def feet(row: dict[str, str]) -> list[float]:
    return [float(row[axis]) for axis in "xyz"]


class SandboxTest(unittest.TestCase):
    def setUp(self) -> None:
        self.enterContext(contextlib.chdir(self.enterContext(tempfile.TemporaryDirectory())))
        write("level.map", MAP)
        write("level.obj", OBJ)
        write("way.route", ROUTE)
        write("some.trips", TRIPS)

    def output(self, arguments: str) -> str:
        run = start(arguments)
        self.assertEqual(run.returncode, 0, run.stderr)
        return run.stdout

    def trace(self, arguments: str) -> list[dict[str, str]]:
        self.output(f"{arguments} --trace out.csv")
        return list(csv.DictReader(Path("out.csv").read_text().splitlines()))

    def assert_refused(self, arguments: str, message: str) -> None:
        run = start(arguments)
        self.assertIn(run.returncode, (1, 2), arguments)
        self.assertIn(message, run.stderr)

    def assert_same_however_saved(self, level: str, name: str, text: str) -> None:
        clean = self.trace(f"{level} {CAST} --seconds 3")
        for form, save in SAVED_AS.items():
            with self.subTest(form):
                write(name, save(text))
                self.assertTrue(self.trace(f"{level} {CAST} --seconds 3") == clean)

    def assert_generated_level_runs(self, name: str, extension: str) -> None:
        subprocess.run([sys.executable, "-B", GENERATOR, ".", "--only", name], check=True)
        files = f"{name}-1.{extension} --route {name}-1.route --trips {name}-1.trips"
        self.assertEqual(len(self.trace(f"{files} --herd 16 --seconds 0.1")), 32 * 6)
        for line in Path(f"{name}-1.trips").read_text().splitlines():
            x, _, z, end_x, _, end_z, length = map(float, line.split())
            self.assertGreater(length, math.hypot(end_x - x, end_z - z) - 0.01)


class Options(SandboxTest):
    def test_help_and_list(self) -> None:
        self.assertIn("--walkers N", self.output("--help"))
        self.assertEqual(
            [line.split()[0] for line in self.output("--list").splitlines()],
            ["valley", "factory", "circle", "counterflow", "door", "pasture", "guards", "horde"],
        )

    def test_trace_has_a_row_per_creature_and_tick(self) -> None:
        rows = self.trace(f"level.map {CAST} --seconds 2 --hz 25")
        self.assertEqual(",".join(rows[0]), "tick,creature,x,y,z,heading_x,heading_z,state")
        numbers = [(int(row["tick"]), int(row["creature"])) for row in rows]
        self.assertEqual(numbers, [(tick, creature) for tick in range(1, 51) for creature in range(10)])
        self.assertRegex(rows[-1]["x"], r"^\d+\.\d{5}$")

    def test_the_seed_decides_the_run(self) -> None:
        first, again, other = (self.trace(f"level.map --seconds 1 --seed {seed}") for seed in (7, 7, 8))
        self.assertTrue(first == again != other)

    def test_the_tick_rate_leaves_walkers_alone(self) -> None:
        slow, fast = (self.trace(f"level.map --walkers 1 --seconds 5 --hz {hz}")[-1] for hz in (2, 120))
        self.assertLess(math.dist(feet(slow), feet(fast)), 0.001)

    def test_summary_adds_up_the_rays(self) -> None:
        summary = {
            name: float(value)
            for name, value in map(str.split, self.output("level.map --seconds 5").splitlines())
        }
        parts = sum(summary[f"rays_{purpose}"] for purpose in ("wall", "ground", "steer", "herd", "route"))
        self.assertGreater(parts, 0)
        self.assertAlmostEqual(summary["rays_per_creature_step"], parts, 3)
        self.assertGreater(summary["most_rays_in_a_step"], 20 * parts)
        self.assertLess(summary["most_rays_in_a_step"], 20 * parts * 300)
        self.assertEqual(summary["route_rays"], 0)

    def test_each_trip_has_its_creature(self) -> None:
        rows = self.trace("level.map --trips some.trips --seconds 5")
        self.assertEqual(len(rows), 2 * 300)
        ends = [(7.5, 0, 0.5), (13.5, 0, 5.5), (11.5, 0, 3.5), (8.5, 0, 5.5)]
        for row, end in zip(rows[:2] + rows[-2:], ends, strict=True):
            self.assertLess(math.dist(feet(row), end), 0.3)

    def test_chasers_come_to_the_player(self) -> None:
        rows = self.trace("level.map --chasers 1 --trips some.trips --route way.route --seconds 10")
        self.assertEqual(len(rows), 600)
        self.assertLess(math.dist(feet(rows[0]), (7.5, 0, 0.5)), 0.1)
        self.assertLess(math.dist(feet(rows[-1]), (12.5, 0, 4.5)), 1.5)

    def test_a_herd_starts_apart_and_clear_of_the_player(self) -> None:
        places = [feet(row) for row in self.trace("level.map --herd 16 --route way.route --seconds 0.02")]
        self.assertGreater(min(math.dist(a, b) for a in places for b in places if a is not b), 0.6)
        self.assertGreater(min(math.dist(place, (3.5, 0, 1.5)) for place in places), 0.99)
        self.assertLess(max(math.dist(place, (1.5, 0, 1.5)) for place in places), 2.5)

    def test_without_a_display_it_writes_a_picture(self) -> None:
        self.assertIn("creatureai-sandbox.png", self.output("factory"))
        self.assertEqual(Path("creatureai-sandbox.png").read_bytes()[1:4], b"PNG")

    def test_a_film_has_a_frame_for_each_moment(self) -> None:
        self.output("level.map --seconds 1 --fps 2 --frames film")
        frames = sorted(Path("film").iterdir())
        self.assertEqual([frame.name for frame in frames], ["00000.png", "00001.png", "00002.png"])
        self.assertEqual(len({frame.read_bytes() for frame in frames}), 3)
        self.assert_refused("level.map --seconds 1 --frames film", "film: the folder holds frames already")

    def test_bad_arguments_are_named(self) -> None:
        for arguments, message in {
            "--fast": "unknown option '--fast'",
            "--seed": "--seed needs a value",
            "--seed -1": "--seed needs a whole number",
            "--hz 0": "--hz needs a number from 1 to 1000, not '0'",
            "--seconds nan": "--seconds needs a number",
            "level.map --walkers 2.5": "not '2.5'",
            "level.map --walkers 99999999999": "from 0 to 1000000",
            "level.map --followers 1": "--followers needs --route",
            "level.map --herd 500": "room for a herd of",
            "--frames film": "--frames needs --seconds",
            "--frames film --seconds 1 --fps 61": "--fps 61 is more than the 60 ticks",
            "--frames none/film --seconds 1": "none/film: No such file",
            "level.map --chasers 1": "--chasers needs --trips",
            "level.map --chasers 3 --trips some.trips": "has starts for 2 chasers, not 3",
            "valley --herd 3": "need a level file",
            "valley factory": "expected one scene or level file",
            "meadow": "meadow: No such file",
            "level.map --route none.route": "none.route: No such file",
            "--seconds 0 --trace none/out.csv": "none/out.csv: No such file",
            "--seconds 0 --png none/out.png": "none/out.png: No such file",
            "level.map --trace ./level.map": "would be overwritten",
            "--trace out --png out": "need different files",
        }.items():
            self.assert_refused(arguments, message)
        self.assertEqual(Path("level.map").read_text(), MAP)


class Files(SandboxTest):
    def test_maps_however_saved(self) -> None:
        self.assert_same_however_saved("level.map", "level.map", MAP)

    def test_routes_however_saved(self) -> None:
        self.assert_same_however_saved("level.map", "way.route", ROUTE)

    def test_trips_however_saved(self) -> None:
        self.assert_same_however_saved("level.map", "some.trips", '"x0" y0 z0 x1 y1 z1 length\n' + TRIPS)

    def test_bad_trips_name_the_line(self) -> None:
        for line, message in {
            "1 0 1 2 0": "expected 6 or 7 numbers",
            "1 0 1,5 2 0 2": "'1 0 1,5 2 0 2' has a comma in a number",
            "1 0 1 2 0 2 far": "'far' is not a number",
            "4.5 0 4.5 1 0 1 5": "the level has no floor at 4.5 0 4.5",
            "1,0,1,,0,2,5": "the line has 6 values, but those above have 7",
        }.items():
            write("some.trips", f"{TRIPS}{line}\n")
            self.assert_refused(f"level.map {CAST}", f"some.trips:3: {message}")

    def test_a_row_may_start_with_a_hash(self) -> None:
        write("level.map", MAP.replace("....@T", "@...@T"))
        walled = self.trace("level.map --seconds 2")
        write("level.map", MAP.replace("....@T", "#...##"))
        self.assertTrue(self.trace("level.map --seconds 2") == walled)

    def test_bad_maps_name_the_line(self) -> None:
        for text, message in {
            "": "level.map: the file ends before the line 'map'",
            MAP.replace(
                "width 14", "width 99999"
            ): "level.map:3: width must be a whole number from 1 to 8192",
            MAP.replace("width 14\n", ""): "level.map:3: no width",
            MAP.replace("@T", "@"): "level.map:9: the row has 13 tiles, but the width is 14",
            MAP.replace("@T", "@\u2588"): "level.map:9: tile 6 is not",
            MAP.replace("height 6", "height 7"): "level.map:10: the file ends after 6 rows",
            MAP.replace("height 6", "height 5"): "level.map:10: there are more rows",
            "\0".join(MAP): "UTF-16",
            "height 1\nwidth 1\nmap\n@": "of 1 by 1 m with Y up, has no floor with room",
        }.items():
            write("level.map", text)
            self.assert_refused("level.map --seconds 0", message)

    def test_bad_routes_name_the_line(self) -> None:
        for line, message in {
            "1 0": "expected the 3 numbers",
            "1,5 0": "'1,5 0' has a comma in a number",
            "1 0 far": "'far' is not a number",
            "#REF!,0,1": "'#REF!,0,1' starts with a spreadsheet's error",
            "1 nan 1": "nan is not within",
            "4.5 0 4.5": "the level has no floor at 4.5 0 4.5",
        }.items():
            write("way.route", f"{ROUTE}\r\n{line}\n")
            self.assert_refused(f"level.map {CAST}", f"way.route:5: {message}")

    def test_generated_levels_run(self) -> None:
        self.assert_generated_level_runs("rooms", "map")


class Meshes(SandboxTest):
    def test_obj_however_saved(self) -> None:
        self.assert_same_however_saved("level.obj", "level.obj", OBJ)

    def test_faces_with_normals(self) -> None:
        write(
            "lit.obj",
            OBJ.replace("f 1 2 3 4", "vn 0 1 0\nf 1//1 2//1 3//1 4//1").replace("5 6 7", "5//1 6//1 7//1"),
        )
        self.assertTrue(self.trace("lit.obj --seconds 2") == self.trace("level.obj --seconds 2"))

    def test_vertex_colours_are_ignored(self) -> None:
        plain = self.trace("level.obj --seconds 1")
        for colour in ("1 0.5 0", "1 0.5 0 1", "255 128 0 255"):
            write("painted.obj", re.sub(r"(?m)^v .*", rf"\g<0> {colour}", OBJ))
            self.assertTrue(self.trace("painted.obj --seconds 1") == plain)

    def test_gltf_nodes_are_placed(self) -> None:
        corners = base64.b64encode(struct.pack("<9f", 0, 0, 0, 0, 0, 9, 9, 0, 0)).decode()
        model = {
            "asset": {"version": "2.0"},
            "scene": 0,
            "scenes": [{"nodes": [0]}],
            "nodes": [{"mesh": 0, "translation": [20, 3, 0]}],
            "meshes": [{"primitives": [{"attributes": {"POSITION": 0}}]}],
            "accessors": [{"bufferView": 0, "componentType": 5126, "count": 3, "type": "VEC3"}],
            "bufferViews": [{"buffer": 0, "byteLength": 36}],
            "buffers": [{"byteLength": 36, "uri": f"data:application/octet-stream;base64,{corners}"}],
        }
        write("level.gltf", json.dumps(model))
        places = [feet(row) for row in self.trace("level.gltf --walkers 2 --seconds 5")]
        self.assertEqual({(20 < x < 29, round(y, 2)) for x, y, _ in places}, {(True, 3)})

    def test_fbx_units_and_axes_are_applied(self) -> None:
        for up, front, sign, unit, corners in [
            (1, 2, 1, 100, "20,3,0, 20,3,9, 29,3,0"),
            (1, 2, 1, 1, "2000,300,0, 2000,300,900, 2900,300,0"),
            (2, 1, -1, 100, "20,0,3, 20,-9,3, 29,0,3"),
            (2, 1, -1, 2.5, "800,0,120, 800,-360,120, 1160,0,120"),
        ]:
            write("level.fbx", FBX.substitute(up=up, front=front, sign=sign, unit=unit, corners=corners))
            places = [feet(row) for row in self.trace("level.fbx --walkers 2 --seconds 1")]
            self.assertEqual({(20 < x < 29, round(y, 2), 0 < z < 9) for x, y, z in places}, {(True, 3, True)})
        write("level.fbx", FBX.substitute(up=0, front=1, sign=1, unit=1, corners=corners))
        self.assert_refused("level.fbx", "level.fbx: its CoordAxis, UpAxis and FrontAxis must be")

    def test_feet_meet_a_slope_7_km_out(self) -> None:
        write("far.obj", "v 5000 0 5000\nv 5000 0 5012\nv 5012 3 5012\nv 5012 3 5000\nf 1 2 3 4\n")
        rows = self.trace("far.obj --walkers 5 --seconds 10 --png far.png")
        gaps = sorted(abs(y - (x - 5000) / 4) for x, y, _ in map(feet, rows))
        self.assertLess(gaps[len(gaps) // 2], 0.005)

    def test_bad_meshes_are_named(self) -> None:
        for text, message in {
            "v 0 0 0\nv 1 0 0\nv 2 0 1\nl 1 2 3\n": "the file has no triangles",
            OBJ.replace("v 14 0 6", "v 1e9 0 6"): "level.obj:3: 1e9 is not within",
            OBJ.replace("v 14 0 6", "v 14,0 0,0 6,0"): "level.obj:3: 'v 14,0 0,0 6,0' has a comma",
            OBJ.replace("v 14 0 6", "v 14 0"): "level.obj:3: a vertex needs the 3 numbers",
            OBJ + "f 1 2 99\n": "index out of range",
        }.items():
            write("level.obj", text)
            self.assert_refused("level.obj --seconds 0", message)

    def test_generated_levels_run(self) -> None:
        self.assert_generated_level_runs("bridges", "obj")


if __name__ == "__main__":
    unittest.main()
