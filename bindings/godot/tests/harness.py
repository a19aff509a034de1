#!/usr/bin/env python3
"""Runs the add-on in a real engine, in a scratch project, and judges what the engine prints.

The engine exits with 0 after script errors and leaks. So a run passes only if it prints PASSED, and no
error or warning but those that a test announced with a line "EXPECT text".
"""

import argparse
import os
import re
import shutil
import subprocess
import sys
import tempfile
import zipfile
from pathlib import Path

TESTS = Path(__file__).resolve().parent
BINDING = TESTS.parent
SKIPPED = 77
NEWEST_GLIBC = (2, 28)
COMPLAINT = re.compile(r"ERROR|WARNING|leaked|Orphan|handle_crash")
# Jolt says the first when a busy machine holds up its threads, and software OpenGL always says the second.
ABOUT_THE_MACHINE = (
    "WARNING: Jolt Physics job system exceeded the maximum number of jobs",
    "WARNING: Could not set V-Sync mode",
)
# The editor lays out rich text on a worker thread, which can race with the scene tree and crash it.
# A crash on an engine thread, with no frame of ours, earns one more start.
EDITOR_FLAGS = {"--editor", "--import", "--export-release"}
# The frame limit ends a run whose script has died.
PLAY = ["--fixed-fps", "60", "--quit-after", "200000"]
DRAW = ["--rendering-driver", "opengl3", "--audio-driver", "Dummy", "--resolution", "64x64"]
SETTINGS = {
    "jolt": '[physics]\n3d/physics_engine="Jolt Physics"\n',
    "threaded": "[physics]\n3d/run_on_separate_thread=true\n",
}
EXPORT_PRESET = """[preset.0]
name="Linux"
platform="Linux"
runnable=true
export_filter="all_resources"
include_filter="*.state"
exclude_filter=""
[preset.0.options]
custom_template/release="{template}"
binary_format/architecture="x86_64"
"""


class Project:
    """An empty project with the tests in it."""

    def __init__(self, scratch: Path, godot: Path) -> None:
        self.scratch = scratch
        self.godot = godot
        self.folder = scratch / "project"
        self.sanitizer: list[str] = []
        shutil.copytree(TESTS / "project", self.folder)
        self.environment = {f"XDG_{kind}_HOME": str(scratch / kind) for kind in ("CONFIG", "DATA", "CACHE")}

    def list_extension(self) -> None:
        """A game loads only what the editor has listed, and starting that takes far longer than the tests."""
        (self.folder / ".godot").mkdir()
        (self.folder / ".godot/extension_list.cfg").write_text(
            "res://addons/creatureai/creatureai.gdextension\n"
        )

    def add_library(self, library: Path) -> None:
        subprocess.run([BINDING / "tools/assemble", self.folder / "addons/creatureai", library], check=True)

    def add_demo(self) -> None:
        for part in (BINDING / "demo").iterdir():
            if part.is_dir() and part.name not in ("addons", ".godot"):
                shutil.copytree(part, self.folder / part.name)

    def start(self, command: tuple[str | Path, ...]) -> subprocess.CompletedProcess[str]:
        # Meson has malloc fill each block, which makes the editor several times as slow.
        unfilled = {"MALLOC_PERTURB_": "0"} if EDITOR_FLAGS.intersection(command) else {}
        return subprocess.run(
            command,
            env=os.environ | self.environment | unfilled,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
            errors="replace",
            timeout=900,
            check=False,
        )

    def execute(self, *command: str | Path, passes: bool = True) -> str:
        result = self.start(command)
        if EDITOR_FLAGS.intersection(command) and crashed_on_an_engine_thread(result.stdout):
            print(result.stdout, "The editor crashed on a thread of its own. Starting it again.", sep="\n")
            result = self.start(command)
        faults = find_faults(result.stdout, passes)
        if faults or result.returncode:
            sys.exit("\n".join([result.stdout, f"Exit status {result.returncode}", *faults]))
        return result.stdout

    def engine(self, *arguments: str | Path, passes: bool = True) -> str:
        command: list[str | Path] = ["env", *self.sanitizer, self.godot, "--headless", "--path", self.folder]
        return self.execute(*command, *arguments, passes=passes)

    def draw(self, *arguments: str) -> str:
        if not shutil.which("xvfb-run"):
            print("Tests that draw need xvfb-run.")
            sys.exit(SKIPPED)
        return self.execute("xvfb-run", "-a", self.godot, *DRAW, "--path", self.folder, *arguments)

    def export(self) -> Path:
        template = Path(os.environ.get("GODOT_TEMPLATE", self.godot.with_name("godot-template-release")))
        if not template.exists():
            print("No export template: name a Linux release template in GODOT_TEMPLATE.")
            sys.exit(SKIPPED)
        (self.folder / "export_presets.cfg").write_text(EXPORT_PRESET.format(template=template))
        game = self.scratch / "game.x86_64"
        self.engine("--export-release", "Linux", game, passes=False)
        return game


def crashed_on_an_engine_thread(output: str) -> bool:
    frames = re.findall(r"^\[\d+\] (.*)", output.partition("handle_crash")[2], re.M)
    # Only a thread that the engine started begins in the C++ library.
    started_by_engine = any("libstdc++" in frame for frame in frames[-3:])
    return started_by_engine and not any("libcreatureai" in frame for frame in frames)


def find_faults(output: str, passes: bool) -> list[str]:
    lines = output.splitlines()
    complaints = [line for line in lines if COMPLAINT.search(line) and not line.startswith(ABOUT_THE_MACHINE)]
    faults = ["It did not print PASSED."] if passes and "PASSED" not in lines else []
    for expected in (line.removeprefix("EXPECT ") for line in lines if line.startswith("EXPECT ")):
        if match := next((line for line in complaints if expected in line), None):
            complaints.remove(match)
        else:
            faults.append(f"Expected, but not printed: {expected}")
    return faults + complaints


def check_library(library: Path) -> None:
    symbols = subprocess.run(["objdump", "-T", library], capture_output=True, text=True, check=True).stdout
    newest = max((int(major), int(minor)) for major, minor in re.findall(r"GLIBC_(\d+)\.(\d+)", symbols))
    exported = [line.split()[-1] for line in symbols.splitlines() if re.search(r"\.(text|data|bss)\b", line)]
    if newest > NEWEST_GLIBC or exported != ["creatureai_godot_init"]:
        sys.exit(f"{library.name} needs glibc {newest}, and exports {exported}")


def run_zip(project: Project, archive: Path, play: list[str]) -> str:
    with zipfile.ZipFile(archive) as contents:
        contents.extractall(project.folder)
    addon = project.folder / "addons/creatureai"
    held = {file.name for file in (addon / "bin").iterdir()}
    named = set(re.findall(r'"bin/(.*)"', (addon / "creatureai.gdextension").read_text()))
    every = set(re.findall(r'"bin/(.*)"', (BINDING / "addon/creatureai.gdextension").read_text()))
    if named != held or (shutil.which("zig") and held != every):
        sys.exit(f"The zip holds {held}, and names {named}.")
    for library in addon.glob("bin/*.so"):
        check_library(library)
    game = project.export()
    return project.engine(*play) + project.execute(game, "--headless", *play)


def run(project: Project, mode: str, addon: Path, play: list[str]) -> str:
    if mode == "zip":
        return run_zip(project, addon, play)
    project.add_library(addon)
    if mode == "bench":
        return project.execute(project.export(), "--headless", *play)
    project.add_demo()
    if mode == "editor":
        # The editor shows an extension's help only once it has cached its own, on its very first start.
        project.engine("--import", passes=False)
        shutil.copytree(TESTS / "editor", project.folder / "addons/editor_test")
        with (project.folder / "project.godot").open("a") as settings:
            plugins = ", ".join(f'"res://addons/{name}/plugin.cfg"' for name in ("creatureai", "editor_test"))
            settings.write(f"[editor_plugins]\nenabled=PackedStringArray({plugins})\n")
        return project.engine("--editor")
    project.list_extension()
    return project.draw(*play) if mode == "drawn" else project.engine(*play)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("mode", choices=["play", "drawn", "editor", "zip", "bench"])
    parser.add_argument("godot", type=Path, help="the engine, unless GODOT names another")
    parser.add_argument("addon", type=Path, help="the library, or the zip")
    parser.add_argument("scripts", nargs="*", help="folders or files of tests, under tests/project")
    parser.add_argument("--preload", help="the libraries that a sanitized add-on needs")
    for name in SETTINGS:
        parser.add_argument(f"--{name}", action="store_true")
    arguments = parser.parse_args()
    godot = Path(shutil.which(os.environ.get("GODOT", "")) or arguments.godot)
    with tempfile.TemporaryDirectory() as scratch:
        project = Project(Path(scratch), godot)
        if arguments.preload:
            # The engine reports leaks itself.
            options = "detect_leaks=0:verify_asan_link_order=0:alloc_dealloc_mismatch=0"
            project.sanitizer = [f"LD_PRELOAD={arguments.preload}", f"ASAN_OPTIONS={options}"]
        overrides = "".join(text for name, text in SETTINGS.items() if getattr(arguments, name))
        for folder in (project.folder, project.scratch):
            (folder / "override.cfg").write_text(overrides)
        print(run(project, arguments.mode, arguments.addon, [*PLAY, "--", *arguments.scripts]))


if __name__ == "__main__":
    main()
