// A player is offered, and may wear, the outfits that its sex, its premium and its grants allow.
#include "systems/looks/outfits.hpp"

#include "server/prelude.hpp"
#include "systems/looks/mounts.hpp"
#include "systems/progress/vocations.hpp"
#include "systems/things/prefab_list.hpp"

namespace {

using Costumes = PrefabList<Costume>;

constexpr int all_addons = 3;

void offer_outfits(const Costumes& costumes, const View& character, std::vector<LookOnOffer>& offers) {
  const auto wardrobe = character.get_or<Wardrobe>();
  const Group group = character.get_or(Staff{Group::player}).group;
  for (const Costume& costume : costumes.all()) {
    if (costume.look == 0 || group < costume.group ||
        (costume.sex && costume.sex != character.get_or<Sex>().kind))
      continue;
    const auto grant = std::ranges::find(wardrobe.all, costume.look, &GrantedOutfit::look);
    const bool is_granted = grant != wardrobe.all.end();
    if (is_staff(character)) {
      offers.push_back({costume.look, costume.name, all_addons});
    } else if ((is_granted || !costume.locked) && (!costume.premium || character.has<Premium>())) {
      offers.push_back({costume.look, costume.name, costume.addons | (is_granted ? grant->addons.value : 0)});
    }
  }
}

// `change` gets the wardrobe and each look that the name means.
Commands amend_wardrobe(const Costumes& costumes, const View& character, const std::string& name,
                        auto change) {
  if (!is_player(character)) return refuse("Only players have outfits to choose from.");
  auto wardrobe = character.get_or<Wardrobe>();
  bool is_known = false;
  for (const Costume& costume : costumes.all()) {
    if (!is_called(name, costume.name, costume.look)) continue;
    change(wardrobe.all, costume.look);
    is_known = true;
  }
  if (!is_known) return fail("There is no outfit \"{}\".", name);
  return {Set{character, std::move(wardrobe)}};
}

Commands choose_outfit(const ChooseOutfit& choice, const Context& ctx) {
  const View character = ctx.world[choice.actor];
  if (!is_player(character)) return refuse();
  const auto looks = ctx.ask(ListLooks{choice.actor});
  if (!looks) return tl::unexpected(looks.error());
  Outfit outfit = choice.outfit;
  const LookOnOffer* offer = offer_of(looks->outfits, outfit.look);
  // A pack may give a look that is not on offer, and its colours are still the player's to choose.
  const auto worn = character.get_or<Outfit>();
  if (offer == nullptr && (outfit.look == 0 || outfit.look != worn.look))
    return refuse("You cannot wear that outfit.");
  if ((outfit.addons & ~(offer != nullptr ? offer->addons : worn.addons)) != 0)
    return refuse("You do not have that addon.");
  for (const int colour : {outfit.head, outfit.body, outfit.legs, outfit.feet}) {
    if (colour < 0 || colour > decltype(outfit.head)::most) return refuse("There is no such colour.");
  }
  const std::uint16_t mount = std::exchange(outfit.mount, worn.mount);
  outfit.item = {};
  Commands commands{Set{character, outfit}};
  if (mount != character.get_or<Rider>().look) commands.append(Request{ChooseMount{character, mount}});
  return commands;
}

// It changes out of what it may no longer wear. A look that is no costume was a script's doing, and stays.
Commands review_outfit(const Costumes& costumes, const View& character, const Context& ctx) {
  Outfit outfit = character.get_or<Outfit>();
  const auto worn = std::ranges::find(costumes.all(), outfit.look, &Costume::look);
  if (worn == costumes.all().end()) return {};
  const auto looks = ctx.ask(ListLooks{character});
  if (!looks || looks->outfits.empty()) return {};
  const LookOnOffer* offer = offer_of(looks->outfits, outfit.look);
  if (offer == nullptr) {
    const auto namesake = std::ranges::find(looks->outfits, worn->name, &LookOnOffer::name);
    offer = namesake != looks->outfits.end() ? &*namesake : &looks->outfits.front();
  }
  outfit.look = offer->look;
  outfit.addons = outfit.addons & offer->addons;
  return codec::is_same(outfit, character.get_or<Outfit>()) ? Commands() : Commands{Set{character, outfit}};
}

}  // namespace

bool tessera::is_called(std::string_view wanted, std::string_view name, std::uint16_t look) {
  return parse_integer(wanted) == look || lower_case(trim(wanted)) == lower_case(name);
}

TESSERA_SYSTEM(outfits) {
  const Costumes& costumes = Costumes::of(system);

  system.before<ListLooks>([&costumes](ListLooks& list, const Context& ctx) {
    offer_outfits(costumes, ctx.world[list.actor], list.outfits);
    return allow;
  });

  system.fallback<ShowOutfits>([](const ShowOutfits& show, const Context& ctx) -> Commands {
    auto looks = ctx.ask(ListLooks{show.actor});
    if (!looks) return tl::unexpected(looks.error());
    Outfit current = ctx.world[show.actor].get_or<Outfit>();
    current.mount = ctx.world[show.actor].get_or<Rider>().look;
    if (looks->outfits.empty() && current.look != 0)
      looks->outfits.push_back({current.look, "Your outfit", current.addons});
    if (looks->outfits.empty()) return refuse("You have no outfits to choose from.");
    if (current.look == 0) current.look = looks->outfits.front().look;
    return {Send{OutfitsShown{show.actor, current, std::move(looks->outfits), std::move(looks->mounts)}}};
  });
  system.fallback<ChooseOutfit>(&choose_outfit);

  system.fallback<GrantOutfit>([&costumes](const GrantOutfit& grant, const Context& ctx) {
    return amend_wardrobe(
        costumes, ctx.world[grant.target], grant.outfit, [&](auto& all, std::uint16_t look) {
          const auto had = std::ranges::find(all, look, &GrantedOutfit::look);
          GrantedOutfit& granted = had != all.end() ? *had : all.emplace_back(GrantedOutfit{look});
          granted.addons = granted.addons | grant.addons;
        });
  });
  system.fallback<TakeOutfit>([&costumes](const TakeOutfit& take, const Context& ctx) {
    return amend_wardrobe(costumes, ctx.world[take.target], take.outfit, [&](auto& all, std::uint16_t look) {
      const auto had = std::ranges::find(all, look, &GrantedOutfit::look);
      if (had == all.end()) return;
      had->addons = had->addons & ~take.addons;
      if (take.addons == 0) all.erase(had);
    });
  });
}

TESSERA_SYSTEM(outfit_review) {
  const Costumes& costumes = Costumes::of(system);

  const auto review_it = [&costumes](const auto& cause, const Context& ctx) {
    const View character = ctx.world[cause.target];
    return is_player(character) ? review_outfit(costumes, character, ctx) : Commands();
  };
  system.on<Start, Character>(review_it);
  system.on<Changed<Premium>>(review_it);
  system.on<Changed<Staff>>(review_it);
  system.on<Changed<Sex>>(review_it);
  system.on<Changed<Wardrobe>>(review_it);
}
