# shellcheck shell=bash
# Every suite script starts by sourcing this file, and then runs in the project's top folder.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/../.."
source tests/scripts/packages.sh

fail() {
  echo "FAILED: $*" >&2
  exit 1
}

# meson_test FOLDER [ARGUMENT...]
meson_test() {
  meson test --print-errorlogs -C "$@"
}

# sources PATTERN...: the project's files that match, one a line.
sources() {
  git ls-files --cached --others --exclude-standard -- "$@"
}

# Finds or installs the engine, and names it in GODOT.
need_godot() {
  need_packages "${godot_packages[@]}"
  GODOT=$(bindings/godot/install-godot)
  export GODOT
}

# together FUNCTION...: runs them side by side, and fails if one does.
together() {
  local job jobs=() status=0
  for job in "$@"; do
    "$job" &
    jobs+=($!)
  done
  for job in "${jobs[@]}"; do
    wait "$job" || status=1
  done
  return "$status"
}
