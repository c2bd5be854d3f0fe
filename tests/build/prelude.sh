#!/usr/bin/env bash
# prelude.sh COMPILER...: the prelude brings in none of the headers that are slow to compile.
source tests/build/common.sh
export LC_ALL=C
compiler=("$@")

heavy_headers() {
  "${compiler[@]}" -x c++ -M "$@" server/prelude.hpp >"$scratch/includes" || fail "it does not preprocess"
  grep -oE '[^ ]*/(asio|beast|yaml-cpp|sqlite3|spdlog|openssl|protobuf|luajit)[-/.][^ ]*' "$scratch/includes"
}

if heavy_headers; then fail "the prelude includes these"; fi
for header in boost/asio/io_context.hpp yaml-cpp/yaml.h sqlite3.h spdlog/version.h openssl/bn.h; do
  heavy_headers -include "$header" >/dev/null || fail "the control, $header, goes unnoticed"
done
