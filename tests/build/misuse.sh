#!/usr/bin/env bash
# misuse.sh NAME COMPILER...: one case of misuse.cpp is refused, at its own line and for its own reason.
source tests/build/common.sh
export LC_ALL=C
file=tests/build/misuse.cpp
name=$1
shift

heading=$(grep -n "^#ifdef MISUSE_$name " "$file")
line=$((${heading%%:*} + 1))
reason=${heading#*// }

# Without the source's lines in the messages, only the compiler's own words can match.
quiet=-fno-diagnostics-show-caret
[[ $("$1" --version) != *clang* ]] || quiet=-fno-caret-diagnostics
if "$@" -fsyntax-only "$quiet" "-DMISUSE_$name" "$file" 2>"$scratch/errors"; then fail "it compiles"; fi
cat "$scratch/errors"
grep -q "misuse.cpp:$line:" "$scratch/errors" || fail "the error is not at line $line"
grep -qE "$reason" "$scratch/errors" || fail "the error does not match: $reason"
