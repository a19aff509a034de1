"""Checks that includes in src/ point down the layers, and that modules form no circles.

A module is a .c file and the .h of the same name. Each folder under behaviour/ may use behaviour/ itself,
but neither may use another behaviour's folder.

Usage: layers.py SRC_FOLDER
"""

import os
import re
import sys
from graphlib import CycleError, TopologicalSorter
from pathlib import Path, PurePosixPath

# From the top, as in docs/architecture.md.
LAYERS = [
    "snapshot",
    "api",
    "world",
    "behaviour",
    "perception",
    "travel",
    "crowd",
    "route",
    "body",
    "rays",
    "level",
    "base",
]
INCLUDE = re.compile(r'^\s*#\s*include\s*["<]([^">]+)[">]', re.MULTILINE)

Includes = dict[PurePosixPath, list[PurePosixPath]]


def read_includes(root: Path) -> Includes:
    """Each file, with the files of the same tree that it includes."""
    includes: Includes = {}
    for file in sorted(root.rglob("*")):
        if file.suffix in (".c", ".h", ".inc"):
            found = includes[PurePosixPath(file.relative_to(root))] = []
            for name in INCLUDE.findall(file.read_text()):
                paths = [Path(os.path.normpath(folder / name)) for folder in (file.parent, root)]
                known = [path for path in paths if path.is_file() and path.is_relative_to(root)]
                found += [PurePosixPath(path.relative_to(root)) for path in known[:1]]
    return includes


def behaviour_of(file: PurePosixPath) -> str | None:
    return file.parts[1] if file.parts[0] == "behaviour" and len(file.parts) > 2 else None


def layer_faults(includes: Includes) -> list[str]:
    strays = {file.parts[0] for file in includes} - set(LAYERS)
    if strays:
        return [f"{folder} is in no layer" for folder in sorted(strays)]
    faults = []
    for file, headers in includes.items():
        for header in headers:
            if LAYERS.index(header.parts[0]) < LAYERS.index(file.parts[0]):
                faults.append(f"{file} includes {header}, from a higher layer")
            elif file.parts[0] == "behaviour" and behaviour_of(header) not in (None, behaviour_of(file)):
                faults.append(f"{file} includes {header}, from a behaviour that is not its own")
    return faults


def circles(includes: Includes) -> list[str]:
    uses: dict[str, list[str]] = {}
    for file, headers in includes.items():
        module = str(file.with_suffix(""))
        used = {str(header.with_suffix("")) for header in headers} | set(uses.get(module, []))
        uses[module] = sorted(used - {module})
    faults: list[str] = []
    while True:
        try:
            TopologicalSorter(uses).prepare()
            return faults
        except CycleError as error:
            circle = error.args[1][::-1]
            faults.append("A circle: " + " -> ".join(circle))
            uses[circle[0]].remove(circle[1])


def find_faults(includes: Includes) -> list[str]:
    return layer_faults(includes) + circles(includes)


def notices_each_kind_of_fault() -> bool:
    examples: list[dict[str, list[str]]] = [
        {"body/a.c": ["crowd/b.h"]},
        {"behaviour/herd/a.c": ["behaviour/walker/b.h"]},
        {"behaviour/a.c": ["behaviour/walker/b.h"]},
        {"body/a.c": ["body/b.h"], "body/b.c": ["body/a.h"]},
        {"elsewhere/a.c": []},
    ]
    return all(
        find_faults({PurePosixPath(file): [*map(PurePosixPath, names)] for file, names in example.items()})
        for example in examples
    )


def main() -> int:
    includes = read_includes(Path(sys.argv[1]).resolve())
    if not any(includes.values()) or not notices_each_kind_of_fault():
        sys.exit("The check itself is broken")
    faults = find_faults(includes)
    print(*faults, f"{len(includes)} files, {len(faults)} faults", sep="\n")
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
