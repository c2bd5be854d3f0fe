#include "systems/editor/soundness.hpp"

#include "server/base/text.hpp"
#include "systems/creatures/creature.hpp"
#include "systems/items/client_traits.hpp"

namespace tessera::editor {
namespace {

Result<> check_item(const World& world, const View& thing) {
  const Item item = thing.get_or<Item>();
  if (item.shown_as() == 0) return {};
  if (item.shown_as() < Item::first_client_id)
    return fail("Clients know no item below {}.", Item::first_client_id);
  const auto compare = [&](PrefabId id) -> Result<> {
    const View other = world.view(id);
    const Item its = other.get_or<Item>();
    const bool is_shared = (item.id != 0 && its.id == item.id) || its.shown_as() == item.shown_as();
    const auto names = is_shared ? client_differences(thing, other) : std::vector<std::string>();
    if (names.empty()) return {};
    return fail(
        "It would differ from \"{}\" in {}, which clients know by the item's id. Make a prefab with an id of "
        "its own.",
        world.prefabs()[id].name, join(names, " and "));
  };
  if (thing.overrides().get<Item>() == nullptr) return compare(thing.prefab());
  for (PrefabId id; world.prefabs().contains(id); ++id.index) {
    if (auto agrees = compare(id); !agrees) return agrees;
  }
  return {};
}

}  // namespace

Result<> check_form(const World& world, const Form& form, const View& live) {
  const Blueprint blueprint = blueprint_of(form, world.prefabs());
  const View thing = world.view(blueprint);
  if (live && thing.has<Creature>() != live.has<Creature>())
    return fail("A thing cannot become a creature, nor a creature a thing. Use a spawn.");
  if (live.has<Container>() && !thing.has<Container>() && !live.children().empty())
    return fail("It would no longer be a container. Empty it first.");
  return form.overrides.items.empty() ? allow : check_item(world, thing);
}

}  // namespace tessera::editor
