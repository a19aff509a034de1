# shellcheck shell=bash
# What the packages are built with. Source this file from the top folder, after tests/scripts/packages.sh.

toolchains=${XDG_CACHE_HOME:-$HOME/.cache}/creatureai
# shellcheck disable=SC2034  # The scripts that source this file use these.
{
  single_file=build/bindings/single-file
  web_packages=(clang lld wasi-libc "libclang-rt-dev-wasm32")
}

# need_program NAME PACKAGE FOLDER: unless it is on the PATH, installs a package of conda-forge into the cache, and
# adds that package's FOLDER to the PATH.
need_program() {
  local home=$toolchains/$1
  command -v "$1" >/dev/null && return
  if [[ ! -x $home/$3/$1 ]]; then
    command -v micromamba >/dev/null || { echo "$1 is missing: install it, or micromamba to fetch it" >&2; return 1; }
    echo "Installing $2 into $home" >&2
    micromamba create --quiet --yes --prefix "$home" -c conda-forge "$2" >&2 || return
  fi
  PATH=$PATH:$home/$3
}

need_ruff() {
  need_program ruff ruff=0.16 bin
}

need_zig() {
  need_program zig zig=0.15 bin
}

# This SDK holds .NET Standard 2.1, which later ones download from NuGet.
need_dotnet() {
  export DOTNET_SYSTEM_GLOBALIZATION_INVARIANT=1 DOTNET_CLI_TELEMETRY_OPTOUT=1 DOTNET_NOLOGO=1 \
    DOTNET_CLI_WORKLOAD_UPDATE_NOTIFY_DISABLE=1 DOTNET_GENERATE_ASPNET_CERTIFICATE=0
  need_program dotnet dotnet-sdk=8 lib/dotnet
}

# Also the npm packages of bindings/web.
need_node() {
  command -v npm >/dev/null || need_packages nodejs npm
  [[ bindings/web/node_modules/.package-lock.json -nt bindings/web/package-lock.json ]] ||
    npm ci --prefix bindings/web --no-audit --no-fund --silent >&2
}

# Makes $single_file/creatureai.c and creatureai.h, and sets $version.
make_single_file() {
  # shellcheck disable=SC2154  # From packages.sh.
  need_packages "${library_packages[@]}" g++
  configure build
  ninja -C build single-file >&2
  # shellcheck disable=SC2034
  version=$(sed -n '1s/.* libcreatureai \([0-9.]*\),.*/\1/p' "$single_file/creatureai.h")
}
