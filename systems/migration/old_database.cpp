// A packed row has, for each column of its schema, a number, or a length and that many bytes. A number is
// seven bits a byte, the lowest first, with its sign as the lowest bit.
#include "systems/migration/old_database.hpp"

#include <zlib.h>

#include <algorithm>
#include <charconv>
#include <stdexcept>

#include "server/base/log.hpp"
#include "server/base/progress.hpp"
#include "server/base/text.hpp"
#include "systems/maps/tfs/data_folder.hpp"
#include "systems/migration/sql_dump.hpp"

namespace tessera::migration {
namespace {

using ColumnKind = OldColumn::Kind;
using PackedTables = std::map<std::string, OldDatabase::Packed, std::less<>>;

void pack_number(std::int64_t number, std::string& packed) {
  auto bits = static_cast<std::uint64_t>(number) << 1 ^ static_cast<std::uint64_t>(number >> 63);
  for (; bits >= 0x80; bits >>= 7) packed += static_cast<char>(bits | 0x80);
  packed += static_cast<char>(bits);
}

std::int64_t unpack_number(std::string_view& packed) {
  std::uint64_t bits = 0;
  for (int shift = 0;; shift += 7) {
    const auto byte = static_cast<unsigned char>(packed.at(0));
    packed.remove_prefix(1);
    bits |= std::uint64_t{byte & 0x7FU} << shift;
    if (byte < 0x80) return static_cast<std::int64_t>(bits >> 1 ^ (0 - (bits & 1)));
  }
}

// A fraction is dropped, and what is past 64 bits is the nearest that is not.
std::optional<std::int64_t> number_in(std::string_view text) {
  std::int64_t number = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
  const std::string_view rest(end, text.data() + text.size());
  const bool is_fraction = rest.starts_with('.') && rest.find_first_not_of("0123456789", 1) == rest.npos;
  if (error == std::errc::invalid_argument || (!rest.empty() && !is_fraction)) return std::nullopt;
  if (error == std::errc::result_out_of_range) return text.starts_with('-') ? INT64_MIN : INT64_MAX;
  return number;
}

// Before TFS 1.6 it is a number, whose lowest byte comes first.
std::string address_in(const DumpCell& cell) {
  const bool is_raw = cell.kind == DumpCell::Kind::bytes && (cell.text.size() == 4 || cell.text.size() == 16);
  const auto number = is_raw ? std::nullopt : number_in(cell.text);
  if (!number) return cell.text;
  std::string bytes;
  for (int shift = 0; shift < 32; shift += 8) bytes += static_cast<char>(*number >> shift);
  return bytes;
}

bool is_blank(const DumpCell& cell) {
  return cell.kind == DumpCell::Kind::null ||
         (cell.kind != DumpCell::Kind::expression && cell.text.empty()) || cell.text == "0";
}

class Packer final : public DumpReceiver {
 public:
  Packer(PackedTables& tables, Report& report) : tables_(tables), report_(report) {}

  Result<> define(const std::string& table, std::vector<std::string> columns) override {
    Seen& seen = seen_[table];
    if (seen.rows > 0 && tables_.contains(table))
      return fail("the table `{}` comes a second time. Dump only the server's own database", table);
    seen.defined = std::move(columns);
    return {};
  }

  Result<> begin_rows(const std::string& table, const std::vector<std::string>& listed) override {
    seen_now_ = &seen_[table];
    const auto found = tables_.find(table);
    packed_ = found != tables_.end() && !found->second.schema->columns.empty() ? &found->second : nullptr;
    const std::vector<std::string>& columns = listed.empty() ? seen_now_->defined : listed;
    if (packed_ == nullptr || (table == table_ && columns == columns_ && !columns.empty())) return {};
    if (columns.empty()) {
      return fail(
          "nothing says which columns `{}` has. Dump it with its CREATE TABLE, or with --complete-insert",
          table);
    }
    table_ = table;
    columns_ = columns;
    return match_columns();
  }

  Result<> add_row(std::span<const DumpCell> cells) override {
    ++seen_now_->rows;
    progress::reach(++row_count_);
    if (packed_ == nullptr) return {};
    if (cells.size() != columns_.size())
      return fail("a row of `{}` has {} values for {} columns", table_, cells.size(), columns_.size());
    row_.clear();
    for (std::size_t index = 0; const OldColumn& column : packed_->schema->columns) {
      static const DumpCell absent;
      const auto source = sources_[index++];
      if (auto packed = pack(column, source ? cells[*source] : absent); !packed) return packed;
    }
    for (const auto& [source, count] : unread_) *count += is_blank(cells[source]) ? 0 : 1;
    std::string_view start = row_;
    const std::int64_t key = unpack_number(start);
    std::string& rows = packed_->by_key.try_emplace(packed_->by_key.end(), key)->second;
    if (packed_->schema->is_keyed && !rows.empty()) return fail("`{}` has the id {} twice", table_, key);
    rows += row_;
    return {};
  }

  void pass_over(const std::string& verb, std::int64_t line) override {
    report_.lose("statements that are not run", fmt::format("{} on line {}", upper_case(verb), line));
  }

  Result<> finish() {
    for (const char* table : {"accounts", "players"}) {
      if (!seen_.contains(table))
        return fail("it has no table `{}`, so it is no dump of a TFS database", table);
    }
    if (const auto skills = seen_.find("player_skills");
        skills != seen_.end() && skills->second.rows > 0 && !has_skill_columns_)
      return fail(
          "it keeps skills in `player_skills`, as TFS 0.x does. Only databases of TFS 1.x can be read");
    if (tables_.at("accounts").by_key.empty()) return fail("it has no accounts. Was it made with --no-data?");
    for (const auto& [table, seen] : seen_) {
      if (!tables_.contains(table) && seen.rows > 0)
        report_.lose_named("tables that are not read", fmt::format("{}: {} rows", table, seen.rows));
      for (const auto& [column, count] : seen.unread) {
        if (count > 0)
          report_.lose_named("columns that are not read",
                             fmt::format("{}.{}: {} values", table, column, count));
      }
    }
    return {};
  }

 private:
  struct Seen {
    std::vector<std::string> defined;
    std::int64_t rows = 0;
    std::map<std::string, std::int64_t> unread;  // by column, its values that are not 0 or empty
  };

  Result<> match_columns() {
    const std::vector<OldColumn>& wanted = packed_->schema->columns;
    sources_.clear();
    unread_.clear();
    for (const OldColumn& column : wanted) {
      const auto found = std::ranges::find(columns_, column.name);
      if (found == columns_.end() && column.is_needed)
        return fail("`{}` has no column `{}`, as it has in TFS 1.x", table_, column.name);
      sources_.push_back(found != columns_.end() ? std::optional(found - columns_.begin()) : std::nullopt);
    }
    for (std::size_t index = 0; index < columns_.size(); ++index) {
      if (std::ranges::count(wanted, columns_[index], &OldColumn::name) == 0)
        unread_.emplace_back(index, &seen_now_->unread[columns_[index]]);
    }
    if (table_ == "players" && std::ranges::count(columns_, "skill_fist") > 0) has_skill_columns_ = true;
    return {};
  }

  Result<> pack(const OldColumn& column, const DumpCell& cell) {
    const auto pack_bytes = [&](std::string_view bytes) {
      pack_number(std::ssize(bytes), row_);
      row_ += bytes;
    };
    if (column.kind == ColumnKind::spare) return {};
    if (cell.kind == DumpCell::Kind::expression)
      return fail("`{}`.`{}` is an expression, and only plain values can be read", table_, column.name);
    const bool is_null = cell.kind == DumpCell::Kind::null;
    if (column.kind != ColumnKind::number) {
      pack_bytes(is_null ? "" : column.kind == ColumnKind::address ? address_in(cell) : cell.text);
      return {};
    }
    const auto number = is_null ? column.usual : number_in(cell.text);
    if (!number) return fail("`{}`.`{}` is no whole number", table_, column.name);
    pack_number(*number, row_);
    return {};
  }

  PackedTables& tables_;
  Report& report_;
  std::map<std::string, Seen> seen_;
  bool has_skill_columns_ = false;
  std::size_t row_count_ = 0;

  // Of the statement in hand.
  Seen* seen_now_ = nullptr;
  OldDatabase::Packed* packed_ = nullptr;
  std::string table_;
  std::vector<std::string> columns_;
  std::vector<std::optional<std::size_t>> sources_;  // for each column of the schema, its place in a row
  std::vector<std::pair<std::size_t, std::int64_t*>> unread_;
  std::string row_;
};

// zlib hands on what is not compressed as it is.
Result<DumpEnd> read_dump_file(const Path& dump, DumpReceiver& receiver) {
  const std::unique_ptr<gzFile_s, decltype(&gzclose)> file(gzopen(dump.c_str(), "rbe"), gzclose);
  if (!file) return fail("{}: {}", dump.string(), std::generic_category().message(errno));
  std::vector<char> chunk(std::size_t{1} << 16);
  const auto next = [&] {
    const int count = gzread(file.get(), chunk.data(), static_cast<unsigned>(chunk.size()));
    return std::string_view(chunk.data(), static_cast<std::size_t>(std::max(count, 0)));
  };
  auto end = read_dump(next, receiver);
  int code = Z_OK;
  const std::string_view trouble = gzerror(file.get(), &code);
  // Of a compressed file that is cut off, the parser knows the line.
  if (code != Z_OK && (end || code != Z_BUF_ERROR)) return fail("{}", trouble);
  if (!end) return fail("{}:{}", dump.string(), end.error().message);
  return end;
}

}  // namespace

OldRow::OldRow(const OldTable& table, std::string_view& packed)
    : table_(&table), cells_(table.columns.size()) {
  for (std::size_t index = 0; index < cells_.size(); ++index) {
    const ColumnKind kind = table.columns[index].kind;
    if (kind != ColumnKind::spare) cells_[index].number = unpack_number(packed);
    if (kind == ColumnKind::spare || kind == ColumnKind::number) continue;
    cells_[index].bytes = packed.substr(0, static_cast<std::size_t>(cells_[index].number));
    packed.remove_prefix(cells_[index].bytes.size());
  }
}

const OldRow::Cell& OldRow::cell(std::string_view column) const {
  const auto found = std::ranges::find(table_->columns, column, &OldColumn::name);
  return cells_.at(static_cast<std::size_t>(found - table_->columns.begin()));
}

int OldRow::number(std::string_view column, int least, int most) const {
  return static_cast<int>(std::clamp<std::int64_t>(number(column), least, most));
}

Time OldRow::time(std::string_view column) const {
  constexpr std::int64_t year_2200 = 7'258'118'400;
  return Time(std::chrono::seconds(std::clamp<std::int64_t>(number(column), 0, year_2200)));
}

std::string OldRow::text(std::string_view column) const { return tfs::decode_stored(bytes(column)); }

Result<OldDatabase> OldDatabase::read(const Path& dump, Report& report) {
  OldDatabase database;
  for (const OldTable& table : old_schema()) database.tables_[table.name].schema = &table;
  Packer packer(database.tables_, report);
  progress::begin("reading the dump", "rows");
  const auto end = read_dump_file(dump, packer);
  if (!end) return tl::unexpected(end.error());
  if (const auto sound = packer.finish(); !sound) return fail("{}: {}", dump.string(), sound.error().message);
  if (*end == DumpEnd::unmarked)
    log::warning("{} has no closing lines, so nothing shows whether it is whole", dump.string());
  return database;
}

const OldDatabase::Packed& OldDatabase::packed(std::string_view table) const {
  const auto found = tables_.find(table);
  if (found == tables_.end()) throw std::logic_error(fmt::format("the schema has no table {}", table));
  return found->second;
}

std::vector<std::int64_t> OldDatabase::keys(std::string_view table) const {
  std::vector<std::int64_t> all;
  for (const auto& [key, rows] : packed(table).by_key) all.push_back(key);
  return all;
}

std::vector<OldRow> OldDatabase::rows(std::string_view table, std::int64_t key) const {
  const Packed& all = packed(table);
  std::vector<OldRow> found;
  if (const auto entry = all.by_key.find(key); entry != all.by_key.end()) {
    for (std::string_view rest = entry->second; !rest.empty();) found.emplace_back(*all.schema, rest);
  }
  return found;
}

}  // namespace tessera::migration
