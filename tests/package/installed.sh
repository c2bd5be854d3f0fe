#!/usr/bin/env bash
# installed.sh BUILD: an installed tree uses its own files, wherever it is moved and however it is called.
source tests/package/common.sh

cmake --install "$1" --component server --prefix first
mv first "moved tree"
ln -s "moved tree/bin/tessera" link
# A folder of that name where it is run must not be taken for the default pack.
mkdir data
echo "name: Decoy" >data/pack.yaml
plays ./link

# The world outlives another move.
mv "moved tree" last
serve last/bin/tessera
contains "$(walk north)" "Ann is at 100,101,7"
stop

mkdir own
printf 'name: Own\nextends: default\n' >own/pack.yaml
contains "$(last/bin/tessera check --pack own 2>&1)" " 0 errors, 0 warnings"

rm -r last/share/tessera data
refuses "Name a pack with --pack" last/bin/tessera serve
