// A kill's experience is split by the damage done. A summon passes half of its share to its master.
#include "systems/progress/bounties.hpp"

#include <map>

#include "server/prelude.hpp"
#include "systems/combat/targeting.hpp"
#include "systems/creatures/creature.hpp"
#include "systems/death/death.hpp"
#include "systems/progress/experience.hpp"

namespace {

struct BountiesSettings {
  Ranged<0, 100> from_summons = 50;  // percent
};
TESSERA_SETTINGS(BountiesSettings, from_summons)

// At once, while the victim is still there. A share that is refused leaves the others.
struct PayBounty {
  static constexpr Traits traits{.sealed = true};
  GainExperience gain;

  Result<> run(Transaction& transaction) const {
    std::ignore = transaction.request(gain);
    return {};
  }
};
TESSERA_COMMAND(PayBounty, gain)

}  // namespace

TESSERA_SYSTEM(bounties) {
  system.on<Died, Bounty>([](const Died& died, const Bounty& bounty, const Context& ctx) -> Commands {
    const View victim = ctx.world[died.target];
    const auto* wounds = victim.get<Wounds>();
    if (wounds == nullptr || victim.has<Master>()) return {};
    __int128 total = 0;
    for (const Wound& wound : wounds->all) total += std::max<std::int64_t>(wound.amount, 0);
    std::map<Entity, std::int64_t> shares;
    for (const Wound& wound : wounds->all) {
      const View hunter = ctx.world[wound.side];
      if (!is_player(hunter) || !hunter.place().is_tile() || wound.amount <= 0) continue;
      const auto share = static_cast<std::int64_t>(__int128{wound.amount} * bounty.experience.value / total);
      shares[hunter] +=
          hunter.handle() == wound.by ? share : share * ctx.settings<BountiesSettings>().from_summons / 100;
    }
    SplitBounty split{victim, bounty.experience};
    split.shares.reserve(shares.size());
    for (const auto& [hunter, share] : shares) split.shares.push_back({hunter, share});
    Commands commands;
    for (const BountyShare& share : ctx.ask(std::move(split)).value_or(SplitBounty()).shares)
      commands.append(PayBounty{{share.hunter, share.amount, victim}});
    return commands;
  });
}
