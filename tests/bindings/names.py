"""Joins sources whose private names clash in every way, and runs the result."""

import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
SHARED = """
#include <stddef.h>
typedef struct cai_pair { int size, cost; } cai_pair;
typedef struct cai_hidden cai_hidden;
#define PLACE_IN(type, member) offsetof(type, member)
#define PLACE(...) PLACE_IN(cai_pair, __VA_ARGS__)
#define TWICE(value) (2 * (value))
int cai_first(cai_hidden *unused), cai_second(void);
"""
# Both files have these names, and `index` is also the C library's.
PRIVATE = """
#include "shared.h"
#include "{name}.h"
#define LIMIT {number}
enum {{ LOW = LIMIT, HIGH }};
typedef int (*visitor)(void);
static int cost(void) {{ return HIGH; }}
static const struct {{ int cost; visitor visit; }} table[] = {{{{.cost = LOW, cost}}}}, *index = table;
static const size_t size = PLACE(cost);
int cai_{name}({parameter}) {{
    cai_pair pair = {{.size = (int)size}};
    return TWICE(index->visit()) + table[0].cost + pair.size + helper(); // cost
}}
"""
FILES = {
    "shared.h": SHARED,
    "first.h": "#define EDGE 100\nstatic inline int helper(void) { return EDGE; }\n",
    "second.h": "#define EDGE 200\nstatic inline int helper(void) { return EDGE; }\n",
    "first.c": "struct cai_hidden { int size; };\n"
    + PRIVATE.format(name="first", number=1, parameter="struct cai_hidden *unused"),
    "second.c": PRIVATE.format(name="second", number=2, parameter="void"),
    "main.c": '#include "shared.h"\n#include <strings.h>\nenum { EDGE = 109 };\n'
    "int main(void) { return !(cai_first(0) == EDGE && cai_second() == 212); }\n",
}


def main() -> None:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        for part in ("bindings/tools", "include", "src/base"):
            shutil.copytree(ROOT / part, folder / part)
        shutil.copy(ROOT / "LICENSE", folder)
        (folder / "stb_ds.h").touch()
        for file, text in FILES.items():
            (folder / "src" / file).write_text(text)
        sources = [f"src/{file}" for file in FILES if file.endswith(".c")]
        join = [sys.executable, "bindings/tools/single_file.py", "--version=0", "--stb-dir=.", "--output=."]
        for command in ([*join, *sources], ["cc", "-Werror", "creatureai.c", "-o", "joined"], ["./joined"]):
            subprocess.run(command, cwd=folder, check=True)
    print("ok  names that clash are kept apart")


if __name__ == "__main__":
    main()
