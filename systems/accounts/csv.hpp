// Tables of text as people and spreadsheets save them.
#pragma once

#include <span>

#include "server/base/faults.hpp"
#include "server/base/files.hpp"

namespace tessera::csv {

inline constexpr std::size_t rows_max = 1'000'000;
inline constexpr std::size_t cells_max = 16 * rows_max;
inline constexpr std::size_t columns_max = 1024;

struct Row {
  int line = 0;                    // where it starts
  std::vector<std::string> cells;  // without the empty ones at its end
};

// The rows that are not blank. Finds the encoding and the separator by itself, and drops the space around
// a cell that is not in quotes.
std::vector<Row> read(const Path& file, Faults& faults);

// With its line end. No spreadsheet takes any of the cells for a formula.
std::string write_row(std::span<const std::string> cells);

}  // namespace tessera::csv
