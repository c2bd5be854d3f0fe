// A character's inventory, depots and inboxes. A row has its own number, `sid`, and in `pid` that of its
// container, or else a slot or a depot.
#include "systems/items/depot.hpp"
#include "systems/migration/item_maker.hpp"

namespace tessera::migration {
namespace {

constexpr std::int64_t first_container_number = 100;

class ItemRows {
 public:
  ItemRows(ItemMaker& maker, std::vector<OldRow> rows) : maker_(maker), rows_(std::move(rows)) {
    for (std::size_t index = 0; index < rows_.size(); ++index)
      left_.emplace(rows_[index].number("pid"), rows_[index].number("sid"), index);
  }

  // Each with its `pid`. What is in none of them is set aside.
  std::vector<std::pair<std::int64_t, Thing>> outermost() {
    std::vector<std::pair<std::int64_t, Thing>> found;
    while (!left_.empty()) {
      // TFS numbers a container before its contents, so the lowest is in nothing that is left.
      const auto [parent, own, index] = left_.extract(left_.begin()).value();
      auto item = build(index, 1);
      if (item && parent < first_container_number) {
        found.emplace_back(parent, std::move(*item));
      } else if (item) {
        maker_.set_aside(std::move(*item), "had no container, or lay too deep");
      }
    }
    return found;
  }

 private:
  std::optional<Thing> build(std::size_t index, std::size_t depth) {
    const OldRow& row = rows_[index];
    BlobReader blob(row.bytes("attributes"));
    OldAttributes attributes = read_item_attributes(blob);
    maker_.report_unread(row.number("itemtype"), attributes, blob);
    auto item = maker_.make(row.number("itemtype"), row.number("count"), std::move(attributes));
    const std::int64_t own = row.number("sid");
    if (!item || own < first_container_number || depth == item_depth_max || !maker_.is_container(*item))
      return item;
    for (;;) {
      const auto next = left_.lower_bound({own, INT64_MIN, 0});
      if (next == left_.end() || std::get<0>(*next) != own) return item;
      if (auto held = build(std::get<2>(left_.extract(next).value()), depth + 1))
        item->contents.push_back(std::move(*held));
    }
  }

  ItemMaker& maker_;
  std::vector<OldRow> rows_;
  std::set<std::tuple<std::int64_t, std::int64_t, std::size_t>> left_;  // pid, sid and the row
};

void add_depot_part(const World& pack, std::uint8_t slot, std::vector<Thing> items, Thing& character) {
  if (items.empty()) return;
  character.contents.push_back({new_depot_part(pack, slot), std::move(items)});
  character.contents.back().own.slot = slot;
}

}  // namespace

void add_belongings(Migration& migration, std::int64_t id, Thing& character) {
  NewPlayer& player = migration.players.at(id);
  ItemMaker maker(migration, player.name);
  const auto items_in = [&](std::string_view table) {
    return ItemRows(maker, migration.old.rows(table, id)).outermost();
  };

  std::set<std::int64_t> filled, depots;
  for (auto& [slot, item] : items_in("player_items")) {
    if (slot < first_slot || slot > last_slot || !filled.insert(slot).second) {
      maker.set_aside(std::move(item), "were in a slot that is unknown or taken");
      continue;
    }
    item.own.slot = static_cast<std::uint8_t>(slot);
    count_items_of(migration, character.contents.emplace_back(std::move(item)));
  }

  std::vector<Thing> chest, inbox = std::move(player.for_inbox);
  for (const char* table : {"player_depotitems", "player_depotlockeritems"}) {
    for (auto& [depot, item] : items_in(table)) {
      depots.insert(depot);
      chest.push_back(std::move(item));
    }
  }
  if (depots.size() > 1) migration.report.change("depots of several towns are one", player.name);
  for (const char* table : {"player_inboxitems", "player_storeinboxitems"}) {
    for (auto& [place, item] : items_in(table)) inbox.push_back(std::move(item));
  }
  std::ranges::move(maker.strays, std::back_inserter(inbox));
  for (const auto* items : {&chest, &inbox}) {
    for (const Thing& item : *items) count_items_of(migration, item);
  }
  add_depot_part(migration.pack, depot_slot, std::move(chest), character);
  add_depot_part(migration.pack, inbox_slot, std::move(inbox), character);
}

}  // namespace tessera::migration
