#include "systems/admin/calls.hpp"

#include "server/prelude.hpp"

namespace tessera::admin {

const Value& Call::raw(std::string_view name) const {
  static const Value none;
  const Value* given = asked_.arguments.find(name);
  return given != nullptr ? *given : none;
}

Position Call::position(std::string_view name) {
  const auto at = get<Position>(name);
  if (!at.is_valid()) faults_.error({}, 0, fmt::format("{} is off the map.", at));
  return at;
}

std::vector<Position> Call::positions(std::string_view name, std::size_t most) {
  if (raw(name).items.size() > most) {
    faults_.error({}, 0, fmt::format("That is over the limit of {} {} at once.", most, name));
    return {};
  }
  auto all = get<std::vector<Position>>(name);
  if (const auto wrong = std::ranges::find_if_not(all, &Position::is_valid); wrong != all.end())
    faults_.error({}, 0, fmt::format("{} is off the map.", *wrong));
  return all;
}

Result<> Call::check() const { return faults_.all().empty() ? allow : refuse(faults_.all().front().message); }

Value object(std::initializer_list<std::pair<std::string_view, Value>> items) {
  Value map = Value::map();
  for (const auto& [key, item] : items) map.items.emplace_back(item).key = key;
  return map;
}

namespace {

// It comes round again with an actor, so that the journal has one.
Outcome introduce(AdminCall asked, Transaction& transaction) {
  asked.actor = transaction.world().find(Administrator{asked.caller});
  Commands commands;
  if (!asked.actor) {
    asked.actor = transaction.context().new_entity();
    commands.append(Spawn{entity(Administrator{asked.caller}), parked, asked.actor});
  }
  commands.append(Emit{std::move(asked)});
  return transaction.run(std::move(commands));
}

void carry_out(const Calls& calls, const AdminCall& asked, Transaction& transaction) {
  Call call(asked, transaction.world().prefabs());
  Result<Value> result;
  const Result<> done = transaction.attempt([&]() -> Result<> {
    result = calls.all().at(asked.name)(call, transaction);
    return call.check().and_then([&] { return result.map([](const Value&) {}); });
  });
  if (!done) return asked.reply->give(Answer(tl::unexpected(Refusal{call.status(), done.error().message})));
  if (!call.is_deferred()) asked.reply->give(std::move(result));
}

}  // namespace
}  // namespace tessera::admin

TESSERA_SYSTEM(admin_calls) {
  using namespace admin;
  const auto act = [&calls = system.service<Calls>()](const tessera::Call& heard, Transaction& transaction) {
    const auto& asked = heard.event.as<AdminCall>();
    if (!calls.all().contains(asked.name)) {
      asked.reply->give(Answer(tl::unexpected(Refusal{404, "There is no such call."})));
      return Outcome();
    }
    if (!asked.actor) return introduce(asked, transaction);
    carry_out(calls, asked, transaction);
    return Outcome();
  };
  system.add({.event = &type_of<AdminCall>(), .act = act});
}
