"""Compiles the manual's C, follows its links, and checks what the headers say about each setting.

Usage: check.py COMPILER...
"""

import re
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
PAGES = [*sorted(ROOT.glob("*.md")), *sorted(ROOT.glob("docs/**/*.md"))]
FENCED = re.compile(r"^ *```(\w*)\n(.*?)^ *```", re.S | re.M)
# An excerpt need not call its own functions.
FLAGS = ["-std=c11", "-Wall", "-Wextra", "-Wpedantic", "-Werror", "-Wno-unused-function", "-fsyntax-only"]


def code_faults(page: Path, compiler: list[str]) -> Iterator[str]:
    text = page.read_text()
    for block in FENCED.finditer(text):
        if block[1] == "c":
            line = text.count("\n", 0, block.start(2)) + 1
            source = f'#include <creatureai/creatureai.h>\n#line {line} "{page.name}"\n{block[2]}'
            command = [*compiler, *FLAGS, f"-I{ROOT / 'include'}", "-xc", "-"]
            run = subprocess.run(command, input=source, capture_output=True, text=True)
            if run.returncode != 0:
                yield f"the code at line {line} does not compile\n{run.stderr}"


def prose(page: Path) -> str:
    return FENCED.sub("", page.read_text())


def anchors(page: Path) -> set[str]:
    headings = re.findall(r"^#+ (.*)", prose(page), re.M)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def link_faults(page: Path) -> Iterator[str]:
    text = re.sub(r"`[^`\n]*`", "", prose(page))
    for link in re.findall(r'(?:\]\(|src=")(?!\w+:)([^)"\s]+)', text):
        name, _, anchor = link.partition("#")
        target = page.parent / name if name else page
        if not target.exists():
            yield f"the link to {link} leads nowhere"
        elif anchor and target.suffix == ".md" and anchor not in anchors(target):
            yield f"the link to {link} names no heading"


def setting_faults(header: Path) -> Iterator[str]:
    """Each setting states its default, and each real number its range."""
    settings = re.findall(r"typedef struct (\w+_desc|cai_modifier) \{(.*?)\n\}", header.read_text(), re.S)
    field = r"\s*(/\*\* (?:(?!\*/).)*\*/)?\s*(\w+)[\s*]+(\w+);\s*(/\*\*<(?:(?!\*/).)*\*/)?"
    for struct, body in settings:
        for before, kind, name, after in re.findall(field, body, re.S):
            comment = re.sub(r"[\s*]+", " ", before + after)
            if name != "struct_size" and not name.startswith("reserved") and "Default" not in comment:
                yield f"{struct}.{name} states no default"
            if kind == "float" and not re.search(r"[\d)`] to [\dπ]", comment):
                yield f"{struct}.{name} states no range"


def main() -> int:
    faults = {page: [*code_faults(page, sys.argv[1:]), *link_faults(page)] for page in PAGES}
    faults |= {header: list(setting_faults(header)) for header in ROOT.glob("include/creatureai/*.h")}
    for file, found in faults.items():
        for fault in found:
            print(f"{file.relative_to(ROOT)}: {fault}")
    print(f"{sum(not found for found in faults.values())} of {len(faults)} pages and headers are sound")
    return 1 if any(faults.values()) else 0


if __name__ == "__main__":
    sys.exit(main())
