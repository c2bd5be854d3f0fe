// The call editor/view: the map as the editor draws it, in the native protocol's updates. The caller names
// the sectors that it shows and the stamp that it has of each, and is told only those that have changed.
#include <sodium.h>

#include "server/engine/prefab_news.hpp"
#include "server/prelude.hpp"
#include "server/world/storage.hpp"
#include "systems/creatures/creature.hpp"
#include "systems/editor/workshop.hpp"
#include "systems/houses/plans.hpp"
#include "systems/monsters/spawns.hpp"
#include "systems/net/native/atlas.hpp"
#include "systems/net/native/encoding.hpp"
#include "systems/things/appearance.hpp"

namespace {

using admin::object;
using native::Chunk;

constexpr std::size_t sectors_max = 1024;
// So that one call holds the world up for a moment only. The rest come with the next.
constexpr std::size_t told_sectors_max = 24;
constexpr std::size_t shown_items_max = 20;
constexpr Duration viewer_patience = 30s;

std::string in_base64(const native::Bytes& bytes) {
  std::string text(sodium_base64_encoded_len(bytes.size(), sodium_base64_VARIANT_ORIGINAL), '\0');
  sodium_bin2base64(text.data(), text.size(), bytes.data(), bytes.size(), sodium_base64_VARIANT_ORIGINAL);
  text.pop_back();
  return text;
}

void append(native::Bytes& out, const native::Bytes& bytes) {
  out.insert(out.end(), bytes.begin(), bytes.end());
}

// For what has no look.
std::string_view mark_of(const View& thing) {
  if (thing.has<HouseZone>()) return "house";
  if (thing.has<ProtectionZone>()) return "protection";
  if (thing.has<NoPvpZone>()) return "no_pvp";
  if (thing.has<PvpZone>()) return "pvp";
  if (thing.has<NoLogoutZone>()) return "no_logout";
  if (thing.has<Spawner>()) return "spawner";
  return thing.has<HouseEntry>() ? "entry" : "unseen";
}

class Surveyor {
 public:
  explicit Surveyor(const World& world) : world_(world), catalogue_(world.prefabs()) {}

  Time wanted_until;

  void note(const Commit& commit) {
    for (const Change& change : commit.changes) {
      if (world_[change.entity].has<Creature>()) continue;
      for (const Place& place : {change.from, change.to, world_[change.entity].place()}) {
        if (place.is_tile()) stamps_[Chunk::origin_of(place.position)] = ++stamp_;
      }
    }
  }

  void forget_all() {
    catalogue_.learn_prefabs();
    stamps_.clear();
    oldest_ = ++stamp_;
  }

  Value view(std::span<const Position> origins, std::span<const std::int64_t> stamps,
             native::TypeNumber types) {
    native::Atlas atlas(world_, catalogue_, shown_items_max);
    native::Bytes map, updates;
    Value sectors = Value::list();
    bool is_whole = true;
    for (std::size_t index = 0; index < origins.size(); ++index) {
      const Position origin = Chunk::origin_of(origins[index]);
      tell_creatures(origin, map);
      const std::int64_t stamp = stamps_.contains(origin) ? stamps_.at(origin) : oldest_;
      if (index < stamps.size() && stamps[index] == stamp) continue;
      is_whole = is_whole && sectors.items.size() < told_sectors_max;
      if (!is_whole && Storage::of(world_).map().touched(origin) != nullptr) continue;
      sectors.push(object({{"origin", write_value(origin)},
                           {"stamp", write_value(stamp)},
                           {"marks", tell(origin, atlas, map)}}));
    }
    for (; types < catalogue_.size(); ++types) append(updates, catalogue_.definition(types + 1));
    append(updates, map);
    return object({{"updates", write_value(in_base64(updates))},
                   {"types", write_value(catalogue_.size())},
                   {"sectors", std::move(sectors)},
                   {"is_whole", write_value(is_whole)}});
  }

 private:
  Value tell(Position origin, native::Atlas& atlas, native::Bytes& out) {
    native::v1::Update dropped;
    native::put(dropped.mutable_chunk_dropped()->mutable_origin(), origin);
    append(out, native::piece_of(dropped).bytes);
    Value marks = Value::list();
    if (Storage::of(world_).map().touched(origin) == nullptr) return marks;
    const auto chunk = atlas.chunk(origin);
    append(out, chunk->piece.bytes);
    for (int index = 0; index < Chunk::side * Chunk::side; ++index) {
      const Tile tile = world_.at(origin + Position{index % Chunk::side, index / Chunk::side});
      if (const auto piece = atlas.describe(tile, *chunk)) append(out, piece->bytes);
      for (const View thing : tile) {
        if (thing.has<Creature>() || catalogue_.shown(thing).type != 0) continue;
        marks.push(object({{"at", write_value(tile.position())}, {"kind", Value::of_text(mark_of(thing))}}));
      }
    }
    return marks;
  }

  void tell_creatures(Position origin, native::Bytes& out) const {
    const TileMap::TileSet* touched = Storage::of(world_).map().touched(origin);
    for (std::size_t index = 0; touched != nullptr && touched->any() && index < touched->size(); ++index) {
      if (!touched->test(index)) continue;
      for (const View thing : world_.at(TileMap::position_of(TileMap::sector_key(origin), index))) {
        if (!thing.has<Creature>()) continue;
        native::v1::Update update;
        native::v1::Creature* told = update.mutable_creature();
        told->set_id(thing.handle().bits());
        told->set_name(native::valid_text(thing.get_or<Name>().text));
        told->set_facing(
            native::alike<native::v1::Direction>(facing_after(thing.get_or<Facing>().direction)));
        native::put(told->mutable_position(), thing.place().position);
        catalogue_.likenesses().describe(told, thing);
        append(out, native::piece_of(update).bytes);
      }
    }
  }

  const World& world_;
  native::Catalogue catalogue_;
  std::map<Position, std::int64_t> stamps_;  // of the sectors that have changed while anyone was looking
  std::int64_t oldest_ = 0;
  std::int64_t stamp_ = 0;
};

}  // namespace

TESSERA_SYSTEM(editor_view) {
  auto& surveyor = system.service<std::optional<Surveyor>>();
  system.on_commit([&surveyor](const Commit& commit) {
    if (surveyor && commit.time <= surveyor->wanted_until) surveyor->note(commit);
  });
  system.observe<PrefabsChanged>([&surveyor](const PrefabsChanged&, const Sight&) {
    if (surveyor) surveyor->forget_all();
  });

  editor::add_call(system, "view", [&surveyor](editor::Job& job) -> Result<Value> {
    const auto origins = job.call.positions("sectors", sectors_max);
    const auto stamps = job.call.get_or("stamps", std::vector<std::int64_t>());
    const auto types = job.call.get_or<native::TypeNumber>("types", 0);
    if (auto sound = job.call.check(); !sound) return tl::unexpected(sound.error());
    const Time now = job.transaction.context().now;
    if (!surveyor) surveyor.emplace(job.world);
    if (now > std::exchange(surveyor->wanted_until, now + viewer_patience)) surveyor->forget_all();
    Value view = surveyor->view(origins, stamps, types);
    view.set("status", job.workshop.status(job));
    return view;
  });
}
