// What items.otb says of each item type, as attributes.
#include "systems/maps/tfs/item_types.hpp"

#include <cmath>

#include "server/base/text.hpp"
#include "systems/items/decay.hpp"
#include "systems/items/hanging.hpp"
#include "systems/items/item.hpp"
#include "systems/items/rotating.hpp"
#include "systems/items/shown_charges.hpp"
#include "systems/items/use.hpp"
#include "systems/items/wearing.hpp"
#include "systems/items/writing.hpp"
#include "systems/maps/formats/otb.hpp"
#include "systems/mechanisms/doors.hpp"
#include "systems/movement/terrain.hpp"
#include "systems/things/appearance.hpp"
#include "systems/things/layers.hpp"

namespace tessera::tfs {
namespace {

using formats::OtbFlag;
using formats::OtbGroup;
using formats::OtbType;

void add_flags(const OtbType& type, Attributes& attributes) {
  static const std::vector<std::pair<OtbFlag, Attribute>> meanings{
      {OtbFlag::blocks_walking, BlocksWalking{}},
      {OtbFlag::blocks_missiles, BlocksMissiles{}},
      {OtbFlag::blocks_paths, BlocksPaths{}},
      {OtbFlag::has_height, HasHeight{}},
      {OtbFlag::tool, Tool{}},
      {OtbFlag::readable, Readable{}},
      {OtbFlag::hangable, Hangable{}},
      {OtbFlag::hook_east, Hook{WallFace::east}},
      {OtbFlag::hook_south, Hook{WallFace::south}},
      {OtbFlag::portable, Portable{}},
      {OtbFlag::movable, Movable{}},
      {OtbFlag::stackable, Stackable{}},
      {OtbFlag::read_from_afar, Signboard{}},
      {OtbFlag::animated, Animated{}}};
  for (const auto& [flag, attribute] : meanings) {
    if (type.has(flag)) attributes.set(attribute);
  }

  constexpr std::array<std::pair<OtbFlag, FloorWay>, 5> ways{{{OtbFlag::leads_down, FloorWay::down},
                                                              {OtbFlag::leads_north, FloorWay::north},
                                                              {OtbFlag::leads_east, FloorWay::east},
                                                              {OtbFlag::leads_south, FloorWay::south},
                                                              {OtbFlag::leads_west, FloorWay::west}}};
  FloorChange change;
  for (const auto& [flag, way] : ways) {
    if (type.has(flag)) change.ways.push_back(way);
  }
  if (!change.ways.empty()) attributes.set(std::move(change));
}

void add_group(const OtbType& type, Attributes& attributes) {
  switch (type.group) {
    case OtbGroup::ground: attributes.set(Ground{type.slowness}); break;
    case OtbGroup::container: attributes.set(type.capacity ? Container{*type.capacity} : Container{}); break;
    case OtbGroup::teleport: attributes.set(Teleport{}); break;
    case OtbGroup::splash: attributes.set(Splash{}); break;
    case OtbGroup::vessel: attributes.set(Vessel{}); break;
    case OtbGroup::writable: attributes.set(Writable{}); break;
    case OtbGroup::key: attributes.set(Key{}); break;
    default: break;
  }
  if (type.layer() <= layers::top.order) attributes.set(Layer{type.layer()});
}

std::optional<Gear> gear_of(const OtbType& type) {
  using enum formats::OtbSlot;
  switch (type.slot) {
    case head: return Gear::head;
    case body: return Gear::body;
    case legs: return Gear::legs;
    case back: return Gear::back;
    case two_handed: return Gear::two_handed;
    case feet: return Gear::feet;
    case neck: return Gear::neck;
    case ring: return Gear::ring;
    default: break;
  }
  if (type.group == OtbGroup::ammunition) return Gear::ammunition;
  if (type.weapon == formats::OtbWeapon::none) return std::nullopt;
  return type.weapon == formats::OtbWeapon::shield ? Gear::shield : Gear::weapon;
}

// What only the oldest files say, once every id has its prefab.
void add_uses(const OtbType& type, const ItemTypes& types, Attributes& attributes) {
  if (const auto gear = gear_of(type)) attributes.set(Wearable{*gear});
  if (const PrefabId next = types.by_id[type.rotates_to].prefab; next && type.rotates_to != 0)
    attributes.set(Rotatable{next});
  const PrefabId successor = type.decays_to != 0 ? types.by_id[type.decays_to].prefab : PrefabId{};
  if (type.decay_seconds > 0) attributes.set(Decays{std::chrono::seconds(type.decay_seconds), successor});
  if (type.has(OtbFlag::keeps_time) && type.has(OtbFlag::portable)) attributes.set(KeepsTime{});
}

// Some editors store the zero that ends a C string.
std::string stored_text(std::string_view bytes) {
  return decode_stored(trim(bytes.substr(0, bytes.find('\0'))));
}

// items.otb has no articles.
Name name_of(const OtbType& type) {
  Name name{stored_text(type.name)};
  const std::string lower = lower_case(name.text);
  if (type.group == OtbGroup::ground || lower.starts_with("a ") || lower.starts_with("an ")) return name;
  name.article = lower.find_first_of("aeiou") == 0 ? "an" : "a";
  return name;
}

Attributes attributes_of(const OtbType& type) {
  const auto byte = [](int number) { return static_cast<std::uint8_t>(std::min(number, 255)); };
  constexpr double ounces_max = 20'000'000;
  Attributes attributes;
  attributes.set(Item{type.id, type.group == OtbGroup::deprecated ? std::uint16_t{0} : type.client_id});
  add_group(type, attributes);
  add_flags(type, attributes);
  if (type.shows_charges()) attributes.set(ShowsCharges{});
  if (type.light_level > 0) attributes.set(Light{byte(type.light_level), byte(type.light_colour)});
  if (Name name = name_of(type); !name.text.empty()) attributes.set(std::move(name));
  if (auto text = stored_text(type.description); !text.empty()) attributes.set(Description{std::move(text)});
  if (type.ounces > 0) {
    attributes.set(Weight{static_cast<int>(std::lround(std::min(type.ounces, ounces_max) * 100))});
  }
  return attributes;
}

}  // namespace

std::optional<ItemTypes> load_item_types(Pack& pack, const Path& otb_file) {
  auto source = open_binary(pack.faults, otb_file);
  if (!source) return std::nullopt;
  const auto otb = formats::read_otb(std::move(*source));
  if (!otb) {
    pack.faults.error(otb_file.string(), 0, otb.error().message);
    return std::nullopt;
  }

  ItemTypes types;
  ItemDrafts drafts;
  for (const OtbType& type : otb->types) {
    if (!drafts.insert_or_assign(type.id, attributes_of(type)).second) {
      pack.faults.warning(otb_file.string(), 0,
                          fmt::format("item {} comes twice; the last counts.", type.id));
    }
    types.by_id[type.id] = {pack.prefabs().declare(item_prefab_name(type.id)), type.group == OtbGroup::ground,
                            type.group == OtbGroup::deprecated};
    types.counted[type.id] = type.has(OtbFlag::stackable) || type.holds_liquid();
  }
  for (const OtbType& type : otb->types) add_uses(type, types, drafts[type.id]);
  set_fact(pack, "item_types.otb_version", std::vector(otb->version.begin(), otb->version.end()));
  set_fact(pack, "item_types.otb", otb->types.size());
  set_fact(pack, "item_types.otb_distinct_ids", drafts.size());
  set_fact(pack, "item_types.otb_max_id", drafts.empty() ? 0 : drafts.rbegin()->first);

  if (const auto xml_file = locate(pack.faults, otb_file.parent_path(), "items.xml")) {
    read_items_xml(pack, *xml_file, drafts);
  } else {
    pack.faults.warning(otb_file.string(), 0,
                        "there is no items.xml beside it, so items may lack names and stairs.");
  }
  for (auto& [id, attributes] : drafts) {
    // items.xml says only that it is a door. Its states are for the stock rules to find.
    types.by_id[id].is_door = attributes.get<Door>() != nullptr;
    attributes.erase(type_of<Door>());
    pack.prefabs().define(types.by_id[id].prefab, std::move(attributes));
  }
  return types;
}

}  // namespace tessera::tfs
