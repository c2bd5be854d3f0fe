#!/usr/bin/env bash
# trial.sh TESSERA CASE: runs `tessera sim` as a user would.
#   passes                  a few seeds pass, and see every kind of trouble
#   repeats                 a seed's hash depends on nothing but the seed
#   scripted                so too with scripts
#   adapted                 so too with the scripts of a TFS pack
#   default                 a seed passes on the default pack; the other cases are on harbour
#   refuses                 wrong options get a clear answer
#   catches PLANT PATTERN   that fault fails a run, in those words
source tests/build/common.sh
tessera=$1

sim() { "$tessera" sim --pack tests/packs/harbour "$@"; }

# fails_with PATTERN OPTIONS...
fails_with() {
  local status=0
  sim "${@:2}" >"$scratch/out" 2>&1 || status=$?
  cat "$scratch/out"
  ((status == 1)) || fail "sim ${*:2} ended with status $status"
  grep -qE -- "$1" "$scratch/out" || fail "sim ${*:2} did not say: $1"
}

case $2 in
  passes)
    sim --seed 1 --seeds 3 --steps 4000 --set store.unsaved_time_max=200ms | tee "$scratch/out"
    for event in moves logins hits slayings loots deaths casts purchases sales pauses "(kills|power losses)" stops \
      "halves of trades" mailings "offers accepted" "offers expired" rents evictions; do
      grep -qE ", [1-9][0-9]* $event" "$scratch/out" || fail "there were no $event"
    done
    ;;
  repeats)
    alone=$(TZ=JST-9 sim --seed 8 --steps 1000 | tail -n 1)
    TZ=EST5 sim --seed 7 --seeds 2 --steps 1000 | grep -xE '[0-9a-f]{16}' >"$scratch/hashes"
    [[ $(tail -n 1 "$scratch/hashes") == "$alone" ]] || fail "$alone is not the last of $(cat "$scratch/hashes")"
    [[ $(head -n 1 "$scratch/hashes") != "$alone" ]] || fail "two seeds give the same hash"
    ;;
  adapted)
    cp -r tests/packs/tfs_style "$scratch/data" && "$scratch/data/make_otb.py"
    sed -i "/it backfires/d" "$scratch/data/scripts/combat.lua" # a spell that has an error on purpose
    play() { "$tessera" sim --pack "$scratch/data" --seed 1 --steps 3000 | tail -n 1; }
    first=$(play)
    [[ $first =~ ^[0-9a-f]{16}$ && $(play) == "$first" ]] || fail "the hash $first does not repeat"
    ;;
  scripted)
    play() { "$tessera" sim --pack tests/sim/scripted --seed 3 --steps 4000 | tail -n 1; }
    first=$(play)
    [[ $first =~ ^[0-9a-f]{16}$ && $(play) == "$first" ]] || fail "the hash $first does not repeat"
    ;;
  default) "$tessera" sim --seed 1 --steps 2000 ;;
  refuses)
    fails_with "--steps takes a whole number" --steps 0
    fails_with "--seed takes a whole number" --seed many
    fails_with "--plant takes one of" --plant weeds
    fails_with "proves nothing" --steps 1000 --set 'systems.off=[dragging]'
    ;;
  catches) fails_with "seed [0-9]+, step [0-9]+: .*($4)" --seeds 20 --steps 5000 --plant "$3" ;;
  *) fail "$2 is no case" ;;
esac
