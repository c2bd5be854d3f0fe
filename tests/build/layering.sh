#!/usr/bin/env bash
# Each folder includes only what it may, and no header includes itself by way of others.
source tests/build/common.sh
export LC_ALL=C

# Prints what is wrong in the tree at $1.
breaches() (
  cd "$1"
  : >"$scratch/edges"
  while read -r file included; do
    echo "$file $included" >>"$scratch/edges"
    case $file:$included in
      *:*../*) echo "$file includes $included, which is not spelt from the root" ;;
      server/*:server/* | protocol/*:protocol/* | systems/*:server/* | systems/*:systems/*) ;;
      systems/net/*:protocol/*) ;;
      *:server/* | *:protocol/* | *:systems/* | *:tools/* | *:tests/*) echo "$file includes $included" ;;
    esac
  done < <(grep -rsE --include='*.[ch]pp' '^\s*#\s*include' server protocol systems |
    sed -E 's/:\s*#\s*include\s*["<]([^">]*).*/ \1/')
  { tsort "$scratch/edges" >/dev/null; } 2>&1 || true
)

found=$(breaches .)
[[ -z $found ]] || fail "$found"

# control FILE INCLUDED...: in a tree with just these includes, something is found.
control() {
  rm -rf "$scratch/tree"
  local all="$*"
  while (($# > 0)); do
    mkdir -p "$scratch/tree/$(dirname "$1")"
    echo "#include \"$2\"" >"$scratch/tree/$1"
    shift 2
  done
  [[ -n $(breaches "$scratch/tree") ]] || fail "this goes unnoticed: $all"
}

control server/a.cpp systems/b.hpp
control server/a.cpp protocol/b.hpp
control server/a.cpp ../systems/b.hpp
control protocol/a.cpp server/b.hpp
control systems/items/a.cpp protocol/b.hpp
control systems/a.hpp systems/b.hpp systems/b.hpp systems/a.hpp
