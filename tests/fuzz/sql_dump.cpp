// Fuzzes the reader of SQL dumps. An input is [the size of a chunk][bytes], and chunks must make no
// difference.
#include "systems/migration/sql_dump.hpp"

#include <fmt/format.h>

#include "tests/fuzz/node_file.hpp"

namespace {

using namespace tessera;
using namespace tessera::migration;

struct Transcript final : DumpReceiver {
  std::string text;

  Result<> define(const std::string& table, std::vector<std::string> columns) override {
    return begin_rows("new " + table, columns);
  }
  Result<> begin_rows(const std::string& table, const std::vector<std::string>& columns) override {
    text += fmt::format("{}({})", table, fmt::join(columns, ","));
    return {};
  }
  Result<> add_row(std::span<const DumpCell> cells) override {
    for (const DumpCell& cell : cells) text += fmt::format("{} {};", static_cast<int>(cell.kind), cell.text);
    return {};
  }
  void pass_over(const std::string& verb, std::int64_t line) override {
    text += fmt::format("{} {}", verb, line);
  }
};

std::string outcome(DumpSource source) {
  Transcript transcript;
  const auto end = read_dump(std::move(source), transcript);
  return transcript.text + (end ? std::to_string(static_cast<int>(*end)) : end.error().message);
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  if (size == 0) return 0;
  const std::string dump(data + 1, data + size);
  fuzz::require(outcome(fuzz::in_chunks(dump, size)) == outcome(fuzz::in_chunks(dump, 1 + data[0] % 16)));
  return 0;
}
