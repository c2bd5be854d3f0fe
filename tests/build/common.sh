# shellcheck shell=bash
# What the tests of the build share. They run from the project's root.
set -euo pipefail
export LC_ALL=C

fail() {
  echo "FAILED: $*" >&2
  exit 1
}

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
