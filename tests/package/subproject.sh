#!/usr/bin/env bash
# subproject.sh BUILD: with Tessera from FetchContent, examples/own-server would link every object that `tessera` has.
# Compiling them is left to ./trial.
source tests/package/common.sh
export LC_ALL=C

cmake -S "$checkout/examples/own-server" -B build -G Ninja -DTESSERA_GIT_URL=unused \
  "-DFETCHCONTENT_SOURCE_DIR_TESSERA=$checkout" >/dev/null

# linked BUILD PROGRAM: our objects among what it is linked from, by their names within their targets.
linked() {
  awk -v RS= -v start="build $2:" 'index($0, start) == 1' "$1/build.ninja" |
    sed -nE 's|/\./|/|g; 1s/ \|.*//p; /^  LINK_LIBRARIES/p' | grep -oE 'CMakeFiles/tessera_[^ ]*\.o\b' | sort -u
}

ninja -C "$1" -t commands tessera | grep -oP -- '-o \KCMakeFiles/tessera_[^ ]*\.o(?= )' | sort >wanted
grep -q systems/sessions/login.cpp.o wanted || fail "the objects of tessera were not found"
linked build bin/own-server | diff wanted -
ninja -C build -t commands own-server >steps
grep -q systems/visits.cpp steps || fail "the example's system is not compiled"
grep -q "tools/web build" steps || fail "the browser client is not built"
if ninja -C build -t commands all | grep -E 'loadgen|gtest'; then fail "it builds our tools or tests too"; fi
