"""Prints every constant, field and function of the public header, for promises.c."""

import re
import subprocess
import tempfile
from collections.abc import Iterator
from pathlib import Path

INCLUDE = Path(__file__).resolve().parents[2] / "include"
NOTICE = "/* Written by tests/run abi. Do not edit. */"
# Lists of these are copied at the caller's stride, so they may grow without a struct_size.
STRIDED = {"cai_pose", "cai_event", "cai_debug_line", "cai_percept", "cai_route_point"}
CHANGES_WITH_RELEASES = {"CAI_VERSION", "CAI_VERSION_MINOR", "CAI_VERSION_PATCH"}


def flatten(name: str, seen: set[str]) -> str:
    if name in seen:
        return ""
    seen.add(name)
    text = re.sub(r" */\*.*?\*/", "", (INCLUDE / "creatureai" / name).read_text(), flags=re.S)
    text = re.sub(r'#include "(.*)"', lambda match: flatten(match[1], seen), text)
    return re.sub(r"\n\s*\n", "\n", text)


def one_line(text: str) -> str:
    return " ".join(text.split())


def constants(header: str) -> Iterator[str]:
    macros = re.findall(r"#define (CAI_\w+) ([-(\d].*)", header)
    for name, value in macros + re.findall(r"(CAI_\w+) =\s+([^,\n]+)", header):
        if name not in CHANGES_WITH_RELEASES:
            kind = "LIMIT" if name.startswith("CAI_MAX_") else "REAL" if "." in value else "CONSTANT"
            yield f"{kind}({name}, {value})"


def measure(expressions: list[str]) -> list[str]:
    """Asks the compiler for the values of sizeof and offsetof expressions."""
    prints = "".join(f'printf("%zu\\n", {expression});' for expression in expressions)
    includes = "".join(f"#include <{name}>\n" for name in ("creatureai/creatureai.h", "stddef.h", "stdio.h"))
    with tempfile.TemporaryDirectory() as folder:
        program = Path(folder, "measure")
        source = f"{includes}int main(void) {{{prints}}}"
        subprocess.run(["cc", "-I", INCLUDE, "-xc", "-", "-o", program], input=source, text=True, check=True)
        return subprocess.check_output(program, text=True).split()


def layout(struct: str, body: str) -> list[str]:
    fields = re.findall(r"(\w[\w\s]*?[\s*]+)(\w+)(\[\d+\])?;", body)
    size, *offsets = measure([f"sizeof({struct})", *(f"offsetof({struct}, {name})" for _, name, _ in fields)])
    grows = "struct_size" in body or struct in STRIDED
    lines = [f"{'GROWING' if grows else 'FIXED'}({struct}, {size})"]
    for (kind, name, array), offset in zip(fields, offsets, strict=True):
        lines.append(f"FIELD({struct}, {name}, {offset}, {one_line(kind)}{array})")
    return ["#if UINTPTR_MAX == UINT64_MAX", *lines, "#endif"] if "*" in body else lines


def promises(header: str) -> Iterator[str]:
    yield from constants(header)
    for struct, body in re.findall(r"typedef struct (\w+) \{(.*?)\}", header, flags=re.S):
        yield from layout(struct, body)
    for result, name, parameters in re.findall(r"typedef ([^;(]+)\(CAI_CALL \*(\w+)\)(\([^;]+);", header):
        yield f"CALLBACK({name}, {one_line(result)}, {one_line(parameters)})"
    for result, name, parameters in re.findall(r"^CAI_API ([^;(]+)CAI_CALL (\w+)(\([^;]+);", header, re.M):
        yield f"FUNCTION({name}, {one_line(result)}, {one_line(parameters)})"


def main() -> None:
    header = flatten("creatureai.h", set()).strip()
    print(NOTICE, *promises(header), sep="\n")


if __name__ == "__main__":
    main()
