#!/usr/bin/env python3
"""Joins the library into creatureai.h and creatureai.c.

Headers are inlined where they are first included. What is private to a source file stays so: its macros are
undefined after it, and its other names get a prefix. stb_ds is renamed, so a host may have its own.
"""

import argparse
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from functools import cache
from pathlib import Path

from c_names import Names, read_names, rename

ROOT = Path(__file__).resolve().parents[2]
PUBLIC = ROOT / "include"
PRIVATE = ROOT / "src"
INCLUDE = re.compile(r'^#include ["<]([^">]+)[">].*\n', re.M)
STB_SWITCH = "STB_DS_IMPLEMENTATION"

# clang pardons an unused inline function only in a header.
ALLOW_UNUSED = '#ifdef __clang__\n#pragma clang diagnostic ignored "-Wunused-function"\n#endif\n'


@cache
def text_of(file: Path) -> str:
    return file.read_text(encoding="utf-8")


@cache
def names_of(file: Path) -> Names:
    return read_names(text_of(file))


class Tree:
    """The files of the library, and how they include each other."""

    def __init__(self, stb_dir: Path) -> None:
        self.stb = stb_dir.resolve() / "stb_ds.h"
        self.known: dict[Path, list[Path]] = {}

    def includes(self, file: Path) -> list[Path]:
        if file not in self.known:
            headers = (self.find(name, file) for name in INCLUDE.findall(text_of(file)))
            self.known[file] = [header for header in headers if header]
        return self.known[file]

    def find(self, name: str, includer: Path) -> Path | None:
        """None for a header of the system."""
        if name == self.stb.name:
            return self.stb
        if includer == self.stb:
            return None
        places = (folder / name for folder in (includer.parent, PRIVATE, PUBLIC))
        return next((place.resolve() for place in places if place.is_file()), None)

    def reach(self, files: Iterable[Path]) -> list[Path]:
        """These files, and all that they include."""
        found = list(files)
        for file in found:
            found += [header for header in self.includes(file) if header not in found]
        return found

    def inline(self, file: Path, texts: dict[Path, str]) -> str:
        """Takes a file and its headers out of `texts`. One that is gone has been inlined before."""

        def replace(include: re.Match[str]) -> str:
            header = self.find(include[1], file)
            return self.inline(header, texts) if header else include[0]

        return INCLUDE.sub(replace, texts.pop(file, ""))


def prefix_of(file: Path) -> str:
    return "cai_" + re.sub(r"\W", "_", file.relative_to(PRIVATE).as_posix()) + "_"


def new_names(files: list[Path]) -> dict[Path, dict[str, str]]:
    """What to call the names that each file declares."""
    headers = [file for file in files if file.suffix != ".c"]
    owners = Counter(name for file in files for name in names_of(file).declared)
    in_headers = {name for file in headers for name in names_of(file).declared}
    shared_tags = {tag for file in headers for tag in names_of(file).foreign_tags}

    def needs_prefix(file: Path, name: str) -> bool:
        if name in shared_tags:
            return False
        if file in headers:
            return owners[name] > 1
        return name in in_headers or name not in names_of(file).macros

    return {
        file: {name: prefix_of(file) + name for name in names_of(file).local if needs_prefix(file, name)}
        for file in files
        if file.is_relative_to(PRIVATE)
    }


def stb_names(stb: Path) -> dict[str, str]:
    text = text_of(stb)
    short = re.findall(r"^#define (\w+) +stbds_\w+", text, re.M)
    long = re.findall(r"\b(?:stbds_|STBDS_|SHIFT|\w*STB_DS_)\w*", text)
    return {name: ("CAI_" if name.isupper() else "cai_") + name for name in {*short, *long}}


def undefine(macros: Iterable[str]) -> str:
    return "".join(f"#undef {name}\n" for name in sorted(macros))


def source_parts(tree: Tree, sources: list[Path]) -> Iterator[str]:
    files = [file for file in tree.reach(sources) if file != tree.stb]
    renamed = new_names(files)
    stb = stb_names(tree.stb)
    texts = {tree.stb: rename(text_of(tree.stb), stb, {})}
    for file in renamed:
        seen = [other for other in tree.reach([file]) if other in renamed]
        visible = {old: new for other in seen for old, new in renamed[other].items()}
        macros = {name: macro for other in seen for name, macro in names_of(other).macros.items()}
        texts[file] = f"\n// ---- {file.relative_to(ROOT).as_posix()}\n" + rename(
            text_of(file), stb | visible, macros
        )

    yield '#include "creatureai.h"\n'
    yield ALLOW_UNUSED
    yield tree.inline(PRIVATE / "base/exact_float.h", texts)
    # stb_ds.h is inlined once, so the file that asks for its functions comes first.
    for source in sorted(sources, key=lambda source: STB_SWITCH not in names_of(source).macros):
        yield tree.inline(source, texts)
        yield undefine((stb | renamed[source]).get(name, name) for name in names_of(source).macros)
    left = {name for file in renamed if file not in sources for name in names_of(file).macros}
    yield undefine(name for name in left - stb.keys() if not name.startswith("CAI_"))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--version", required=True)
    parser.add_argument("--stb-dir", required=True, type=Path)
    parser.add_argument("--output", required=True, type=Path, help="a folder")
    parser.add_argument("sources", nargs="+", type=Path)
    options = parser.parse_args()
    tree = Tree(options.stb_dir)
    sources = [source.resolve() for source in options.sources]
    umbrella = PUBLIC / "creatureai/creatureai.h"

    banner = (
        f"/* libcreatureai {options.version}, generated. Compile creatureai.c as C11 or later.\n\n"
        f"{text_of(ROOT / 'LICENSE')}*/\n"
    )
    header = tree.inline(umbrella, {file: text_of(file) for file in tree.reach([umbrella])})
    # The build system's list of what the two files were made from.
    inputs = " ".join(
        Path(file).as_posix().replace(" ", "\\ ")
        for file in tree.reach([*sources, umbrella, ROOT / "LICENSE"])
    )
    for name, text in {
        "creatureai.c": banner + "".join(source_parts(tree, sources)),
        "creatureai.h": banner + header,
        "creatureai.d": f"{(options.output / 'creatureai.c').as_posix()}: {inputs}\n",
    }.items():
        (options.output / name).write_bytes(text.encode())


if __name__ == "__main__":
    main()
