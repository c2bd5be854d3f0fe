# shellcheck shell=bash
# What the tests of the build share. They run from the project's root.
set -euo pipefail

fail() {
  echo "FAILED: $*" >&2
  exit 1
}

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
