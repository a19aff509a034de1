# shellcheck shell=bash
# Debian packages and Meson folders, for examples/run and tests/run. Source this file.

# shellcheck disable=SC2034  # The scripts that source this file use these.
{
  library_packages=(gcc libc6-dev meson ninja-build pkg-config libstb-dev)
  example_packages=("${library_packages[@]}" g++ libsdl2-dev libcairo2-dev fonts-dejavu-core libassimp-dev
    zlib1g-dev libembree-dev libbox2d-dev libbullet-dev)
  test_packages=("${example_packages[@]}" libcmocka-dev librecast-dev python3 xvfb xauth xdotool)
  sanitizer_packages=("${library_packages[@]}" g++ libcmocka-dev python3 clang libclang-rt-dev lld llvm)
  lint_packages=(git clang-format clang-tidy shellcheck mypy)
  aarch64_packages=(gcc-aarch64-linux-gnu libc6-dev-arm64-cross qemu-user)
  godot_packages=("${library_packages[@]}" python3 ca-certificates patchelf binutils zip gcc-mingw-w64-x86-64-win32)
}

is_installed() {
  # shellcheck disable=SC2016  # dpkg-query expands this.
  dpkg-query --show --showformat '${db:Status-Status}\n' "$1" 2>/dev/null | grep -qx installed
}

# need_packages NAME...: installs those that are missing. Other systems than Debian's kin get the list.
need_packages() {
  if ! command -v apt-get >/dev/null; then
    echo "This needs what Debian packages as: $*" >&2
    return
  fi
  local name missing=() apt=(env DEBIAN_FRONTEND=noninteractive apt-get -qq -o DPkg::Lock::Timeout=300)
  # A machine that is thrown away need not wait for the disk after each file.
  [[ -z ${CI:-} ]] || apt+=(-o Dpkg::Options::=--force-unsafe-io)
  for name in "$@"; do
    is_installed "$name" || missing+=("$name")
  done
  ((${#missing[@]})) || return 0

  if ((EUID != 0)); then
    if ! command -v sudo >/dev/null; then
      echo "Packages are missing. As root, run: apt-get install ${missing[*]}" >&2
      return 1
    fi
    apt=(sudo "${apt[@]}")
  fi
  echo "Installing ${missing[*]}" >&2
  # One unreachable source fails the update, though the others may have all that is needed.
  "${apt[@]}" update >&2 || true
  "${apt[@]}" install --yes --no-install-recommends "${missing[@]}" >&2
}

# configure FOLDER [MESON_OPTION...]: sets a build folder up. It does so again when given options that
# it has not had, or when packages have changed, so that optional dependencies are found.
configure() {
  local folder=$1 stamp=$1/configured-with
  shift
  if [[ ! -f $folder/build.ninja ]]; then
    meson setup "$folder" "$@" >&2 || return
  elif [[ ! -f $stamp || /var/lib/dpkg/status -nt $stamp ]] ||
    { (($#)) && printf '%s\n' "$@" | grep -qvxFf "$stamp"; }; then
    meson setup --reconfigure "$folder" "$@" >&2 || return
  else
    return 0
  fi
  printf '%s\n' "$@" >"$stamp"
}
