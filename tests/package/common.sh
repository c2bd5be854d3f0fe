# shellcheck shell=bash
# What the tests of the packages share. They start in the project's root, and go on in an empty folder.
source tests/build/common.sh
checkout=$PWD
scratch=$(readlink -f "$scratch")
server=
trap '[[ -z $server ]] || kill -KILL "$server" 2>/dev/null; rm -rf "$scratch"' EXIT
cd "$scratch" || exit

# contains TEXT PART
contains() { [[ $1 == *"$2"* ]] || fail "\"$2\" is not in: $1"; }

# refuses PART COMMAND...: it fails, and says so in those words, wherever its lines are broken.
refuses() {
  local output
  if output=$("${@:2}" 2>&1); then fail "it succeeds: ${*:2}"; fi
  contains "$(tr -s '\n ' ' ' <<<"$output")" "$1"
}

# Whether the server logs that before it ends.
logs() {
  local tries
  for ((tries = 0; tries < 1200; ++tries)); do
    if grep -qw "$1" serve.log; then return; fi
    kill -0 "$server" 2>/dev/null || return 1
    sleep 0.1
  done
  return 1
}

# serve PROGRAM [OPTIONS]: sets `server` and `port`.
serve() {
  local tries
  for ((tries = 0; tries < 5; ++tries)); do
    port=$((12000 + RANDOM % 700 * 10))
    : >serve.log
    "$1" serve --port "$port" "${@:2}" 2>serve.log &
    server=$!
    if logs ready; then return; fi
    grep -qi "in use" serve.log || break
  done
  fail "it was never ready: $(<serve.log)"
}

stop() {
  kill -TERM "$server"
  wait "$server" || fail "serve ended with status $?: $(<serve.log)"
  server=
}

get() { curl --silent --show-error --fail --noproxy '*' --max-time 60 "http://127.0.0.1:$((port + 9))$1"; }

# walk DIRECTION [WRAPPER...]: Ann logs in, takes a step and logs out. Prints what she sees.
walk() {
  [[ -f $scratch/session_pb2.py ]] ||
    protoc -I "$checkout/protocol/native" --python_out="$scratch" "$checkout"/protocol/native/*.proto
  PYTHONPATH=$scratch "${@:2}" "$checkout/examples/native-client/native_client.py" --port $((port + 8)) ann secret "$1"
}

# plays PROGRAM [OPTIONS]: it serves the pack and the browser client beside it, and bots play. Leaves tessera.db.
plays() {
  local share
  share=$(dirname "$(dirname "$(readlink -f "$1")")")/share/tessera
  rm -f tessera.db*
  "$1" account add ann --password secret --character Ann "${@:2}"
  serve "$@"
  contains "$(<serve.log)" "loaded the pack \"Larkholm\" from $share/data"
  get / | cmp - "$share/web/index.html"
  get /main.js | cmp - "$share/web/main.js"
  contains "$(walk south)" "walked to 100,101,7"
  stop
  "$1" test torch.yaml
  # That one has a torch of two seconds, which is too short for a busy machine's real clock.
  echo '{players: {Ann: {wears: torch}}, steps: [{use: torch}, {expect: Ann, wears: lit torch}]}' >"$scratch/lit.yaml"
  "$1" test --protocol 1098 "$scratch/lit.yaml"
}

# After `plays`: the example's system ran then, and what it saved is still there.
counts_visits() {
  serve "$1"
  contains "$(walk north)" "This is your visit number 2."
  stop
}
