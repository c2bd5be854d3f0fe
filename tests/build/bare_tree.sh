#!/usr/bin/env bash
# bare_tree.sh core|feature COMPILER: builds a copy of the project whose systems/ is empty.
#   core     it boots, stops cleanly and passes the core's tests
#   feature  a file dropped deep under systems/ runs, and no longer does once it is removed
source tests/build/common.sh

cp -r CMakeLists.txt CMakePresets.json cmake protocol server tests tools "$scratch"
cd "$scratch"
mkdir systems pack
echo "name: bare" >pack/pack.yaml
CXX=$2 cmake --preset release >/dev/null

build() { cmake --build build/release --parallel "$(nproc)" --target "$@"; }

# Leaves the server's log in serve.log.
serve_and_stop() {
  : >serve.log
  build/release/tessera serve --pack pack 2>serve.log &
  local server=$! tries
  for ((tries = 0; tries < 600; ++tries)); do
    if grep -qw ready serve.log || ! kill -0 "$server" 2>/dev/null; then break; fi
    sleep 0.1
  done
  kill -TERM "$server" || true
  wait "$server" || fail "serve ended with status $?: $(cat serve.log)"
  grep -qw ready serve.log || fail "serve was never ready: $(cat serve.log)"
}

build tessera
serve_and_stop

if [[ $1 == core ]]; then
  build core_tests
  build/release/tests/core_tests --gtest_brief=1
  exit 0
fi

mkdir -p systems/some/new/topic
cat >systems/some/new/topic/greeting.cpp <<'END'
#include "server/prelude.hpp"

TESSERA_SYSTEM(greeting) {
  system.observe<Booted>([](const Booted&, const Sight&) { log::info("hello from a new file"); });
}
END
build tessera
serve_and_stop
grep -q "hello from a new file" serve.log || fail "the new system did not run"

rm -r systems/some
build tessera
serve_and_stop
if grep -q "hello from a new file" serve.log; then fail "the removed system still runs"; fi
