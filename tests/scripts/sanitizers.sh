# shellcheck shell=bash
# Builds with clang's sanitizers. Source this file in place of suite.sh.
source "$(dirname "${BASH_SOURCE[0]}")/suite.sh"

need_packages "${sanitizer_packages[@]}"
export UBSAN_OPTIONS=print_stacktrace=1 TSAN_OPTIONS=halt_on_error=1

# configure_sanitized FOLDER SANITIZERS [COMPILER_ARGUMENT...]
configure_sanitized() {
  CC=clang CXX=clang++ CC_LD=lld configure "$1" -Db_sanitize="$2" -Db_lundef=false -Doptimization=1 -Ddebug=false \
    -Dc_args="-gline-tables-only ${*:3}" -Dwerror=true -Ddefault_library=static -Dexamples=disabled -Dgodot=disabled
}

# The tests and the fuzzers share it. Tracing costs much speed, and both fuzzers shape their own input.
address_folder=build/extra/address
configure_address() {
  configure_sanitized "$address_folder" address,undefined -fno-sanitize-recover=all -fsanitize=fuzzer-no-link \
    -fno-sanitize-coverage=trace-cmp,indirect-calls,stack-depth
}
