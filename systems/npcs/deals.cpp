#include "systems/npcs/deals.hpp"

#include "systems/things/appearance.hpp"

namespace tessera {

Blueprint ware_of(const Prefabs& prefabs, const Offer& offer) {
  const View type({}, offer.item, prefabs);
  Blueprint ware(offer.item);
  if (offer.fluid && *offer.fluid != type.get_or<Liquid>().fluid) ware.overrides.set(Liquid{*offer.fluid});
  if (offer.charges) ware.overrides.set(Charges{offer.charges->value});
  return ware;
}

std::string name_of(const Prefabs& prefabs, const Offer& offer) {
  if (!offer.name.empty()) return offer.name;
  std::string name = View({}, offer.item, prefabs).get_or<Name>().text;
  if (name.empty()) name = prefabs[offer.item].name;
  if (offer.fluid.value_or(Fluid::none) == Fluid::none) return name;
  std::string fluid = write_value(offer.fluid).text;
  std::ranges::replace(fluid, '_', ' ');
  return fmt::format("{} of {}", name, fluid);
}

bool fits_offer(const Prefabs& prefabs, const View& item, const Offer& offer) {
  if (item.prefab() != offer.item || !item.children().empty()) return false;
  const View type({}, offer.item, prefabs);
  return item.get_or<Liquid>().fluid == offer.fluid.value_or(type.get_or<Liquid>().fluid) &&
         (!offer.charges || item.get_or<Charges>().number >= offer.charges->value);
}

}  // namespace tessera
