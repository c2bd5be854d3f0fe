// Lists for a native client the spells that its character casts by saying words.
#include "protocol/native/requests.pb.h"
#include "server/prelude.hpp"
#include "systems/creatures/player.hpp"
#include "systems/magic/repertoire.hpp"
#include "systems/net/native/link.hpp"
#include "systems/net/native/telling.hpp"
#include "systems/progress/vocations.hpp"

namespace tessera::native {
namespace {

// The lowest level first.
struct SpokenSpells {
  std::vector<PrefabId> all;

  void learn(const Prefabs& prefabs) {
    all.clear();
    for (PrefabId id; prefabs.contains(id); ++id.index) {
      const auto* spell = prefabs[id].attributes.get<Spell>();
      if (spell != nullptr && !trim(spell->words).empty()) all.push_back(id);
    }
    std::ranges::stable_sort(
        all, {}, [&](PrefabId id) { return View({}, id, prefabs).get_or<Requirements>().level.value; });
  }
};

Piece describe_spells(const World& world, const SpokenSpells& spoken, const View& caster) {
  v1::Update update;
  v1::Spells* list = update.mutable_spells();
  for (const PrefabId id : spoken.all) {
    const View type({}, id, world.prefabs());
    const auto spell = type.get_or<Spell>();
    const auto needs = type.get_or<Requirements>();
    const bool is_known = is_staff(caster) || has_learned(caster, id);
    if (!is_known && !has_vocation(world, caster, needs.vocations)) continue;
    // By custom, the words of monsters' spells start with this.
    if (spell.words.starts_with('#')) continue;
    v1::Spells::Spell* told = list->add_spells();
    told->set_name(valid_text(spell_title(world.prefabs(), id)));
    told->set_words(valid_text(trim(spell.words)));
    told->set_takes_parameter(spell.takes_parameter);
    told->set_level(needs.level);
    told->set_mana(spell.mana);
    told->set_soul(spell.soul);
    told->set_icon(spell.icon);
    for (const SpellGroup group : spell.groups) told->add_groups(alike<v1::Cooldown::Group>(group));
    told->set_is_unlearned(spell.needs_learning && !is_known);
  }
  return piece_of(update);
}

}  // namespace

TESSERA_SYSTEM(native_spells) {
  Sessions& sessions = Sessions::of(system);
  auto& spoken = system.service<SpokenSpells>();
  spoken.learn(system.world().prefabs());
  system.observe<Reloaded>([&](const Reloaded&, const Sight& sight) { spoken.learn(sight.world.prefabs()); });

  system.observe<net::NativePayload>([&](const net::NativePayload& payload, const Sight& sight) {
    Session* session = payload.request->has_show_spells() ? sessions.of(payload.link.get()) : nullptr;
    if (session == nullptr) return;
    session->send(describe_spells(sight.world, spoken, sight.world[session->player]));
    session->hurry();
  });
}

}  // namespace tessera::native
