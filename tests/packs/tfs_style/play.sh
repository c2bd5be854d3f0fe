#!/usr/bin/env bash
# Usage: play.sh [OPTIONS OF tessera test]
#
# Plays this pack's scenarios on a copy of it, with the program that TESSERA_BINARY names.
set -euo pipefail
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cp -r "$(dirname "$(readlink -f "$0")")" "$work/data"
"$work/data/make_otb.py"
"$TESSERA_BINARY" test --pack "$work/data" "$@"
