// A character that logs out at a training post trains meanwhile, from a store of time that refills otherwise.
#include <set>

#include "server/prelude.hpp"
#include "systems/items/use.hpp"
#include "systems/progress/vigour.hpp"
#include "systems/progress/vocations.hpp"
#include "systems/sessions/session.hpp"
#include "systems/things/messages.hpp"
#include "systems/time/own_time.hpp"

namespace {

struct OfflineTrainingSettings {
  using Pace = RangedDuration<1, 3'600'000>;
  Duration starts_after = 10min;
  RangedDuration<0, 864'000'000> store = 12h;
  Pace melee_try = 4s;
  Pace distance_try = 8s;
  Pace shielding_try = 4s;
  Ranged<0, 100> mana_percent = 50;  // of its regeneration
};
TESSERA_SETTINGS(OfflineTrainingSettings, starts_after, store, melee_try, distance_try, shielding_try,
                 mana_percent)

struct InTraining {
  Skill skill = Skill::sword;
};
TESSERA_ATTRIBUTE(InTraining, skill)

int tries_in(Duration length, Skill skill, const Recovery& mana, const OfflineTrainingSettings& rules) {
  const Duration pace = skill == Skill::distance    ? rules.distance_try
                        : skill == Skill::shielding ? rules.shielding_try
                                                    : rules.melee_try;
  const std::int64_t tries = skill == Skill::magic
                                 ? length / mana.every.value * mana.amount * rules.mana_percent / 100
                                 : length / pace;
  return static_cast<int>(std::min<std::int64_t>(tries, decltype(Train::tries)::most));
}

}  // namespace

TESSERA_SYSTEM(offline_training) {
  const auto& rules = system.settings<OfflineTrainingSettings>();

  system.on<Use, TrainingPost>([](const Use& use, const TrainingPost& post, const Context& ctx) -> Commands {
    if (!ctx.world[use.actor].has<Premium>()) return refuse("You need a premium account.");
    return {Set{use.actor, InTraining{post.skill}}, Request{LogOut{use.actor}}};
  });

  system.on<Changed<Offline>, TrainingTime>(
      [&rules](const Changed<Offline>& change, const TrainingTime& store, const Context& ctx) -> Commands {
        const auto* clock = ctx.world[change.target].get<OwnClock>();
        if (change.before != nullptr || clock == nullptr) return {};
        return {Set{change.target,
                    TrainingTime{std::min<Duration>(store.left + (ctx.now - clock->login), rules.store)}}};
      });

  system.on<Returned>([&rules](const Returned& back, const Context& ctx) -> Commands {
    const View character = ctx.world[back.target];
    const auto* training = character.get<InTraining>();
    if (training == nullptr && !character.has<TrainingTime>()) return {};
    const Duration left =
        std::clamp<Duration>(character.get_or(TrainingTime{rules.store}).left, 0ms, rules.store);
    const Duration spent =
        training != nullptr && back.away >= rules.starts_after ? std::min(back.away, left) : 0ms;
    Commands commands{
        Unset<InTraining>{character},
        Set{character, TrainingTime{std::min<Duration>(left - spent + (back.away - spent), rules.store)}}};
    if (training == nullptr || spent == 0ms) return commands;
    commands.append(Send{
        Notice{character, fmt::format("You have trained for {} minutes.", spent / 1min), NoticeKind::event}});
    const Recovery& mana = aptitudes_of(ctx.world, character).mana;
    for (const Skill skill : std::set{training->skill, Skill::shielding})
      commands.append(Emit{Train{character, skill, tries_in(spent, skill, mana, rules)}});
    return commands;
  });
}
