#!/usr/bin/env bash
# Usage: play.sh [OPTIONS OF tessera test]
#
# Plays this pack's scenarios on a copy of it, with the program that TESSERA_BINARY names.
set -euo pipefail
here=$(dirname "$(readlink -f "$0")")
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cp -r "$here" "$work/data"
cp -r "$here"/../tfs_style/{items,XML} "$work/data"
"$here/../tfs_style/make_otb.py" "$work/data"
"$TESSERA_BINARY" test --pack "$work/data" "$@"
