// The saved world as it stands: the state tables, under what the journal has gained since they were folded.
// It is for one thread at a time.
#pragma once

#include <set>

#include "server/store/settings.hpp"
#include "server/store/tables.hpp"

namespace tessera::store {

class Ledger {
 public:
  static Result<Ledger> open(sqlite::Database database);
  // For a store that a server may be writing: it shows one moment, and changes nothing.
  static Result<Ledger> open_to_read(const Path& file);

  const Progress& progress() const { return progress_; }
  Tables& tables() { return tables_; }

  // All of them, durably, or none. They are taken out of `groups` if so.
  Result<> append(std::vector<Group>& groups);
  // Brings the state tables up to date, and sees to checkpoints and retention.
  Result<> fold(const StoreSettings& settings);
  bool is_folded() const { return folded_ == progress_.number; }

  Result<std::optional<Row>> row(Id id);
  // What holds the entity with that Shelf, at any depth, or else that entity.
  Result<std::optional<Row>> shelved(std::string_view key);
  // The rows that no other holds, and that are in memory from boot on.
  Result<std::vector<Row>> residents();
  // Appends all that `rows` hold, at any depth: each after its parent, and siblings by rising arrival.
  Result<> add_contents(std::vector<Row>& rows);
  Result<> for_each_row(const RowVisit& visit);
  Result<Marks> marks();
  // The groups that concern a subject, in order.
  Result<std::vector<std::int64_t>> mentions(Subject subject);

 private:
  explicit Ledger(sqlite::Database database) : tables_(std::move(database)) {}

  Result<> absorb(const Group& group);
  Result<> catch_up();
  Result<> write_fold(const StoreSettings& settings);
  Result<std::vector<Row>> select(std::string_view condition,
                                  std::initializer_list<sqlite::Parameter> parameters);

  Tables tables_;
  Progress progress_;
  std::int64_t folded_ = 0;
  std::vector<Group> unabsorbed_;  // in the journal, but not yet in the overlay
  Overlay overlay_;
  // The characters that the last fold wrote. Most change again before the next, and so need not be read back.
  std::map<Id, std::optional<Row>> lately_folded_;
  std::set<std::pair<Subject, std::int64_t>> mentions_;
  // What has been put in a parent or on a shelf since the fold, and may have left again.
  std::set<std::pair<Id, Id>> by_parent_;
  std::set<std::pair<std::string, Id>> by_shelf_;
};

}  // namespace tessera::store
