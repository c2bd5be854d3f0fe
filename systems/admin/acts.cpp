// The calls with which an operator runs the world.
#include "server/base/calendar.hpp"
#include "server/prelude.hpp"
#include "server/store/when_saved.hpp"
#include "systems/admin/calls.hpp"
#include "systems/admin/opening.hpp"
#include "systems/admin/strictness.hpp"
#include "systems/admin/words.hpp"
#include "systems/creatures/creature.hpp"
#include "systems/sessions/membership.hpp"

namespace tessera::admin {
namespace {

struct ActSaved {
  static constexpr Traits traits{.saved = false, .sealed = true};
  Value answer;
  std::shared_ptr<Reply> reply;
};
TESSERA_EVENT(ActSaved)

// Its answer waits until no crash can take the act back.
Calls::Handler durably(Calls::Handler handler) {
  return [handler = std::move(handler)](Call& call, Transaction& transaction) {
    return handler(call, transaction).and_then([&](const Value& answer) {
      return transaction.run(Emit{WhenSaved{ActSaved{answer, call.answer_later()}}}).map([] {
        return Value();
      });
    });
  };
}

Result<Value> list_players(Call&, Transaction& transaction) {
  const World& world = transaction.world();
  std::vector<Entity> players = players_online(world);
  std::ranges::sort(players, {},
                    [&](Entity player) { return lower_case(world[player].get_or<Name>().text); });
  Value list = Value::list();
  for (const Entity handle : players) {
    const View player = world[handle];
    list.push(object({{"name", write_value(player.get_or<Name>().text)},
                      {"level", write_value(player.get_or<Level>().number)},
                      {"vocation", write_value(player.get_or<Vocation>().name)},
                      {"group", write_value(player.get_or(Staff{Group::player}).group)},
                      {"position", write_value(player.place().position)},
                      {"address", write_value(player.get_or<SignedIn>().address)}}));
  }
  return list;
}

Result<Value> kick(Call& call, Transaction& transaction) {
  const std::string name = call.line("name", true), reason = call.line("reason");
  const View player = player_named(transaction.world(), name);
  if (!player) return call.not_found(fmt::format("Nobody called {} is online.", name));
  return act(transaction, expel(std::array{player.handle()}, with_reason("You have been kicked.", reason)),
             with_reason(fmt::format("Kicked {}.", player.get_or<Name>().text), reason));
}

Result<Value> broadcast(Call& call, Transaction& transaction) {
  const std::string text = call.line("text", true);
  return act(transaction, tell_everybody(transaction.world(), text), "Broadcast: " + text);
}

Result<Value> close_world(Call& call, Transaction& transaction) {
  const CloseWorld order{call.asked().actor, call.line("reason"), call.get_or("kick", false)};
  return act(transaction, Request{order},
             with_reason(order.kicks ? "Closed the world, and put its players out." : "Closed the world.",
                         order.reason));
}

Result<Value> open_world(Call& call, Transaction& transaction) {
  return act(transaction, Request{OpenWorld{call.asked().actor}}, "Opened the world.");
}

Result<Value> shut_down(Call& call, Transaction& transaction) {
  const Entity actor = call.asked().actor;
  if (call.get_or("cancel", false))
    return act(transaction, Request{CancelShutdown{actor}}, "Called the shutdown off.");
  ShutDown order{actor, call.get_or("in", ShutDown().after), call.line("reason")};
  // The answer must leave before the ports close.
  order.after = std::max(order.after.value, Duration(1s));
  const std::string when = format_time(transaction.context().now + order.after.value);
  return act(transaction, Request{order},
             with_reason(fmt::format("The server shuts down at {}.", when), order.reason));
}

}  // namespace
}  // namespace tessera::admin

TESSERA_SYSTEM(admin_acts) {
  auto& calls = system.service<admin::Calls>();
  calls.add_reading("players", admin::list_players);
  calls.add("kick", admin::taking({"name", "reason"}, admin::durably(admin::kick)));
  calls.add("broadcast", admin::taking({"text"}, admin::durably(admin::broadcast)));
  calls.add("close", admin::taking({"reason", "kick"}, admin::durably(admin::close_world)));
  calls.add("open", admin::taking({}, admin::durably(admin::open_world)));
  calls.add("shutdown", admin::taking({"in", "reason", "cancel"}, admin::shut_down));
  system.observe<admin::ActSaved>(
      [](const admin::ActSaved& saved, const Sight&) { saved.reply->give(admin::Answer(saved.answer)); });
}
