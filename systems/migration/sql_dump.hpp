// Reads the rows out of a MySQL or MariaDB dump, in one pass. It needs nothing of the core.
#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <string>
#include <vector>

#include "server/base/result.hpp"

namespace tessera::migration {

inline constexpr std::size_t dump_row_bytes_max = std::size_t{64} << 20;
inline constexpr std::size_t dump_columns_max = 4096;

struct DumpCell {
  enum class Kind : std::uint8_t { null, number, bytes, expression };

  Kind kind = Kind::null;
  std::string text;  // a number as it is spelled; a string or a hexadecimal literal as its bytes
};

// Names are in lower case. An error from one of these ends the reading, and is given its line.
class DumpReceiver {
 public:
  virtual ~DumpReceiver() = default;

  virtual Result<> define(const std::string& table, std::vector<std::string> columns) = 0;
  // `columns` is empty if the statement lists none.
  virtual Result<> begin_rows(const std::string& table, const std::vector<std::string>& columns) = 0;
  virtual Result<> add_row(std::span<const DumpCell> cells) = 0;
  // Of a statement that would change rows in another way than by adding them.
  virtual void pass_over(const std::string& verb, std::int64_t line) = 0;
};

// Gives the next bytes, and none at the end.
using DumpSource = std::function<std::string_view()>;

// Whether it ends as the program that began it ends a dump. One that lacks the end that its beginning
// promises is an error. An error starts with its line and a colon.
enum class DumpEnd : std::uint8_t { marked, unmarked };
Result<DumpEnd> read_dump(DumpSource source, DumpReceiver& receiver);

}  // namespace tessera::migration
