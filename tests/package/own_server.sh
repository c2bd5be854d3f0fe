#!/usr/bin/env bash
# own_server.sh BUILD: examples/own-server builds on an installed tree that has been moved, and then needs it no more.
source tests/package/common.sh

cmake --install "$1" --prefix first
mv first "moved tree"
if grep -rF "$checkout" "moved tree/lib/cmake"; then fail "the CMake package names the checkout"; fi
cp -r "$checkout/examples/own-server" project
echo 'function doubled(n) return 2 * n end' >project/systems/doubling.lua
configure=(cmake -S project -B project/build -G Ninja "-DCMAKE_PREFIX_PATH=$scratch/moved tree")
"${configure[@]}" -DCMAKE_CXX_FLAGS_RELEASE=-O0
cmake --build project/build
mkdir -p pack/systems
echo "extends: default" >pack/pack.yaml
echo 'assert(doubled(2) == 4)' >pack/systems/uses.lua
contains "$(project/build/bin/own-server check --pack pack 2>&1)" " 0 errors, 0 warnings"
project/build/bin/own-server reference >reference.md
grep -q visits reference.md || fail "the reference lacks the example's attribute"
cmake --install project/build --prefix own >/dev/null

sed -i 's/SYSTEMS systems/SYSTEMS sytems/' project/CMakeLists.txt
refuses '"sytems" is no folder' "${configure[@]}"
mkdir project/sytems
refuses '"sytems" has no .cpp or .lua file' "${configure[@]}"

rm -r project "moved tree"
plays own/bin/own-server
counts_visits own/bin/own-server
