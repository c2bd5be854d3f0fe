#include "server/store/ledger.hpp"

#include "server/base/log.hpp"
#include "server/world/world.hpp"

namespace tessera::store {

Result<Ledger> Ledger::open(sqlite::Database database) {
  Ledger ledger(std::move(database));
  // Each fold needs the checkpoints, so damage to them is better found now.
  const auto folded =
      ledger.tables_.checkpoints().and_then([&](const auto&) { return ledger.tables_.folded(); });
  if (!folded) return tl::unexpected(folded.error());
  ledger.progress_ = *folded;
  ledger.folded_ = folded->number;
  const auto read = ledger.tables_.read_groups(folded->number + 1, INT64_MAX, [&](const Group& group) {
    ledger.progress_ = group.progress;
    return ledger.absorb(group);
  });
  if (!read) return tl::unexpected(read.error());
  return ledger;
}

Result<Ledger> Ledger::open_to_read(const Path& file) {
  return sqlite::Database::open_to_read(file, world_part()).and_then(open);
}

Result<> Ledger::append(std::vector<Group>& groups) {
  if (groups.empty()) return {};
  auto written = tables_.database.transact([&]() -> Result<> {
    for (const Group& group : groups) {
      if (auto appended = tables_.append(group); !appended) return appended;
    }
    return {};
  });
  if (!written) return written;
  progress_ = groups.back().progress;
  std::ranges::move(groups, std::back_inserter(unabsorbed_));
  groups.clear();
  return {};
}

// All that can fail comes first, so that it can be tried again.
Result<> Ledger::absorb(const Group& group) {
  for (const Deed& deed : group.deeds) {
    for (const Op& op : deed.ops) {
      if (op.entity == 0 || op.kind == Op::Kind::make || overlay_.rows.contains(op.entity)) continue;
      if (overlay_.rows.insert(lately_folded_.extract(op.entity)).inserted) continue;
      auto read = tables_.read_rows("id = ?", {op.entity}, [&](Row& row) -> Result<> {
        if (row.place.parent) by_parent_.emplace(as_id(row.place.parent), row.id);
        overlay_.rows[op.entity] = std::move(row);
        return {};
      });
      if (!read) return read;
    }
  }
  if (!overlay_.apply(group)) {
    log::error("group {} of the journal changes an entity that the store lacks", group.progress.number);
  }
  for (const Deed& deed : group.deeds) {
    if (deed.actor != 0) mentions_.emplace(deed.actor, group.progress.number);
    for (const Op& op : deed.ops) {
      if (op.to.parent) by_parent_.emplace(as_id(op.to.parent), op.entity);
      if (const auto row = overlay_.rows.find(op.entity); row != overlay_.rows.end() && row->second) {
        if (!row->second->shelf().empty()) by_shelf_.emplace(row->second->shelf(), op.entity);
      }
      if (deed.system.empty()) continue;
      for (const Subject subject : subjects_of(op)) mentions_.emplace(subject, group.progress.number);
    }
  }
  return {};
}

Result<> Ledger::catch_up() {
  Result<> outcome;
  auto next = unabsorbed_.begin();
  while (next != unabsorbed_.end() && (outcome = absorb(*next))) ++next;
  unabsorbed_.erase(unabsorbed_.begin(), next);
  return outcome;
}

Result<> Ledger::fold(const StoreSettings& settings) {
  if (is_folded()) return {};
  auto done =
      catch_up().and_then([&] { return tables_.database.transact([&] { return write_fold(settings); }); });
  if (!done) return done;
  folded_ = progress_.number;
  lately_folded_ = std::exchange(overlay_, {}).rows;
  std::erase_if(lately_folded_, [](const auto& entry) {
    return !entry.second || !entry.second->place.is_tile() || entry.second->shelf().empty();
  });
  mentions_.clear();
  by_parent_.clear();
  by_shelf_.clear();
  return {};
}

Result<> Ledger::write_fold(const StoreSettings& settings) {
  auto checkpoints = tables_.checkpoints();
  if (!checkpoints) return tl::unexpected(checkpoints.error());
  Result<> done;
  if (checkpoints->empty()) {
    // The first is of the empty world, at the time of its first group.
    const auto birth = tables_.database.integer("SELECT time FROM journal WHERE number = 1");
    if (!birth) return tl::unexpected(birth.error());
    done = tables_.add_checkpoint(checkpoints->emplace_back(Progress{.time = Time(Duration(*birth))}));
  }
  const std::int64_t current = checkpoints->back().number;
  for (const auto& [id, row] : overlay_.rows) {
    if (done) done = tables_.write(id, row, current);
  }
  for (const auto& [key, value] : overlay_.marks) {
    if (done) done = tables_.write(key, value, current);
  }
  for (const auto& [subject, group] : mentions_) {
    if (done) done = tables_.add_mention(current, subject, group);
  }
  if (done) done = tables_.set_folded(progress_);
  if (done && progress_.time >= checkpoints->back().time + settings.checkpoint_interval.value) {
    done = tables_.add_checkpoint(progress_);
  }
  // One goes when the next is itself old enough to reach all that is to be kept.
  for (const Progress& checkpoint : *checkpoints) {
    if (!done || checkpoint.time + settings.retention.value > progress_.time) break;
    done = tables_.database.run("DELETE FROM checkpoints WHERE number < ?", {checkpoint.number});
  }
  // In slices, so that the journal is not kept waiting, but faster than anything is added.
  const auto added = std::ssize(overlay_.rows) + std::ssize(mentions_) + progress_.number - folded_;
  return done.and_then([&] { return tables_.prune(2000 + 2 * added); });
}

// Leaves out the rows that the overlay replaces.
Result<std::vector<Row>> Ledger::select(std::string_view condition,
                                        std::initializer_list<sqlite::Parameter> parameters) {
  std::vector<Row> rows;
  const auto keep = [&](Row& row) -> Result<> {
    if (!overlay_.rows.contains(row.id)) rows.push_back(std::move(row));
    return {};
  };
  return catch_up().and_then([&] { return tables_.read_rows(condition, parameters, keep); }).map([&] {
    return std::move(rows);
  });
}

Result<std::optional<Row>> Ledger::row(Id id) {
  return select("id = ?", {id}).map([&](std::vector<Row> rows) -> std::optional<Row> {
    if (!rows.empty()) return std::move(rows.front());
    const auto newer = overlay_.rows.find(id);
    return newer != overlay_.rows.end() ? newer->second : std::nullopt;
  });
}

Result<std::optional<Row>> Ledger::shelved(std::string_view key) {
  auto rows = select("shelf = ?", {key});
  if (!rows) return tl::unexpected(rows.error());
  for (auto next = by_shelf_.lower_bound({std::string(key), 0});
       next != by_shelf_.end() && next->first == key; ++next) {
    const std::optional<Row>& row = overlay_.rows.at(next->second);
    if (row && row->shelf() == key) rows->push_back(*row);
  }
  if (rows->empty()) return std::nullopt;
  if (rows->size() > 1) return tables_.database.damaged(fmt::format("two entities are \"{}\"", key));
  Result<std::optional<Row>> top = std::move(rows->front());
  for (std::size_t depth = 0; top && *top && (*top)->place.parent && depth <= nesting_max; ++depth) {
    top = row(as_id((*top)->place.parent));
  }
  if (top && (!*top || (*top)->place.parent)) {
    return tables_.database.damaged(fmt::format("\"{}\" is in an entity that is not there", key));
  }
  return top;
}

Result<std::vector<Row>> Ledger::residents() {
  return select("parent IS NULL AND (x IS NOT NULL OR shelf IS NULL)", {}).map([&](std::vector<Row> rows) {
    for (const auto& [id, row] : overlay_.rows) {
      if (row && row->is_resident()) rows.push_back(*row);
    }
    std::ranges::sort(rows, {}, [](const Row& row) { return std::pair(row.arrival, row.id); });
    return rows;
  });
}

// Each row has one parent, so a walk down from rows that have none meets no loop.
Result<> Ledger::add_contents(std::vector<Row>& rows) {
  for (std::size_t index = 0, depth = 0, level_end = rows.size(); index < rows.size(); ++index) {
    const Id parent = rows[index].id;
    if (index == level_end) {
      level_end = rows.size();
      if (++depth > nesting_max)
        return tables_.database.damaged(
            fmt::format("entity {} is nested more than {} deep", parent, nesting_max));
    }
    auto children = select("parent = ?", {parent});
    if (!children) return tl::unexpected(children.error());
    for (auto next = by_parent_.lower_bound({parent, 0}); next != by_parent_.end() && next->first == parent;
         ++next) {
      const std::optional<Row>& row = overlay_.rows[next->second];
      if (row && as_id(row->place.parent) == parent) children->push_back(*row);
    }
    std::ranges::sort(*children, {}, &Row::arrival);
    std::ranges::move(*children, std::back_inserter(rows));
  }
  return {};
}

Result<> Ledger::for_each_row(const RowVisit& visit) {
  auto done = catch_up().and_then([&] {
    return tables_.read_rows("true ORDER BY id", {}, [&](Row& row) {
      return overlay_.rows.contains(row.id) ? Result<>() : visit(row);
    });
  });
  for (auto [id, row] : overlay_.rows) {
    if (done && row) done = visit(*row);
  }
  return done;
}

Result<Marks> Ledger::marks() {
  return catch_up().and_then([&] { return tables_.read_marks(); }).map([&](Marks marks) {
    for (const auto& [key, value] : overlay_.marks) {
      marks.erase(key);
      if (value) marks[key] = *value;
    }
    return marks;
  });
}

Result<std::vector<std::int64_t>> Ledger::mentions(Subject subject) {
  return catch_up()
      .and_then([&] { return tables_.mentions(subject); })
      .map([&](std::vector<std::int64_t> groups) {
        for (auto next = mentions_.lower_bound({subject, 0});
             next != mentions_.end() && next->first == subject; ++next) {
          groups.push_back(next->second);
        }
        return groups;
      });
}

}  // namespace tessera::store
