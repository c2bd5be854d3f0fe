#include "systems/art/looks.hpp"

#include "systems/creatures/creature.hpp"
#include "systems/items/item.hpp"
#include "systems/looks/mounts.hpp"
#include "systems/looks/outfits.hpp"
#include "systems/movement/terrain.hpp"

namespace tessera::art {
namespace {

// Scripts and players choose outfits that no prefab names.
constexpr int outfits_min = 1500;
constexpr int usual_elevation = 8;

std::uint32_t mean_colour(const Sprite& sprite) {
  std::array<std::uint32_t, 3> sums{};
  std::uint32_t painted = 0;
  for (const Pixel pixel : sprite.pixels) {
    if (!pixel.is_opaque()) continue;
    sums = {sums[0] + pixel.red, sums[1] + pixel.green, sums[2] + pixel.blue};
    ++painted;
  }
  std::uint32_t rgb = 0;
  for (const std::uint32_t sum : sums) rgb = rgb << 8 | sum / std::max(painted, 1U);
  return rgb;
}

ItemLook::Minimap minimap_of(const View& item) {
  if (changes_floor(item)) return ItemLook::Minimap::stairs;
  const bool shows = lies_in(item, layers::ground) || (item.has<Layer>() && item.has<BlocksWalking>());
  return shows ? ItemLook::Minimap::own_colour : ItemLook::Minimap::unmarked;
}

}  // namespace

Sheet ItemLook::fitted(Sheet sheet) const {
  if (has_height && !sheet.elevation) sheet.elevation = usual_elevation;
  if (minimap == Minimap::stairs) sheet.minimap_colour = stairs_colour;
  if (minimap == Minimap::own_colour) sheet.minimap_colour = mean_colour(sheet.sprites.at(0));
  return sheet;
}

Looks looks_of(const Prefabs& prefabs, const Art& art) {
  Looks looks{.last_outfit = std::max(outfits_min, art.outfits.empty() ? 0 : art.outfits.rbegin()->first)};
  for (PrefabId id; prefabs.contains(id); ++id.index) {
    const View type({}, id, prefabs);
    const auto outfit = type.get_or<Outfit>();
    looks.last_outfit = std::max<int>({looks.last_outfit, outfit.look, outfit.mount,
                                       type.get_or<Costume>().look, type.get_or<Steed>().look});

    const int number = type.get_or<Item>().shown_as();
    if (number == 0) continue;
    const Entry* entry = art.items.contains(id) ? &art.items.at(id) : nullptr;
    const auto [chosen, is_new] = looks.items.try_emplace(number);
    if (is_new || (entry != nullptr && chosen->second.entry == nullptr))
      chosen->second = {id, entry, StandIn::of(type, number), type.has<HasHeight>(), minimap_of(type)};
  }
  return looks;
}

}  // namespace tessera::art
