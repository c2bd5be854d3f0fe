// The world's tables, and all the SQL that reads or writes their rows. Each read checks a checksum.
#pragma once

#include "server/store/sqlite.hpp"
#include "server/store/state.hpp"

namespace tessera::store {

const sqlite::Part& world_part();

// An error from one of these ends the walk.
using RowVisit = std::function<Result<>(Row&)>;
using GroupVisit = std::function<Result<>(const Group&)>;

class Tables {
 public:
  explicit Tables(sqlite::Database database) : database(std::move(database)) {}

  sqlite::Database database;

  // How far the journal is folded into the other tables.
  Result<Progress> folded();
  Result<> set_folded(const Progress& progress);

  Result<> append(const Group& group);
  // The groups with numbers from `first` to `last`, in order. A gap is an error.
  Result<> read_groups(std::int64_t first, std::int64_t last, const GroupVisit& visit);

  // `condition` is SQL.
  Result<> read_rows(std::string_view condition, std::initializer_list<sqlite::Parameter> parameters,
                     const RowVisit& visit);
  Result<Marks> read_marks();
  // It keeps no history, so by itself it is only for a store that has no checkpoint yet.
  Result<> put(const Row& row);
  // Each first keeps what it replaces for that checkpoint, unless the checkpoint has it already.
  Result<> write(Id id, const std::optional<Row>& row, std::int64_t checkpoint);
  Result<> write(const std::string& mark, const std::optional<std::string>& value, std::int64_t checkpoint);

  // The oldest first. A checkpoint has the number of the last group before it.
  Result<std::vector<Progress>> checkpoints();
  Result<> add_checkpoint(const Progress& progress);
  // As it was at that checkpoint, all that has been written since.
  Result<Overlay> as_of(std::int64_t checkpoint);
  // Checks all that a restore would read, without replaying it.
  Result<> check_history();
  // Deletes up to that many rows of each table that only checkpoints before the oldest needed.
  Result<> prune(std::int64_t rows_max);

  Result<> add_mention(std::int64_t checkpoint, Subject subject, std::int64_t group);
  // The folded groups that concern a subject, in order.
  Result<std::vector<std::int64_t>> mentions(Subject subject);

 private:
  Result<Row> read_row(const sqlite::Row& columns) const;
  Result<std::vector<Progress>> read_progress(std::string_view sql);
};

}  // namespace tessera::store
