// The tables and columns that an import reads, of all versions of TFS 1.x.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace tessera::migration {

struct OldColumn {
  // An address is kept as its 4 or 16 bytes. What is `spare` the map has too, or is of no use.
  enum class Kind : std::uint8_t { number, bytes, address, spare };

  std::string name;
  Kind kind = Kind::number;
  bool is_needed = false;
  std::int64_t usual = 0;  // where the dump has no value
};

struct OldTable {
  std::string name;
  bool is_keyed = false;           // no two rows share the first column
  std::vector<OldColumn> columns;  // rows are found by the first. With none, the whole table is spare
};

const std::vector<OldTable>& old_schema();

}  // namespace tessera::migration
