// Finds out which column is which, and checks each row by itself.
#include "systems/accounts/account_file.hpp"

#include <charconv>
#include <cmath>

#include "server/base/text.hpp"
#include "systems/accounts/csv.hpp"
#include "systems/accounts/names.hpp"

namespace tessera {
namespace {

// In the order of a file without a header.
enum Column : std::uint8_t { account, password, character, x, y, z, group, column_count };
const std::array<std::string, column_count> titles{"account", "password", "character", "x",
                                                   "y",       "z",        "group"};

constexpr std::size_t title_rows_max = 20;

// "Account name", "account_name" and "ACCOUNT" are the same.
std::optional<Column> column_titled(std::string_view cell) {
  constexpr std::array<std::pair<std::string_view, Column>, 5> other_titles{
      {{"accountname", account}, {"charactername", character}, {"posx", x}, {"posy", y}, {"posz", z}}};
  std::string word = lower_case(cell);
  std::erase_if(word,
                [](char letter) { return std::string_view(" \t\n_-#:").find(letter) != std::string::npos; });
  if (const auto* found = std::ranges::find(titles, word); found != titles.end()) {
    return static_cast<Column>(found - titles.begin());
  }
  for (const auto& [title, column] : other_titles) {
    if (title == word) return column;
  }
  return std::nullopt;
}

// One title is not enough, since "password" is also a password.
bool is_header(const csv::Row& row) {
  return std::ranges::count_if(row.cells, [](auto& cell) { return column_titled(cell).has_value(); }) >= 2;
}

bool is_comment(const csv::Row& row) {
  const std::string& first = row.cells.front();
  return first.starts_with("# ") || (first.starts_with('#') && row.cells.size() == 1);
}

// A spreadsheet may write 7 as 7.0, 7,00 or 7.00E+00; but 7.000 may be seven thousand.
std::optional<double> parse_number(std::string_view cell) {
  std::string text(cell.substr(cell.starts_with('+') ? 1 : 0));
  std::ranges::replace(text, ',', '.');
  const auto point = text.find('.');
  if (point != std::string::npos && text.size() - point == 4 && parse_integer(text.substr(point + 1))) {
    return std::nullopt;
  }
  double number = 0;
  const std::string_view digits = text;
  const auto [end, error] = std::from_chars(digits.begin(), digits.end(), number);
  return error == std::errc() && end == digits.end() ? std::optional(number) : std::nullopt;
}

// What is left of a long number after a spreadsheet has shown it as 1.23457E+11.
bool is_rounded_number(std::string_view text) {
  return text.find("E+") != std::string_view::npos && parse_number(text);
}

Result<int> parse_coordinate(std::string_view text, Column axis) {
  const int most = axis == z ? Position::z_max : Position::xy_max;
  const double number = parse_number(text).value_or(-1);
  if (number >= 0 && number <= most && number == std::floor(number)) return static_cast<int>(number);
  if (text.empty()) return fail("{} is empty. Give all of x, y and z, or none.", titles[axis]);
  return fail("{} is {}, which is no whole number from 0 to {} in plain digits", titles[axis],
              in_quotes(text), most);
}

class AccountFile {
 public:
  AccountFile(const Path& file, Faults& faults) : file_(file.string()), faults_(faults) {}

  std::vector<AccountRow> read(std::span<const csv::Row> rows) {
    const auto top = rows.first(std::min(rows.size(), title_rows_max + 1));
    if (const auto header = std::ranges::find_if(top, is_header); header != top.end()) {
      if (!read_header(*header)) return {};
      for (const csv::Row& above : std::span(top.begin(), header)) pass_over(above);
      rows = rows.subspan(header - top.begin() + 1);
    }
    std::vector<AccountRow> valid;
    for (const csv::Row& row : rows) {
      if (is_comment(row)) continue;
      if (column_titled(cell(row, account)) == account && column_titled(cell(row, password)) == password &&
          column_titled(cell(row, character)) == character) {
        continue;  // files that were joined have a header each
      }
      if (auto read = read_row(row)) valid.push_back(std::move(*read));
    }
    return valid;
  }

 private:
  bool read_header(const csv::Row& header) {
    const std::size_t errors = faults_.error_count();
    const auto error = [&](std::string message) { faults_.error(file_, header.line, std::move(message)); };
    places_ = {};
    width_ = header.cells.size();
    std::vector<std::string> unknown, missing;
    for (std::size_t place = 0; place < width_; ++place) {
      const std::string& title = header.cells[place];
      const auto column = column_titled(title);
      if (column && places_[*column]) error(fmt::format("there are two columns \"{}\"", titles[*column]));
      if (column) places_[*column] = place;
      if (!column && !title.empty()) unknown.push_back(title);
    }
    const bool has_position = places_[x] || places_[y] || places_[z];
    for (std::size_t column = 0; column < column_count; ++column) {
      if (places_[column]) continue;
      if (titles[column].size() > 1) missing.push_back(titles[column]);  // any short word is close to "x"
      if (column <= character || (column <= z && has_position)) {
        error(
            fmt::format("there is no column \"{}\". The columns are {}.", titles[column], join(titles, ",")));
      }
    }
    for (const std::string& title : unknown) {
      if (const std::string near = did_you_mean(title, missing); !near.empty()) {
        error(fmt::format("the column {} is unknown.{}", in_quotes(title), near));
      } else {
        faults_.warning(file_, header.line, fmt::format("the column {} is not used", in_quotes(title)));
      }
    }
    return faults_.error_count() == errors;
  }

  void pass_over(const csv::Row& row) {
    if (is_comment(row)) return;
    if (cell(row, account).empty() || cell(row, password).empty() || cell(row, character).empty()) {
      faults_.warning(file_, row.line, "this line is above the header, so it is taken for a title");
    } else {
      faults_.error(file_, row.line, "this row is above the header. Move it below, or delete it.");
    }
  }

  std::string_view cell(const csv::Row& row, Column column) const {
    const auto place = places_[column];
    return place && *place < row.cells.size() ? row.cells[*place] : std::string_view();
  }

  std::optional<AccountRow> read_row(const csv::Row& row) {
    if (row.cells.size() > width_ || row.cells.size() == 1) {
      faults_.error(file_, row.line,
                    row.cells.size() == 1
                        ? "the row has one cell, and needs an account, a password and a character"
                        : fmt::format("the row has {} cells, but there are {} columns. Put quotes around a "
                                      "cell that has the separator in it.",
                                      row.cells.size(), width_));
      return std::nullopt;
    }
    bool is_valid = true;
    const auto checked = [&]<class T>(Result<T> value) {
      if (!value) faults_.error(file_, row.line, value.error().message);
      is_valid = is_valid && value;
      return std::move(value).value_or(T());
    };
    AccountRow read{row.line, checked(parse_account_name(cell(row, account))),
                    checked(parse_password(cell(row, password))),
                    checked(parse_character_name(cell(row, character)))};
    for (const Column column : {account, password}) {
      if (!is_rounded_number(cell(row, column))) continue;
      faults_.warning(
          file_, row.line,
          fmt::format("the {} looks like a number that a spreadsheet has rounded", titles[column]));
    }
    const auto has = [&](Column column) { return !trim(cell(row, column)).empty(); };
    const auto coordinate = [&](Column axis) {
      return checked(parse_coordinate(trim(cell(row, axis)), axis));
    };
    if (has(x) || has(y) || has(z)) read.start = Position{coordinate(x), coordinate(y), coordinate(z)};
    if (has(group)) read.group = checked(parse_group(cell(row, group)));
    return is_valid ? std::optional(std::move(read)) : std::nullopt;
  }

  std::string file_;
  Faults& faults_;
  std::array<std::optional<std::size_t>, column_count> places_{0, 1, 2, 3, 4, 5, 6};
  std::size_t width_ = column_count;
};

}  // namespace

std::vector<AccountRow> read_account_file(const Path& file, Faults& faults) {
  return AccountFile(file, faults).read(csv::read(file, faults));
}

}  // namespace tessera
