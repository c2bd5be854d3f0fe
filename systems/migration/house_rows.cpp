// Houses: their owners and lists, and what lies in them.
//
//   a row of tile_store:  [x: u16][y: u16][z: u8][count: u32][items, the lowest first]
//   an item:              [type: u16][attributes][of a container: 23, count: u32, items, the last first][0]
#include "server/base/text.hpp"
#include "systems/houses/beds.hpp"
#include "systems/houses/estate.hpp"
#include "systems/houses/lists.hpp"
#include "systems/mechanisms/doors.hpp"
#include "systems/migration/item_maker.hpp"

namespace tessera::migration {
namespace {

class HouseFurnisher {
 public:
  HouseFurnisher(Migration& migration, std::int64_t house, NewPlayer* owner, std::set<Entity>& claimed)
      : migration_(migration),
        name_(fmt::format("house {}", house)),
        owner_(owner),
        claimed_(claimed),
        maker_(migration, name_) {}

  void add_tile(std::string_view bytes) {
    BlobReader blob(bytes);
    const Position at{blob.number<std::uint16_t>(), blob.number<std::uint16_t>(),
                      blob.number<std::uint8_t>()};
    const bool is_indoors = at.is_valid() && house_at(migration_.pack, at).has_value();
    for (auto left = blob.number<std::uint32_t>(); left > 0 && blob.is_sound(); --left) {
      std::optional<Thing> item = read_tree(blob);
      if (item && is_loose(*item) && is_indoors) {
        lay(*item, at);
      } else if (item && is_loose(*item)) {
        maker_.set_aside(std::move(*item), "lay where the map has no house");
      } else if (item) {
        fit(std::move(*item), at, is_indoors);
      }
    }
    if (!blob.is_sound())
      migration_.report.lose("the rest of a damaged house tile", fmt::format("{} in {}", at, name_));
    for (Thing& stray : std::exchange(maker_.strays, {})) {
      if (owner_ != nullptr) {
        owner_->for_inbox.push_back(std::move(stray));
      } else if (is_indoors) {
        lay(stray, at);
      } else {
        migration_.report.lose("items with neither a house nor an owner", fmt::format("at {}", at));
      }
    }
  }

 private:
  // One whose contents are being read.
  struct Opened {
    std::optional<Thing> item;
    std::optional<std::uint32_t> left;  // of a container
  };

  bool is_loose(const Thing& item) const { return migration_.pack.view(item.own).has<Movable>(); }

  Opened read_item(BlobReader& blob) {
    const int type = blob.number<std::uint16_t>();
    if (!blob.is_sound()) return {};
    OldAttributes attributes = read_item_attributes(blob);
    maker_.report_unread(type, attributes, blob);
    const auto held = attributes.held;
    if (!attributes.numbers.contains("sleeper")) return {maker_.make(type, 0, std::move(attributes)), held};
    // The map has the same bed, with nobody in it.
    migration_.report.change("halves of beds whose sleeper is awake now", name_);
    return {std::nullopt, held};
  }

  // With no recursion, since a dump may nest to any depth.
  std::optional<Thing> read_tree(BlobReader& blob) {
    std::vector<Opened> path;
    path.push_back(read_item(blob));
    for (;;) {
      if (blob.is_sound() && path.back().left > 0U) {
        --*path.back().left;
        path.push_back(read_item(blob));
        continue;
      }
      if (path.back().left && blob.number<std::uint8_t>() != 0) blob.spoil();
      std::optional<Thing> item = std::move(path.back().item);
      path.pop_back();
      if (item) std::ranges::reverse(item->contents);
      if (path.empty()) return item;
      std::optional<Thing>& holder = path.back().item;
      if (item && holder && maker_.is_container(*holder) && path.size() % item_depth_max != 0) {
        holder->contents.push_back(std::move(*item));
      } else if (item) {
        maker_.set_aside(std::move(*item), "had no container, or lay too deep");
      }
    }
  }

  store::Id owner_entity() const { return owner_ != nullptr ? owner_->entity : 0; }

  void lay(const Thing& item, Position at) {
    count_items_of(migration_, item);
    migration_.world.add(item, at, owner_entity());
  }

  // The one of that type; or else any door for a door, and any bed for a bed.
  View counterpart(const View& saved, Position at) const {
    View alike;
    for (const View mapped : migration_.pack.at(at)) {
      if (claimed_.contains(mapped)) continue;
      if (mapped.prefab() == saved.prefab()) return mapped;
      if ((saved.has<Door>() && (mapped.has<Door>() || mapped.has<HouseDoor>())) ||
          (saved.has<Bed>() && mapped.has<Bed>()))
        alike = mapped;
    }
    return alike;
  }

  // What cannot be moved is the map's own, in the state that was saved.
  void fit(Thing item, Position at, bool is_indoors) {
    const View saved = migration_.pack.view(item.own);
    const View mapped = is_indoors ? counterpart(saved, at) : View();
    if (mapped) {
      claimed_.insert(mapped);
      if (mapped.prefab() == saved.prefab() && saved.is_plain() && item.contents.empty()) return;
      count_items_of(migration_, item);
      migration_.world.replace(mapped, std::move(item), owner_entity());
    } else if (is_indoors && !saved.has<Door>() && !saved.has<Bed>()) {
      lay(item, at);
    } else {
      migration_.report.lose("fixtures of houses that the map no longer has",
                             fmt::format("{} at {}", migration_.pack.prefabs()[saved.prefab()].name, at));
      for (Thing& held : item.contents) maker_.set_aside(std::move(held), "lay where the map has no house");
    }
  }

  Migration& migration_;
  std::string name_;
  NewPlayer* owner_;
  std::set<Entity>& claimed_;
  ItemMaker maker_;
};

HouseListName list_numbered(int number) {
  constexpr int guests = 0x100, subowners = 0x101;
  if (number == guests) return {HouseListKind::guests};
  return number == subowners ? HouseListName{HouseListKind::subowners}
                             : HouseListName{HouseListKind::door, number};
}

// Returns its owner.
NewPlayer* bring_estate(Migration& migration, const OldRow& row) {
  const std::int64_t id = row.number("id");
  NewPlayer* owner = migration.player(row.number("owner"));
  const HousePlan* plan =
      std::in_range<HouseId>(id) ? plan_of(migration.pack, static_cast<HouseId>(id)) : nullptr;
  if (row.number("owner") == 0) return nullptr;
  if (owner == nullptr || plan == nullptr) {
    migration.report.lose("ownerships whose house or owner is gone",
                          fmt::format("house {} of character {}", id, row.number("owner")));
    return owner;
  }
  Tenancy tenancy{.owner = owner->name};
  if (row.time("paid") > migration.now) tenancy = {owner->name, 0, plan->rent, row.time("paid")};
  Thing estate{entity(Estate{plan->id}, Householder{row.number("owner")}, tenancy, HouseTiles{plan->tiles})};
  for (const OldRow& list : migration.old.rows("house_lists", id)) {
    estate.contents.push_back({entity(HouseList{list_numbered(list.number("listid", 0, INT32_MAX)),
                                                std::string(trim(list.text("list")))})});
  }
  migration.world.add(estate);
  migration.report.count("houses with an owner");
  return owner;
}

// TFS drops these as it loads the map, so no player has had them.
void clear_mapped_furniture(Migration& migration) {
  const auto* plans = migration.pack.root().get<HousePlans>();
  for (const HousePlan& plan : plans != nullptr ? std::span(plans->all) : std::span<const HousePlan>()) {
    for (const Position at : plan.tiles) {
      for (const View mapped : migration.pack.at(at)) {
        if (!mapped.has<Movable>()) continue;
        migration.world.remove(mapped);
        migration.report.change("movable things that the map puts in houses are taken out, as in TFS",
                                fmt::format("{} at {}", migration.pack.prefabs()[mapped.prefab()].name, at));
      }
    }
  }
}

}  // namespace

void bring_houses(Migration& migration) {
  std::map<std::int64_t, NewPlayer*> owners;
  for (const std::int64_t id : migration.old.keys("houses"))
    owners[id] = bring_estate(migration, migration.old.rows("houses", id).front());
  for (const std::int64_t id : migration.old.keys("house_lists")) {
    if (owners[id] == nullptr)
      migration.report.lose("lists of houses without an owner", fmt::format("house {}", id));
  }
  clear_mapped_furniture(migration);
  std::set<Entity> claimed;
  for (const std::int64_t id : migration.old.keys("tile_store")) {
    HouseFurnisher furnisher(migration, id, owners[id], claimed);
    for (const OldRow& row : migration.old.rows("tile_store", id)) furnisher.add_tile(row.bytes("data"));
  }
}

}  // namespace tessera::migration
