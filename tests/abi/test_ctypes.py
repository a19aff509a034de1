"""The ctypes example's walker keeps walking, and the fence that Python answers for holds it."""

import itertools
import math
import subprocess
import sys

example, library = sys.argv[1:]
run = subprocess.run([sys.executable, example, library], capture_output=True, text=True)
# ctypes prints an exception in a callback, and goes on.
assert run.returncode == 0 and not run.stderr, run.stderr

track = [(float(words[3]), float(words[5])) for words in map(str.split, run.stdout.splitlines())]
assert len(track) == 20, run.stdout
assert 3 < max(math.hypot(*point) for point in track) < 4, run.stdout
assert sum(itertools.starmap(math.dist, itertools.pairwise(track))) > 15, run.stdout
