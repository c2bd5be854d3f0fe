// Splits CSV into cells, and joins cells into CSV.
#include "systems/accounts/csv.hpp"

#include <algorithm>

#include "server/base/text.hpp"

namespace tessera::csv {
namespace {

constexpr std::string_view separators = ",;\t|";
constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";
constexpr std::string_view no_break_space_bytes = "\xC2\xA0";

std::string_view without_padding(std::string_view text) {
  for (text = trim(text); text.starts_with(no_break_space_bytes);) text = trim(text.substr(2));
  while (text.ends_with(no_break_space_bytes)) text = trim(text.substr(0, text.size() - 2));
  return text;
}

class Scanner {
 public:
  Scanner(std::string_view text, char separator) : rest_(text), separator_(separator) {}

  bool is_done() const { return rest_.empty(); }
  int line() const { return line_; }

  // After an error, the scanner is at the start of a line.
  Result<Row> row() {
    Row row{.line = line_};
    take(byte_order_mark);  // files that were joined have one each
    std::size_t column = 0;
    do {
      auto text = cell();
      if (text && !text->empty() && column >= columns_max) {
        text = fail("the row has more than the limit of {} columns", columns_max);
      }
      if (!text) {
        take_until("\n");
        end_line();
        return tl::unexpected(text.error());
      }
      if (!text->empty()) {
        row.cells.resize(column);
        row.cells.push_back(std::move(*text));
      }
      ++column;
    } while (take({&separator_, 1}));
    end_line();
    return row;
  }

 private:
  bool take(std::string_view wanted) {
    const bool is_next = rest_.starts_with(wanted);
    if (is_next) rest_.remove_prefix(wanted.size());
    return is_next;
  }

  std::string_view take_until(std::string_view ends) {
    const std::string_view taken = rest_.substr(0, rest_.find_first_of(ends));
    rest_.remove_prefix(taken.size());
    return taken;
  }

  void end_line() { line_ += take("\n") ? 1 : 0; }

  Result<std::string> cell() {
    const std::string ends{separator_, '\n'};
    while (take(" ") || (separator_ != '\t' && take("\t"))) continue;
    const std::string_view start = rest_;
    // ="007" is how a number is made to keep its zeros in Excel.
    if (!take("\"") && !take("=\"")) return std::string(without_padding(take_until(ends)));

    std::string text(take_until("\""));
    while (take("\"\"")) text.append("\"").append(take_until("\""));
    if (!take("\"") || !without_padding(take_until(ends)).empty()) {
      rest_ = start;
      return fail("a cell that starts with a quote must end with one. Inside it, write a quote as \"\".");
    }
    line_ += static_cast<int>(std::ranges::count(text, '\n'));
    return text;
  }

  std::string_view rest_;
  char separator_;
  int line_ = 1;
};

// Excel's "sep=;" on the first line.
std::optional<char> declared_separator(std::string_view text) {
  if (text.starts_with('"')) text.remove_prefix(1);
  if (lower_case(text.substr(0, 4)) != "sep=" || text.size() < 5 || text[4] == '\n') return std::nullopt;
  return text[4];
}

// The one that splits the most of the first rows into three cells or more; then the one that comes most.
char likeliest_separator(std::string_view text) {
  constexpr int sample_rows = 50;
  const auto score = [&](char separator) {
    std::pair<int, std::size_t> rows_and_cells;
    Scanner scanner(text, separator);
    for (int seen = 0; seen < sample_rows && !scanner.is_done();) {
      const auto row = scanner.row();
      seen += !row || !row->cells.empty() ? 1 : 0;
      if (!row) continue;
      rows_and_cells.first += row->cells.size() >= 3 ? 1 : 0;
      rows_and_cells.second += std::max<std::size_t>(row->cells.size(), 1) - 1;
    }
    return rows_and_cells;
  };
  char best = separators.front();
  auto best_score = score(best);
  for (const char separator : separators.substr(1)) {
    if (const auto other = score(separator); other > best_score) best = separator, best_score = other;
  }
  return best;
}

}  // namespace

std::vector<Row> read(const Path& file, Faults& faults) {
  auto text = read_text(file);
  if (text && text->ends_with('\x1A')) text->pop_back();  // the end of a file under DOS
  if (text && text->find('\0') != std::string::npos) {
    text = fail("this is no text file. From a spreadsheet, save it as CSV.");
  }
  if (!text) {
    faults.error(file.string(), 0, text.error().message);
    return {};
  }
  const auto declared = declared_separator(*text);
  if (declared) text->erase(0, text->find('\n'));

  std::vector<Row> rows;
  Scanner scanner(*text, declared ? *declared : likeliest_separator(*text));
  for (std::size_t count = 0, cells = 0; !scanner.is_done();) {
    const int line = scanner.line();
    auto row = scanner.row();
    if (row && row->cells.empty()) continue;
    cells += row ? row->cells.size() : 0;
    if (++count > rows_max || cells > cells_max) {
      faults.error(
          file.string(), line,
          fmt::format("the file has more than the limit of {} rows or {} cells", rows_max, cells_max));
      return {};
    }
    if (row) {
      rows.push_back(std::move(*row));
    } else {
      faults.error(file.string(), line, row.error().message);
    }
  }
  return rows;
}

std::string write_row(std::span<const std::string> cells) {
  std::vector<std::string> written;
  for (const std::string& cell : cells) {
    std::string text = cell.find_first_of("=+-@\t\r") == 0 ? "'" : "";
    for (const char letter : cell) text.append(letter == '"' ? 2 : 1, letter);
    // A spreadsheet may split at any of the separators.
    written.push_back(text.find_first_of(",;\t|\"\r\n") != std::string::npos ? '"' + text + '"' : text);
  }
  return join(written, ",") + '\n';
}

}  // namespace tessera::csv
