#include "server/store/tables.hpp"

#include <zlib.h>

#include "server/store/json.hpp"

namespace tessera::store {
namespace {

// A checkpoint costs nothing until a row changes: `earlier_` tables have each row as it was before its
// first change after that checkpoint. There, a null prefab or value is a row that was not there yet.
constexpr std::array upgrades{R"(
CREATE TABLE journal (number INTEGER PRIMARY KEY, time INTEGER NOT NULL, body BLOB NOT NULL) STRICT;
CREATE TABLE folded (number INTEGER NOT NULL, time INTEGER NOT NULL, clock INTEGER NOT NULL,
  next_id INTEGER NOT NULL, next_arrival INTEGER NOT NULL, checksum INTEGER NOT NULL) STRICT;
CREATE TABLE checkpoints (number INTEGER PRIMARY KEY, time INTEGER NOT NULL, clock INTEGER NOT NULL,
  next_id INTEGER NOT NULL, next_arrival INTEGER NOT NULL, checksum INTEGER NOT NULL) STRICT;
CREATE TABLE entities (id INTEGER PRIMARY KEY, prefab TEXT NOT NULL, parent INTEGER, slot INTEGER,
  x INTEGER, y INTEGER, z INTEGER, shelf TEXT, arrival INTEGER NOT NULL, owner INTEGER NOT NULL,
  attributes TEXT NOT NULL, timers TEXT, checksum INTEGER NOT NULL) STRICT;
CREATE INDEX entities_by_parent ON entities (parent) WHERE parent IS NOT NULL;
CREATE INDEX entities_by_shelf ON entities (shelf) WHERE shelf IS NOT NULL;
CREATE INDEX resident_entities ON entities (id) WHERE parent IS NULL AND (x IS NOT NULL OR shelf IS NULL);
CREATE TABLE marks (key TEXT PRIMARY KEY, value TEXT NOT NULL, checksum INTEGER NOT NULL) STRICT, WITHOUT ROWID;
CREATE TABLE earlier_entities (checkpoint INTEGER NOT NULL, id INTEGER NOT NULL, prefab TEXT, parent INTEGER,
  slot INTEGER, x INTEGER, y INTEGER, z INTEGER, shelf TEXT, arrival INTEGER, owner INTEGER, attributes TEXT,
  timers TEXT, checksum INTEGER, PRIMARY KEY (checkpoint, id)) STRICT, WITHOUT ROWID;
CREATE TABLE earlier_marks (checkpoint INTEGER NOT NULL, key TEXT NOT NULL, value TEXT, checksum INTEGER,
  PRIMARY KEY (checkpoint, key)) STRICT, WITHOUT ROWID;
CREATE TABLE mentions (checkpoint INTEGER NOT NULL, subject INTEGER NOT NULL, number INTEGER NOT NULL,
  PRIMARY KEY (checkpoint, subject, number)) STRICT, WITHOUT ROWID)"};

constexpr std::string_view row_columns =
    "id, prefab, parent, slot, x, y, z, shelf, arrival, owner, attributes, timers, checksum";

// SQLite notices damage to its own structure, but not to a value.
std::int64_t checksum_of(const std::string& text) {
  const std::vector<Bytef> bytes(text.begin(), text.end());
  return static_cast<std::int64_t>(crc32_z(0, bytes.data(), bytes.size()));
}

std::int64_t checksum_of(const Row& row, std::string_view attributes, std::string_view timers) {
  const Place& place = row.place;
  return checksum_of(fmt::format("{} {} {} {} {} {} {} {} {} {} {}", row.id, row.prefab,
                                 static_cast<int>(place.kind), as_id(place.parent), place.slot,
                                 place.position, row.shelf(), row.arrival, row.owner, attributes, timers));
}

std::int64_t checksum_of(const Progress& progress) {
  return checksum_of(fmt::format("{} {} {} {} {}", progress.number, progress.time.time_since_epoch().count(),
                                 progress.clock.count(), progress.next_id, progress.next_arrival));
}

template <class T>
sqlite::Parameter when(bool is_there, T value) {
  return is_there ? sqlite::Parameter(value) : nullptr;
}

Result<> write_progress(sqlite::Database& database, std::string_view sql, const Progress& progress) {
  return database.run(sql, {progress.number, progress.time.time_since_epoch().count(), progress.clock.count(),
                            progress.next_id, progress.next_arrival, checksum_of(progress)});
}

}  // namespace

const sqlite::Part& world_part() {
  static constexpr sqlite::Part part{.name = "world", .upgrades = upgrades};
  return part;
}

Result<std::vector<Progress>> Tables::read_progress(std::string_view sql) {
  std::vector<Progress> all;
  const auto read = [&](const sqlite::Row& row) -> Result<> {
    all.push_back({row.integer(0), Time(Duration(row.integer(1))), Duration(row.integer(2)), row.integer(3),
                   row.integer(4)});
    if (row.integer(5) != checksum_of(all.back()))
      return database.damaged("its counters fail their checksum");
    return {};
  };
  return database.walk(sql, {}, read).map([&] { return std::move(all); });
}

Result<Progress> Tables::folded() {
  return read_progress("SELECT * FROM folded").map([](const std::vector<Progress>& all) {
    return all.empty() ? Progress() : all.front();
  });
}

Result<> Tables::set_folded(const Progress& progress) {
  return write_progress(database,
                        "REPLACE INTO folded (rowid, number, time, clock, next_id, next_arrival, checksum)"
                        " VALUES (1, ?, ?, ?, ?, ?, ?)",
                        progress);
}

Result<std::vector<Progress>> Tables::checkpoints() {
  return read_progress("SELECT * FROM checkpoints ORDER BY number");
}

Result<> Tables::add_checkpoint(const Progress& progress) {
  return write_progress(database, "REPLACE INTO checkpoints VALUES (?, ?, ?, ?, ?, ?)", progress);
}

Result<> Tables::append(const Group& group) {
  const std::string body = pack_group(group);
  return database.run(
      "REPLACE INTO journal VALUES (?, ?, ?)",
      {group.progress.number, group.progress.time.time_since_epoch().count(), sqlite::Blob{body}});
}

Result<> Tables::read_groups(std::int64_t first, std::int64_t last, const GroupVisit& visit) {
  std::int64_t next = first;
  const auto missing = [&] { return database.damaged(fmt::format("the journal lacks group {}", next)); };
  const auto read = [&](const sqlite::Row& row) -> Result<> {
    if (row.integer(0) != next) return missing();
    const auto group = unpack_group(row.text(2));
    if (!group || group->progress.number != next || group->progress.time != Time(Duration(row.integer(1)))) {
      return database.damaged(fmt::format("group {} of the journal cannot be read", next));
    }
    ++next;
    return visit(*group);
  };
  auto done = database.walk("SELECT * FROM journal WHERE number BETWEEN ? AND ? ORDER BY number",
                            {first, last}, read);
  if (done && next <= last && last != INT64_MAX) return missing();
  return done;
}

Result<Row> Tables::read_row(const sqlite::Row& columns) const {
  const auto small = [&](int column) { return static_cast<int>(columns.integer(column)); };
  Row row{.id = columns.integer(0),
          .prefab = columns.text(1),
          .arrival = columns.integer(8),
          .owner = columns.integer(9)};
  const Entity parent = as_handle(columns.integer(2));
  if (parent)
    row.place = columns.is_null(3) ? inside(parent) : in_slot(parent, static_cast<std::uint8_t>(small(3)));
  if (!columns.is_null(4)) row.place = Position{small(4), small(5), small(6)};
  const std::string attributes = columns.text(10), timers = columns.text(11);
  row.attributes = parse_json(attributes).value_or(Value());
  if (!timers.empty()) row.timers = parse_json(timers).value_or(Value());
  if (columns.integer(12) != checksum_of(row, attributes, timers) || columns.text(7) != row.shelf() ||
      !row.place.position.is_valid()) {
    return database.damaged(fmt::format("entity {} fails its checksum", row.id));
  }
  return row;
}

Result<> Tables::read_rows(std::string_view condition, std::initializer_list<sqlite::Parameter> parameters,
                           const RowVisit& visit) {
  return database.walk(fmt::format("SELECT {} FROM entities WHERE {}", row_columns, condition), parameters,
                       [&](const sqlite::Row& columns) -> Result<> {
                         auto row = read_row(columns);
                         return row ? visit(*row) : tl::unexpected(row.error());
                       });
}

Result<> Tables::write(Id id, const std::optional<Row>& row, std::int64_t checkpoint) {
  auto kept = database.run(
      "INSERT OR IGNORE INTO earlier_entities SELECT ?1, ?2, prefab, parent, slot, x, y, z, shelf, arrival,"
      " owner, attributes, timers, checksum FROM (SELECT 1) LEFT JOIN entities ON id = ?2",
      {checkpoint, id});
  if (!kept) return kept;
  return row ? put(*row) : database.run("DELETE FROM entities WHERE id = ?", {id});
}

Result<> Tables::put(const Row& row) {
  const Place& place = row.place;
  const std::string attributes = to_json(row.attributes);
  const std::string timers = row.timers.is_null() ? "" : to_json(row.timers);
  const auto axis = [&](int value) { return when(place.is_tile(), std::int64_t{value}); };
  return database.run(
      "REPLACE INTO entities VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
      {row.id, row.prefab, when(static_cast<bool>(place.parent), as_id(place.parent)),
       when(place.kind == Place::Kind::slot, std::int64_t{place.slot}), axis(place.position.x),
       axis(place.position.y), axis(place.position.z), when(!row.shelf().empty(), row.shelf()), row.arrival,
       row.owner, attributes, when(!timers.empty(), std::string_view(timers)),
       checksum_of(row, attributes, timers)});
}

Result<Marks> Tables::read_marks() {
  Marks marks;
  const auto read = [&](const sqlite::Row& row) -> Result<> {
    const std::string key = row.text(0), value = row.text(1);
    if (row.integer(2) != checksum_of(key + "\n" + value))
      return database.damaged("a mark fails its checksum");
    marks[key] = value;
    return {};
  };
  return database.walk("SELECT * FROM marks", {}, read).map([&] { return std::move(marks); });
}

Result<> Tables::write(const std::string& mark, const std::optional<std::string>& value,
                       std::int64_t checkpoint) {
  auto kept = database.run(
      "INSERT OR IGNORE INTO earlier_marks SELECT ?1, ?2, value, checksum FROM (SELECT 1) LEFT JOIN marks ON "
      "key = ?2",
      {checkpoint, mark});
  if (!kept) return kept;
  if (!value) return database.run("DELETE FROM marks WHERE key = ?", {mark});
  return database.run("REPLACE INTO marks VALUES (?, ?, ?)",
                      {mark, *value, checksum_of(mark + "\n" + *value)});
}

// Newer checkpoints come first, so that older ones replace what they say.
Result<Overlay> Tables::as_of(std::int64_t checkpoint) {
  Overlay then;
  const auto read_entity = [&](const sqlite::Row& columns) -> Result<> {
    std::optional<Row>& row = then.rows[columns.integer(0)];
    row.reset();
    return columns.is_null(1) ? Result<>() : read_row(columns).map([&](Row read) { row = std::move(read); });
  };
  const auto read_mark = [&](const sqlite::Row& row) {
    then.marks[row.text(0)] = row.is_null(1) ? std::nullopt : std::optional(row.text(1));
  };
  return database
      .walk(fmt::format("SELECT {} FROM earlier_entities WHERE checkpoint >= ? ORDER BY checkpoint DESC",
                        row_columns),
            {checkpoint}, read_entity)
      .and_then([&] {
        return database.run(
            "SELECT key, value FROM earlier_marks WHERE checkpoint >= ? ORDER BY checkpoint DESC",
            {checkpoint}, read_mark);
      })
      .map([&] { return std::move(then); });
}

Result<> Tables::check_history() {
  const auto all = checkpoints();
  const auto done = folded();
  if (!all || !done) return tl::unexpected(all ? done.error() : all.error());
  std::int64_t last = all->empty() ? 0 : all->front().number;
  const auto lacks_next = [&] {
    return database.damaged(fmt::format("the journal lacks group {}, or it cannot be read", last + 1));
  };
  const auto check_group = [&](const sqlite::Row& row) -> Result<> {
    if (row.integer(0) != last + 1 || !decompress(row.text(1))) return lacks_next();
    ++last;
    return {};
  };
  const auto check_row = [&](const sqlite::Row& columns) { return read_row(columns).map([](const Row&) {}); };
  auto checked =
      database.walk("SELECT number, body FROM journal WHERE number > ? ORDER BY number", {last}, check_group);
  if (checked && last < done->number) return lacks_next();
  return checked.and_then([&] {
    return database.walk(fmt::format("SELECT {} FROM earlier_entities WHERE prefab IS NOT NULL", row_columns),
                         {}, check_row);
  });
}

Result<> Tables::prune(std::int64_t rows_max) {
  constexpr std::array<std::array<std::string_view, 3>, 4> kinds{
      {{"journal", "number", "number <="},
       {"earlier_entities", "checkpoint, id", "checkpoint <"},
       {"earlier_marks", "checkpoint, key", "checkpoint <"},
       {"mentions", "checkpoint, subject, number", "checkpoint <"}}};
  for (const auto& [table, key, is_old] : kinds) {
    auto pruned = database.run(fmt::format("DELETE FROM {0} WHERE ({1}) IN (SELECT {1} FROM {0} WHERE {2}"
                                           " (SELECT min(number) FROM checkpoints) LIMIT ?)",
                                           table, key, is_old),
                               {rows_max});
    if (!pruned) return pruned;
  }
  return {};
}

Result<> Tables::add_mention(std::int64_t checkpoint, Subject subject, std::int64_t group) {
  return database.run("INSERT OR IGNORE INTO mentions VALUES (?, ?, ?)", {checkpoint, subject, group});
}

Result<std::vector<std::int64_t>> Tables::mentions(Subject subject) {
  std::vector<std::int64_t> groups;
  return database
      .run(
          "SELECT number FROM mentions WHERE checkpoint IN (SELECT number FROM checkpoints) AND subject = ?"
          " ORDER BY number",
          {subject}, [&](const sqlite::Row& row) { groups.push_back(row.integer(0)); })
      .map([&] { return std::move(groups); });
}

}  // namespace tessera::store
