# shellcheck shell=bash
# What the project's scripts share. Source it.
set -euo pipefail

root=$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")
root=${root%/tools/lib}
jobs=$(nproc)
# shellcheck disable=SC2034  # for the scripts that source this
cache=${XDG_CACHE_HOME:-${HOME:-$root/build}/.cache}/tessera

# A script's help is the comment at its top.
help_if_asked() {
  local word
  for word in "$@"; do
    if [[ $word == --help || $word == -h ]]; then
      sed -n '2,/^# shellcheck/{/^# shellcheck/!s/^# \?//p}' "$0"
      exit 0
    fi
  done
}

wrong_usage() {
  echo "$0: $*" >&2
  exit 2
}

# Runs a command in the project's root, while no other script builds there.
alone() {
  mkdir -p "$root/build"
  (cd "$root" && flock --close build/.lock "$@" >&2)
}

configure() {
  local output
  output=$(alone cmake --preset "$1" 2>&1) || {
    echo "$output" >&2
    return 1
  }
}

# build PRESET TARGET...
build() { alone cmake --build "build/$1" --parallel "$jobs" --target "${@:2}"; }
