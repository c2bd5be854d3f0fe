// What items.otb says of each item type, as attributes.
#include "systems/maps/tfs/item_types.hpp"

#include <cmath>

#include "server/base/text.hpp"
#include "systems/items/item.hpp"
#include "systems/maps/formats/otb.hpp"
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
    default: break;
  }
  if (type.group == OtbGroup::ground) {
    attributes.set(layers::ground);
  } else if (type.has(OtbFlag::on_top)) {
    attributes.set(type.top_order == 1 ? layers::border : type.top_order == 3 ? layers::top : layers::bottom);
  }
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
  for (auto& [id, attributes] : drafts) pack.prefabs().define(types.by_id[id].prefab, std::move(attributes));
  return types;
}

}  // namespace tessera::tfs
