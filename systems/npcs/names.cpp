#include "systems/npcs/names.hpp"

#include "systems/magic/repertoire.hpp"
#include "systems/npcs/bank.hpp"
#include "systems/npcs/deals.hpp"
#include "systems/npcs/services.hpp"
#include "systems/npcs/travel.hpp"
#include "systems/npcs/wording.hpp"
#include "systems/things/appearance.hpp"

namespace tessera {

std::optional<std::size_t> receiver_mark(std::string_view text) {
  const wording::Line line(text);
  const auto verb = line.find("transfer");
  if (!verb) return std::nullopt;
  const auto to = wording::Line(text.substr(*verb)).find("to");
  return to ? std::optional(*verb + *to) : std::nullopt;
}

std::string without_names(const World& world, const View& npc, std::string_view text) {
  const Prefabs& prefabs = world.prefabs();
  std::string rest(npc.has<Bank>() ? text.substr(0, receiver_mark(text).value_or(text.size())) : text);
  const auto cut = [&](const std::string& name) {
    if (wording::Line(rest).has(name)) rest = wording::Line(rest).without(name);
  };
  if (const auto* shop = npc.get<Shop>()) {
    for (const Offer& offer : shop->offers) {
      cut(name_of(prefabs, offer));
      std::ranges::for_each(offer.words, cut);
    }
  }
  for (const Route& route : npc.get_or<Ferry>().routes) cut(route.name);
  for (const Lesson& lesson : npc.get_or<Teacher>().lessons) cut(spell_title(prefabs, lesson.spell));
  const auto blesser = npc.get_or<Blesser>();
  std::ranges::for_each(blesser.blessings, cut);
  cut(blesser.twist_of_fate);
  return rest;
}

}  // namespace tessera
