#include "systems/net/item_map.hpp"

#include <boost/unordered/unordered_flat_map.hpp>
#include <set>

#include "server/base/text.hpp"
#include "systems/items/hanging.hpp"
#include "systems/items/item.hpp"
#include "systems/items/money.hpp"
#include "systems/items/shown_charges.hpp"
#include "systems/items/use.hpp"
#include "systems/items/wearing.hpp"
#include "systems/movement/terrain.hpp"
#include "systems/things/appearance.hpp"
#include "systems/things/layers.hpp"

namespace tessera::net {
namespace {

using formats::OtbFlag;
using formats::OtbGroup;
using formats::OtbType;

// What a client makes of an item: its layer in the low bits, then flags, the most important first.
using Nature = std::uint32_t;
constexpr Nature loose_layer = 5, layer_bits = 7, layer_and_blocking = 0xF, handling = 0x3FF,
                 whole_nature = ~Nature{0};

Nature make_nature(Nature layer, std::initializer_list<bool> flags) {
  for (Nature bit = layer_bits + 1; const bool is_set : flags) layer |= std::exchange(bit, bit << 1) * is_set;
  return layer;
}

Nature nature_of(const OtbType& type) {
  return make_nature(type.layer(), {type.has(OtbFlag::blocks_walking), type.has(OtbFlag::movable),
                                    type.group == OtbGroup::container, type.has(OtbFlag::stackable),
                                    type.group == OtbGroup::vessel, type.group == OtbGroup::splash,
                                    type.has(OtbFlag::tool), type.has(OtbFlag::portable),
                                    type.has(OtbFlag::blocks_missiles), type.has(OtbFlag::hangable)});
}

Nature nature_of(const View& item, Nature layer) {
  return make_nature(layer, {item.has<BlocksWalking>(), item.has<Movable>(), item.has<Container>(),
                             item.has<Stackable>(), item.has<Vessel>(), item.has<Splash>(), item.has<Tool>(),
                             item.has<Portable>(), item.has<BlocksMissiles>(), item.has<Hangable>()});
}

Measure measure_of(const OtbType& type) {
  if (type.has(OtbFlag::stackable)) return Measure::pile;
  if (type.holds_liquid()) return Measure::liquid;
  return type.shows_charges() ? Measure::charges : Measure::none;
}

Measure measure_of(const View& item) {
  if (item.has<Stackable>()) return Measure::pile;
  if (item.has<Vessel>() || item.has<Splash>()) return Measure::liquid;
  return item.has<ShowsCharges>() ? Measure::charges : Measure::none;
}

bool has_picture(const OtbType& type) {
  return type.group != OtbGroup::deprecated && type.client_id >= Item::first_client_id;
}

// Calls visit(item, client id) for each prefab that has one.
void for_pictured(const Prefabs& prefabs, const std::function<void(const View&, std::uint16_t)>& visit) {
  for (PrefabId id; prefabs.contains(id); ++id.index) {
    const View item({}, id, prefabs);
    if (const std::uint16_t shown = item.get_or<Item>().shown_as()) visit(item, shown);
  }
}

// A client's item types, by what they could stand in for.
class Understudies {
 public:
  explicit Understudies(std::span<const OtbType> table) {
    for (const OtbType& type : table) {
      if (!has_picture(type)) continue;
      by_id_[type.id] = &type;
      layers_ |= 1U << type.layer();
      if (type.layer() == loose_layer) any_loose_ = &type;
    }
  }

  // The client's item of that server id. Null unless it can serve for this one.
  const OtbType* fitting(const View& item, int id) const {
    const auto found = by_id_.find(static_cast<std::uint16_t>(id));
    if (found == by_id_.end()) return nullptr;
    const OtbType& type = *found->second;
    const bool blocks = type.has(OtbFlag::blocks_walking);
    if (blocks && !item.has<BlocksWalking>() && !item.has<Movable>() && !item.has<Container>())
      return nullptr;
    // A closed door is a wall at some versions, and loose at others. Mostly it has its tile to itself.
    const auto is_door_layer = [](Nature layer) {
      return layer == layers::bottom.order || layer == loose_layer;
    };
    const bool is_like_a_door = item.has<BlocksWalking>() && !item.has<Movable>() &&
                                is_door_layer(type.layer()) && is_door_layer(nature(item) & layer_bits);
    return !misplaces(type, item) || is_like_a_door ? &type : nullptr;
  }

  bool misplaces(const OtbType& type, const View& item) const {
    return type.layer() != (nature(item) & layer_bits);
  }

  // `model` is what the pack knows of it, if anything. Earlier ones are preferred.
  void offer(const OtbType& type, const View& model) {
    if (!offered_.insert(&type).second || model.has<Coin>()) return;
    for (Likeness& likeness : likenesses(nature_of(type), model)) best_[std::move(likeness)].push_back(&type);
  }

  // What players carry is spread over all that are as like, since a client names a ware by its look.
  const OtbType& likest(const View& item) const {
    for (const Likeness& likeness : likenesses(nature(item), item)) {
      const auto found = best_.find(likeness);
      if (found == best_.end()) continue;
      const std::size_t choices = item.has<Portable>() ? found->second.size() : 1;
      return *found->second.at(item.get_or<Item>().shown_as() % choices);
    }
    return *any_loose_;
  }

 private:
  using Likeness = std::tuple<Nature, Nature, std::string>;  // the bits that count, their values, and words

  // A layer that the table lacks, as the oldest lack borders, counts as that of walls.
  Nature nature(const View& item) const {
    const auto* stated = item.get<Layer>();
    const Nature layer =
        stated != nullptr && stated->order <= layers::top.order ? stated->order : loose_layer;
    return nature_of(item, (layers_ >> layer & 1) != 0 ? layer : layers::bottom.order);
  }

  // The closest first.
  static std::vector<Likeness> likenesses(Nature nature, const View& model) {
    std::vector<Likeness> all;
    const auto add = [&](Nature bits, const std::string& words) {
      all.emplace_back(bits, nature & bits, words);
    };
    if (model.prefab()) {
      const std::string name = lower_case(model.get_or<Name>().text);
      std::string use = model.has<FloorChange>() ? "stairs:" : ":";
      if (const auto* worn = model.get<Wearable>()) use = write_value(worn->as).text + ":";
      for (const Nature bits : {whole_nature, handling}) {
        if (name.empty()) break;
        add(bits, use + name);
        add(bits, use + "*" + name.substr(name.rfind(' ') + 1));
      }
      add(whole_nature, use);
      add(handling, use);
    }
    for (const Nature bits : {whole_nature, handling, layer_and_blocking, layer_bits}) add(bits, {});
    return all;
  }

  boost::unordered_flat_map<std::uint16_t, const OtbType*> by_id_;
  std::set<const OtbType*> offered_;
  std::map<Likeness, std::vector<const OtbType*>> best_;
  const OtbType* any_loose_ = nullptr;
  Nature layers_ = 0;
};

}  // namespace

ItemMap map_items(const Prefabs& prefabs) {
  ItemMap map;
  for_pictured(prefabs, [&](const View& item, std::uint16_t id) {
    map.resize(std::max<std::size_t>(map.size(), id + 1));
    if (map[id].id == 0) map[id] = {id, measure_of(item), measure_of(item), item.has<Animated>()};
  });
  return map;
}

ItemMap map_items(const Prefabs& prefabs, std::span<const OtbType> table,
                  const std::map<int, int>& replaced) {
  ItemMap map = map_items(prefabs);
  Understudies understudies(table);
  std::vector<bool> is_mapped(map.size());
  const auto as_mapped = [&](std::uint16_t id, const OtbType& type, bool is_stand_in) {
    return MappedItem{type.client_id, measure_of(type), map[id].packs_measure, type.has(OtbFlag::animated),
                      is_stand_in};
  };
  std::map<std::uint16_t, View> misplaced;
  const auto assign = [&](const View& item, std::uint16_t id, const OtbType& type, bool is_stand_in) {
    map[id] = as_mapped(id, type, is_stand_in);
    if (understudies.misplaces(type, item)) misplaced[id] = item;
    is_mapped[id] = true;
  };
  for_pictured(prefabs, [&](const View& item, std::uint16_t id) {
    const auto chosen = replaced.find(item.get_or<Item>().id);
    if (chosen != replaced.end()) {
      if (const OtbType* other = understudies.fitting(item, chosen->second)) assign(item, id, *other, true);
    } else if (const OtbType* own = understudies.fitting(item, item.get_or<Item>().id)) {
      understudies.offer(*own, item);
      if (!is_mapped[id]) assign(item, id, *own, false);
    }
  });
  for (const OtbType& type : table) {
    if (has_picture(type)) understudies.offer(type, {});
  }
  for_pictured(prefabs, [&](const View& item, std::uint16_t id) {
    if (!is_mapped[id]) assign(item, id, understudies.likest(item), true);
  });
  for (const auto& [id, item] : misplaced)
    map[id].when_crowded = std::make_shared<const MappedItem>(as_mapped(id, understudies.likest(item), true));
  return map;
}

Result<> check_item_table(std::span<const OtbType> table) {
  for (const auto& [layer, noun] : {std::pair<Nature, const char*>{layers::ground.order, "ground"},
                                    {layers::bottom.order, "wall"},
                                    {loose_layer, "loose item"}}) {
    const auto is_in_it = [layer = layer](const OtbType& type) {
      return has_picture(type) && type.layer() == layer;
    };
    if (std::ranges::none_of(table, is_in_it))
      return fail("its items.otb has no {} with a client id, to stand in for those that it lacks", noun);
  }
  return {};
}

}  // namespace tessera::net
