#include "server/store/verify.hpp"

#include <boost/unordered/unordered_flat_map.hpp>

#include "server/base/text.hpp"
#include "server/store/json.hpp"
#include "server/store/names.hpp"

namespace tessera::store {
namespace {

Result<> verify_places(Ledger& ledger, Census& census) {
  const auto damaged = [&](Id id, std::string_view what) {
    return ledger.tables().database.damaged(fmt::format("entity {} {}", id, what));
  };
  boost::unordered_flat_map<Id, Id> parents;
  std::vector<std::pair<Id, std::uint8_t>> slots;
  std::set<std::string> shelves;
  auto walked = ledger.for_each_row([&](const Row& row) -> Result<> {
    parents[row.id] = as_id(row.place.parent);
    if (row.place.kind == Place::Kind::slot) slots.emplace_back(as_id(row.place.parent), row.place.slot);
    if (row.id >= ledger.progress().next_id) return damaged(row.id, "has an id that was never given");
    if (!row.shelf().empty() && !shelves.emplace(row.shelf()).second)
      return damaged(row.id, "has another's shelf");
    return {};
  });
  if (!walked) return walked;
  census.entities = std::ssize(parents);
  census.shelves = std::ssize(shelves);
  if (ledger.progress().number > 0 && !parents.contains(world_id)) return damaged(world_id, "is missing");

  std::ranges::sort(slots);
  if (const auto twin = std::ranges::adjacent_find(slots); twin != slots.end()) {
    return damaged(twin->first, "has two things in one slot");
  }
  for (const auto& [id, parent] : parents) {
    std::size_t depth = 0;
    for (Id above = parent; above != 0; above = parents.at(above)) {
      if (!parents.contains(above)) return damaged(id, "is in an entity that is not there");
      if (++depth > nesting_max) return damaged(id, "is inside itself, or nested too deep");
    }
  }
  const auto marks = ledger.marks();
  if (!marks) return tl::unexpected(marks.error());
  for (const auto& [key, value] : *marks) {
    const Id id = parse_claim(key) ? parse_integer(value).value_or(0) : 0;
    if (id != 0 && (!parents.contains(id) || parents.at(id) != 0))
      return damaged(id, "is missing from the map");
  }
  return {};
}

Result<> verify_history(Tables& tables, Census& census) {
  const auto checkpoints = tables.checkpoints();
  const auto folded = tables.folded();
  const auto marks = tables.read_marks();
  if (!checkpoints || !folded || !marks) {
    return tl::unexpected(!checkpoints ? checkpoints.error() : !folded ? folded.error() : marks.error());
  }
  const auto differs = [&](std::string_view what) {
    return tables.database.damaged(fmt::format("the journal and the state tables disagree on {}", what));
  };
  if (checkpoints->empty()) return folded->number == 0 ? Result<>() : differs("the checkpoints");
  census.oldest = checkpoints->front().time;
  auto replay = tables.as_of(checkpoints->front().number);
  if (!replay) return tl::unexpected(replay.error());
  auto done = tables.read_groups(
      checkpoints->front().number + 1, folded->number, [&](const Group& group) -> Result<> {
        ++census.groups;
        const bool is_sound =
            replay->apply(group) && (group.progress.number < folded->number || group.progress == *folded);
        return is_sound ? Result<>() : differs(fmt::format("group {}", group.progress.number));
      });

  for (const auto& [id, expected] : replay->rows) {
    std::string found;
    if (done) {
      done = tables.read_rows("id = ?", {id}, [&](const Row& row) -> Result<> {
        found = to_json(to_value(row));
        return {};
      });
    }
    if (done && found != (expected ? to_json(to_value(*expected)) : ""))
      return differs(fmt::format("entity {}", id));
  }
  for (const auto& [key, expected] : replay->marks) {
    if (done && expected != (marks->contains(key) ? std::optional(marks->at(key)) : std::nullopt))
      return differs(key);
  }
  return done;
}

}  // namespace

Result<Census> verify(Ledger& ledger, Depth depth) {
  Census census;
  return ledger.tables()
      .database.check_structure()
      .and_then([&] { return ledger.tables().check_history(); })
      .and_then([&] { return verify_places(ledger, census); })
      .and_then(
          [&] { return depth == Depth::history ? verify_history(ledger.tables(), census) : Result<>(); })
      .map([&] { return census; });
}

}  // namespace tessera::store
