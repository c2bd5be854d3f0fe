// Eating adds time of being fed, up to a limit.
#include "server/prelude.hpp"
#include "systems/items/belongings.hpp"
#include "systems/items/use.hpp"
#include "systems/progress/vigour.hpp"
#include "systems/social/speech.hpp"
#include "systems/time/own_time.hpp"

namespace {

struct FoodSettings {
  Duration fed_max = 1200s;
};
TESSERA_SETTINGS(FoodSettings, fed_max)

}  // namespace

TESSERA_SYSTEM(food) {
  system.on<Use, Food>([](const Use& use, const Food& food, const Context& ctx) -> Commands {
    const View eater = ctx.world[use.actor];
    const Duration now = own_time(eater, ctx.now),
                   until = std::max(eater.get_or<Fed>().until, now) + food.feeds.value;
    if (until - now > ctx.settings<FoodSettings>().fed_max) return refuse("You are full.");
    return {Set{eater, Fed{until}}, Utter{eater, food.sound}, Consume{use.target}};
  });
}
