// What players do to other creatures: fighting, following and trading.
#include "server/content/prefab_files.hpp"
#include "systems/combat/targeting.hpp"
#include "systems/items/item.hpp"
#include "systems/net/screens.hpp"
#include "tools/scenarios/hand.hpp"

namespace tessera::scenarios {
namespace {

namespace client = classic::client;
using classic::server::ShopOffer;

constexpr int amount_max = 100;

// Null if there is nothing to do. A player who is not logged in is the step's fault.
Player* acting_player(Step& step) {
  const std::size_t actor = step.actor();
  if (!step.can_act()) return nullptr;
  Player& player = step.game().players.at(actor);
  if (player.is_connected()) return &player;
  step.reading.error(step.written, fmt::format("{} is not logged in.", player.character.name));
  return nullptr;
}

template <class Message>
Result<> pursue(Step& step, const Value& whom) {
  const Entity creature = step.creature(whom);
  if (acting_player(step) == nullptr) return {};
  Hand hand(step, step.actor());
  return hand.id_of(creature).and_then([&](std::uint32_t id) { return hand.act(Message{id, id}); });
}

Result<> stop(Step& step, const Value& name) {
  const std::size_t index = name.is_null() ? step.actor() : step.player(name);
  return step.can_act() ? step.game().act(step.game().players.at(index), client::Cancel{}) : Result<>();
}

Result<> choose_modes(Step& step, const Value& wanted) {
  Player* player = acting_player(step);
  auto modes = player != nullptr ? step.game().character_of(*player).get_or<FightModes>() : FightModes();
  read_value(wanted, modes, step.reading);
  if (!step.can_act() || player == nullptr) return {};
  const auto stance = static_cast<std::uint8_t>(static_cast<int>(modes.stance) + 1);
  return step.game().act(*player, client::FightModes{stance, modes.chases, modes.is_secure});
}

// `rope`, `3 rope` or `{prefab: vial, liquid: water}`, which `deal` makes a message of.
Result<> trade(Step& step, const Value& what, std::int64_t ShopOffer::*price,
               const std::function<classic::ClientMessage(const ShopOffer&, std::uint8_t)>& deal) {
  const Pattern wanted = step.pattern(what);
  if (wanted.count && (*wanted.count < 1 || *wanted.count > amount_max))
    step.reading.wrong(what, fmt::format("not from 1 to {} of them, as a client can ask for.", amount_max));
  if (!wanted.prefab && what.is_map()) step.reading.wrong(what, "no prefab.");
  Player* player = acting_player(step);
  if (player == nullptr) return {};
  const auto& shop = player->seat->model().told().shop;
  if (!shop) return fail("{} has no shop window open.", player->character.name);

  const Blueprint sample = what.is_map() ? read_blueprint(what, step.reading) : entity(wanted.prefab);
  const View item = step.world().view(sample);
  const classic::Item shown = step.game().item(item);
  const auto is_it = [&](const ShopOffer& offer) {
    return offer.item_id == shown.id && (!item.has<Vessel>() || offer.fluid == shown.count);
  };
  auto offer = std::ranges::find_if(shop->offers, [&](auto& one) { return is_it(one) && one.*price > 0; });
  if (offer == shop->offers.end()) offer = std::ranges::find_if(shop->offers, is_it);
  if (offer == shop->offers.end()) return fail("the shop does not list {}.", show(what));
  return step.game().act(*player, deal(*offer, static_cast<std::uint8_t>(wanted.count.value_or(1))));
}

Result<> buy(Step& step, const Value& what) {
  const bool ignores_capacity = flag(step, "ignore_capacity"), in_backpacks = flag(step, "in_backpacks");
  return trade(step, what, &ShopOffer::buy_price, [&](const ShopOffer& offer, std::uint8_t amount) {
    return client::ShopBuy{offer.item_id, offer.fluid, amount, ignores_capacity, in_backpacks};
  });
}

Result<> sell(Step& step, const Value& what) {
  const bool ignores_equipped = flag(step, "ignore_equipped");
  return trade(step, what, &ShopOffer::sell_price, [&](const ShopOffer& offer, std::uint8_t amount) {
    return client::ShopSell{offer.item_id, offer.fluid, amount, ignores_equipped};
  });
}

}  // namespace

std::vector<Verb> creature_verbs() {
  return {{"attack", {"by"}, pursue<client::Attack>},
          {"follow", {"by"}, pursue<client::Follow>},
          {"stop", {"by"}, stop},
          {"modes", {"by"}, choose_modes},
          {"buy", {"ignore_capacity", "in_backpacks", "by"}, buy},
          {"sell", {"ignore_equipped", "by"}, sell}};
}

}  // namespace tessera::scenarios
