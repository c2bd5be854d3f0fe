// What each of a native client's panels shows. changes.cpp must know every attribute that is read here.
#include "systems/combat/damage.hpp"
#include "systems/combat/targeting.hpp"
#include "systems/conditions/conditions.hpp"
#include "systems/conditions/icons.hpp"
#include "systems/items/belongings.hpp"
#include "systems/items/money.hpp"
#include "systems/items/weight.hpp"
#include "systems/maps/zones.hpp"
#include "systems/net/native/encoding.hpp"
#include "systems/net/native/panels.hpp"
#include "systems/npcs/deals.hpp"
#include "systems/npcs/payment.hpp"
#include "systems/parties/party.hpp"
#include "systems/progress/experience.hpp"
#include "systems/progress/vigour.hpp"
#include "systems/progress/vocations.hpp"
#include "systems/pvp/pvp.hpp"
#include "systems/sessions/premium.hpp"
#include "systems/time/daylight.hpp"
#include "systems/time/own_time.hpp"
#include "systems/trade/trades.hpp"

namespace tessera::native {
namespace {

static_assert(alike<v1::Conditions::Kind>(ConditionKind::muted) == v1::Conditions::MUTED);
static_assert(alike<v1::FightModes::Stance>(Stance::defensive) == v1::FightModes::DEFENSIVE);

class PanelWriter {
 public:
  PanelWriter(Describer& describer, const View& player)
      : describer_(describer), world_(describer.world), player_(player) {}

  Piece write(Panel panel) && {
    v1::Update update;
    switch (panel) {
      case Panel::daylight: fill(update.mutable_daylight()); break;
      case Panel::vitals: fill(update.mutable_vitals()); break;
      case Panel::stats: fill(update.mutable_stats()); break;
      case Panel::skills: fill(update.mutable_skills()); break;
      case Panel::conditions: fill(update.mutable_conditions()); break;
      case Panel::fight_modes: fill(update.mutable_fight_modes()); break;
      case Panel::pursuit: fill(update.mutable_pursuit()); break;
      case Panel::equipment: fill(update.mutable_equipment()); break;
      case Panel::party: fill(update.mutable_party()); break;
      case Panel::trade: fill(update.mutable_trade()); break;
      case Panel::shop: fill(update.mutable_shop()); break;
      case Panel::purse: fill(update.mutable_purse()); break;
      case Panel::windows: return {};
    }
    return piece_of(update, std::move(types_));
  }

 private:
  std::string name_with(Entity creature) const { return valid_text(world_[creature].get_or<Name>().text); }

  void fill(v1::Daylight* out) const {
    const auto sun = world_.root().get_or<Daylight>();
    put(out->mutable_light(), world_.root().get_or(Light{sun.level, sun.colour}));
  }

  void fill(v1::Vitals* out) const {
    const auto health = player_.get_or<Health>();
    const auto mana = player_.get_or<Mana>();
    out->set_health(health.now);
    out->set_health_max(health.max);
    out->set_mana(mana.now);
    out->set_mana_max(mana.max);
  }

  void fill(v1::Stats* out) const {
    out->set_level(player_.get_or<Level>().number.value);
    out->set_experience(experience_of(player_));
    out->set_level_percent(percent_for(out->experience()));
    out->set_capacity(std::int64_t{100} * player_.get_or<Capacity>().ounces);
    out->set_load(total_weight(world_, player_));
    out->set_soul(player_.get_or<Soul>().points.value);
    out->set_stamina_minutes(player_.get_or<Stamina>().minutes.value);
    out->set_base_speed(base_speed_of(player_, describer_.movement));
    if (const auto* fed = player_.get<Fed>())
      out->set_hungry_at_ms(ms_of(player_.get_or<OwnClock>().zero + fed->until));
    out->set_training_minutes(
        static_cast<std::uint32_t>(ms_of(player_.get_or<TrainingTime>().left) / 60'000));
    out->set_vocation(valid_text(is_promoted(player_) ? aptitudes_of(world_, player_).name
                                                      : player_.get_or<Vocation>().name));
    out->set_is_premium(player_.has<Premium>());
    if (out->is_premium()) out->set_premium_ends_at_ms(ms_of(player_.get_or<PremiumTime>().until));
  }

  void fill(v1::Skills* out) const {
    const std::array told{out->mutable_fist(),    out->mutable_club(),     out->mutable_sword(),
                          out->mutable_axe(),     out->mutable_distance(), out->mutable_shielding(),
                          out->mutable_fishing(), out->mutable_magic()};
    static_assert(std::tuple_size_v<decltype(told)> == all_skills.size());
    const auto skills = player_.get_or<Skills>();
    for (const Skill skill : all_skills) {
      v1::Skills::Skill* one = told.at(static_cast<std::size_t>(skill));
      one->set_level(skill_of(player_, skill));
      one->set_base_level(skills[skill].level);
      one->set_percent(percent_of(world_, player_, skill));
    }
    const auto put_odds = [](v1::Skills::Odds* to, const Odds& odds) {
      to->set_chance_percent(odds.chance.value);
      to->set_amount_percent(odds.percent.value);
    };
    const Bonus bonus = player_.get_or<Boosts>().sum;
    put_odds(out->mutable_critical(), bonus.critical);
    put_odds(out->mutable_life_leech(), bonus.life_leech);
    put_odds(out->mutable_mana_leech(), bonus.mana_leech);
  }

  void fill(v1::Conditions* out) const {
    const auto conditions = player_.get_or<Conditions>();
    for (int number = 0; number <= v1::Conditions::Kind_MAX; ++number) {
      const auto kind = alike<ConditionKind>(number);
      const auto shows_it = [&](const Affliction& one) {
        return one.what.kind == kind && has_icon(one.what);
      };
      if (std::ranges::any_of(conditions.all, shows_it) ||
          (kind == ConditionKind::magic_shield && player_.has<MagicShield>()) ||
          (kind == ConditionKind::invisible && player_.has<Invisible>()))
        out->add_kinds(alike<v1::Conditions::Kind>(kind));
    }
    out->set_is_sheltered(world_.at(player_.place().position).has<ProtectionZone>());
    out->set_is_in_fight(player_.has<InFight>());
    out->set_is_barred(player_.get_or<InFight>().bars_zones);
  }

  void fill(v1::FightModes* out) const {
    const auto modes = player_.get_or<FightModes>();
    out->set_stance(alike<v1::FightModes::Stance>(modes.stance));
    out->set_chases(modes.chases);
    out->set_is_secure(modes.is_secure);
  }

  void fill(v1::Pursuit* out) const {
    const auto quarry = player_.get_or<Quarry>();
    out->set_creature(id_of(quarry.creature));
    out->set_only_follows(!quarry.is_attacked);
  }

  void fill(v1::Equipment* out) {
    for (std::uint8_t slot = first_slot; slot <= last_slot; ++slot) {
      const View item = world_.slot(player_, slot);
      if (describer_.catalogue.shown(item).type == 0) continue;
      v1::Equipment::Worn* worn = out->add_worn();
      worn->set_slot(alike<v1::Slot>(slot));
      describer_.catalogue.describe(worn->mutable_item(), item, types_);
    }
  }

  void fill(v1::Party* out) const {
    const Party* party = party_of(world_, player_);
    if (party == nullptr) return;
    const auto put_member = [&](v1::Party::Member* to, Entity member) {
      to->set_id(id_of(member));
      to->set_name(name_with(member));
    };
    out->set_leader(id_of(party->leader));
    out->set_shares_experience(party->shares_experience);
    for (const Entity member : party->members) put_member(out->add_members(), member);
    if (party->leader != player_.handle()) return;
    for (const Entity guest : party->invited) put_member(out->add_invited(), guest);
  }

  void fill(v1::Trade::Side* out, const Trading& side) {
    out->set_has_accepted(side.has_accepted);
    if (!side.offer) return;
    for (const Entity item : things_offered(world_, side.offer)) {
      if (describer_.catalogue.shown(world_[item]).type != 0)
        describer_.catalogue.describe(out->add_items(), world_[item], types_);
    }
  }

  void fill(v1::Trade* out) {
    const auto* own = player_.get<Trading>();
    if (own == nullptr) return;
    out->set_partner(id_of(own->partner));
    out->set_partner_name(name_with(own->partner));
    fill(out->mutable_own(), *own);
    if (own->offer) fill(out->mutable_theirs(), world_[own->partner].get_or<Trading>());
  }

  void fill(v1::Shop* out) {
    const auto* shopping = player_.get<Shopping>();
    if (shopping == nullptr) return;
    // A script may open one with no keeper.
    out->set_keeper(id_of(shopping->keeper ? shopping->keeper : player_.handle()));
    out->set_keeper_name(name_with(shopping->keeper));
    for (const Offer& offer : shopping->offers) {
      const Blueprint ware = ware_of(world_.prefabs(), offer);
      v1::Shop::Offer* told = out->add_offers();
      describer_.catalogue.describe(told->mutable_sample(), world_.view(ware), types_);
      told->set_name(valid_text(name_of(world_.prefabs(), offer)));
      told->set_weight(world_.view(ware).get_or<Weight>().hundredths);
      if (offer.buy) told->set_buy_price(offer.buy->value);
      if (offer.sell) told->set_sell_price(offer.sell->value);
    }
  }

  void fill(v1::Purse* out) const {
    const auto* shopping = player_.get<Shopping>();
    if (shopping == nullptr) return;
    out->set_money(money_of(world_, player_) + balance_of(player_));
    std::multimap<PrefabId, Entity> carried;
    for (const Entity item : carried_by(world_, player_)) carried.emplace(world_[item].prefab(), item);
    for (const Offer& offer : shopping->offers) {
      std::int64_t count = 0;
      for (auto [next, end] = carried.equal_range(offer.item); offer.sell && next != end; ++next) {
        if (fits_offer(world_.prefabs(), world_[next->second], offer))
          count += count_of(world_[next->second]);
      }
      out->add_goods(count);
    }
  }

  Describer& describer_;
  const World& world_;
  View player_;
  TypeNumbers types_;
};

}  // namespace

Piece describe_panel(Describer& describer, const View& player, Panel panel) {
  return PanelWriter(describer, player).write(panel);
}

}  // namespace tessera::native
