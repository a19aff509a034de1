"""Runs clang-tidy once on each given source file, on all cores.

Usage: tidy.py BUILD_FOLDER FILE...
"""

import json
import os
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path


def first_commands(build: Path) -> dict[Path, dict[str, str]]:
    """Meson compiles some files for several targets, and clang-tidy would check each of those."""
    entries = json.loads((build / "compile_commands.json").read_text())
    return {Path(entry["directory"], entry["file"]).resolve(): entry for entry in reversed(entries)}


def main() -> int:
    commands = first_commands(Path(sys.argv[1]))
    files = [Path(name).resolve() for name in sys.argv[2:] if not name.endswith(".h")]
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "compile_commands.json").write_text(json.dumps(list(commands.values())))

        def check(file: Path) -> bool:
            # A file that Meson does not build borrows the flags of its nearest neighbour.
            run = subprocess.run(
                ["clang-tidy", "--quiet", "-p", folder, file], capture_output=True, text=True
            )
            if run.returncode != 0:
                print(run.stdout or run.stderr, flush=True)
            return run.returncode == 0

        with ThreadPoolExecutor(os.cpu_count()) as pool:
            clean = list(pool.map(check, files))
    print(f"clang-tidy: {sum(clean)} of {len(clean)} files are clean")
    return 0 if all(clean) else 1


if __name__ == "__main__":
    sys.exit(main())
