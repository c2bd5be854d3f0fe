// What an import needs of a dump, packed in memory. No part of it, and so no bare password, reaches a disk.
#pragma once

#include <map>

#include "server/base/files.hpp"
#include "server/base/time.hpp"
#include "systems/migration/old_schema.hpp"
#include "systems/migration/report.hpp"

namespace tessera::migration {

// It lasts as long as its database. To ask for a column that old_schema.cpp lacks throws.
class OldRow {
 public:
  // Takes the first row off `packed`.
  OldRow(const OldTable& table, std::string_view& packed);

  std::int64_t number(std::string_view column) const { return cell(column).number; }
  // Within those bounds.
  int number(std::string_view column, int least, int most) const;
  // Of Unix time in seconds.
  Time time(std::string_view column) const;
  std::string_view bytes(std::string_view column) const { return cell(column).bytes; }
  // As UTF-8.
  std::string text(std::string_view column) const;

 private:
  struct Cell {
    std::int64_t number = 0;
    std::string_view bytes;
  };

  const Cell& cell(std::string_view column) const;

  const OldTable* table_;
  std::vector<Cell> cells_;
};

class OldDatabase {
 public:
  // Of a dump that may be compressed with gzip. It reports the tables and columns that it does not keep.
  static Result<OldDatabase> read(const Path& dump, Report& report);

  // The values of a table's first column, rising.
  std::vector<std::int64_t> keys(std::string_view table) const;
  // Those with that first column, in the dump's order.
  std::vector<OldRow> rows(std::string_view table, std::int64_t key) const;

  struct Packed {
    const OldTable* schema = nullptr;
    std::map<std::int64_t, std::string> by_key;
  };

 private:
  const Packed& packed(std::string_view table) const;

  std::map<std::string, Packed, std::less<>> tables_;
};

}  // namespace tessera::migration
