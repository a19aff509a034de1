# shellcheck shell=bash
# What the suites of the packages share. Source this file in place of suite.sh.
source "$(dirname "${BASH_SOURCE[0]}")/suite.sh"
source bindings/tools/toolchains.sh

outside=$(mktemp -d)
trap 'wait; rm -rf "$outside"' EXIT

# Plays the door game with the C library.
play_reference() {
  make_single_file
  ninja -C build tests/bindings/door >&2
  reference=$(build/tests/bindings/door) || fail "the C library: $reference"
}

# check_door WHAT COMMAND...: the command prints what the C library did.
check_door() {
  local printed
  printed=$("${@:2}") || fail "$1: $printed"
  [[ $printed == "$reference" ]] || fail "$1 printed '$printed', and the C library '$reference'"
  echo "ok  $1: $printed"
}
