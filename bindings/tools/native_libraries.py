"""Builds one shared library for each desktop platform, with zig, and for Windows with MinGW if that is there.

Without zig it builds what this machine's compilers can, and names the platforms that it left out.
"""

import argparse
import os
import platform
import shutil
import struct
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

MINGW = "x86_64-w64-mingw32-gcc"
# zig's name of each target has the oldest system that the library runs on.
TARGETS = {
    "linux-x64": ["x86_64-linux-gnu.2.17"],
    "linux-arm64": ["aarch64-linux-gnu.2.17"],
    "win-x64": ["x86_64-windows-gnu"],
    "osx": ["x86_64-macos.10.15", "aarch64-macos.11.0"],
}
FLAGS = ["-std=c11", "-shared", "-fPIC", "-fvisibility=hidden", "-fno-math-errno", "-ffp-contract=off"]
FLAGS += ["-fno-sanitize=undefined", "-s"]
FAT_MAGIC = 0xCAFEBABE
FAT_ALIGNMENT_BITS = 14  # a page of an ARM Mac


def is_this_machine(target: str) -> bool:
    processor = platform.machine().replace("arm64", "aarch64")
    return target.startswith(f"{processor}-{sys.platform.replace('darwin', 'macos')}")


def compiler_for(target: str) -> list[str] | None:
    # zig takes minutes to build its own copy of MinGW's libraries.
    if "windows" in target and shutil.which(MINGW):
        return [MINGW, "-static"]
    if shutil.which("zig"):
        return ["zig", "cc", "-target", target]
    return ["cc"] if is_this_machine(target) else None


def build(target: str, name: str, arguments: list[str], is_draft: bool) -> bytes | None:
    compiler = compiler_for(target)
    if not compiler:
        print(f"No library for {target}: zig is missing", file=sys.stderr)
        return None
    flags = [*FLAGS, "-O0" if is_draft and not is_this_machine(target) else "-O2"]
    if "macos" in target:
        # The padding is room for a game's own signature.
        flags += [f"-Wl,-install_name,@rpath/{name}", "-Wl,-headerpad_max_install_names"]
    with tempfile.TemporaryDirectory() as folder:
        output = Path(folder, name)
        if subprocess.run([*compiler, *flags, *arguments, "-lm", "-o", output]).returncode != 0:
            sys.exit(f"The library for {target} did not build")
        return output.read_bytes()


def universal(slices: list[bytes]) -> bytes:
    """Joins Mach-O files, as lipo does."""
    page = 1 << FAT_ALIGNMENT_BITS
    header, body = struct.pack(">2I", FAT_MAGIC, len(slices)), b""
    for code in slices:
        body += bytes(-len(body) % page)
        processor = struct.unpack_from("<2I", code, 4)
        header += struct.pack(">5I", *processor, page + len(body), len(code), FAT_ALIGNMENT_BITS)
        body += code
    return header.ljust(page, b"\0") + body


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--draft", action="store_true", help="optimise only this machine's library")
    for name in TARGETS:
        parser.add_argument(f"--{name}", dest=name, type=Path, required=True, metavar="FILE")
    parser.add_argument("arguments", nargs="+", help="for the compiler, after --")
    options = parser.parse_args()
    files: dict[str, Path] = {name: vars(options)[name] for name in TARGETS}

    with ThreadPoolExecutor(os.cpu_count()) as pool:
        jobs = {
            name: [
                pool.submit(build, one, files[name].name, options.arguments, options.draft) for one in targets
            ]
            for name, targets in TARGETS.items()
        }
    for name, file in files.items():
        if slices := [code for job in jobs[name] if (code := job.result())]:
            file.parent.mkdir(parents=True, exist_ok=True)
            file.write_bytes(universal(slices) if name == "osx" else slices[0])


if __name__ == "__main__":
    main()
