#include "systems/admin/calls.hpp"

#include "server/prelude.hpp"

namespace tessera::admin {

const Value& Arguments::raw(std::string_view name) const {
  static const Value none;
  const Value* given = given_.find(name);
  return given != nullptr ? *given : none;
}

std::string Arguments::line(std::string_view name, bool is_needed) {
  std::string text(trim(get_or<std::string>(name, {})));
  if (is_needed && text.empty()) faults_.error({}, 0, fmt::format("{} is missing.", name));
  if (character_count(text) > line_characters_max)
    faults_.error({}, 0, fmt::format("{} is over {} characters.", name, line_characters_max));
  if (printable(text) != text) faults_.error({}, 0, fmt::format("{} must be one line of text.", name));
  return text;
}

Position Arguments::position(std::string_view name) {
  const auto at = get<Position>(name);
  if (!at.is_valid()) faults_.error({}, 0, fmt::format("{} is off the map.", at));
  return at;
}

std::vector<Position> Arguments::positions(std::string_view name, std::size_t most) {
  if (raw(name).items.size() > most) {
    faults_.error({}, 0, fmt::format("That is over the limit of {} {} at once.", most, name));
    return {};
  }
  auto all = get<std::vector<Position>>(name);
  if (const auto wrong = std::ranges::find_if_not(all, &Position::is_valid); wrong != all.end())
    faults_.error({}, 0, fmt::format("{} is off the map.", *wrong));
  return all;
}

Result<> Arguments::check() const {
  return faults_.all().empty() ? allow : refuse(faults_.all().front().message);
}

Result<Value> Call::again_soon(Transaction& transaction) {
  is_deferred_ = true;
  return transaction.run(Schedule{{}, 20ms, asked_}).map([] { return Value(); });
}

Value done(const std::string& what) { return object({{"done", write_value(what)}}); }

Result<Value> act(Transaction& transaction, Commands commands, const std::string& what) {
  commands.append(Send{Administered{what}});
  return transaction.run(std::move(commands)).map([&] { return done(what); });
}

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
  Call call(asked, transaction.context());
  Result<Value> result;
  const Result<> whole = transaction.attempt([&]() -> Result<> {
    result = calls.all().at(asked.name).handler(call, transaction);
    return call.check().and_then([&] { return result.map([](const Value&) {}); });
  });
  if (!whole) return asked.reply->give(Answer(tl::unexpected(Refusal{call.status(), whole.error().message})));
  if (!call.is_deferred()) asked.reply->give(std::move(result));
}

}  // namespace
}  // namespace tessera::admin

TESSERA_SYSTEM(admin_calls) {
  using namespace admin;
  auto& calls = system.service<Calls>();
  calls.add_report("calls", [&calls](Arguments&) {
    Value names = Value::list();
    for (const auto& [name, entry] : calls.all()) names.push(write_value(name));
    return names;
  });

  const auto take = [&calls](const tessera::Call& heard, Transaction& transaction) {
    const auto& asked = heard.event.as<AdminCall>();
    if (!calls.all().contains(asked.name) || !calls.all().at(asked.name).handler) {
      asked.reply->give(Answer(tl::unexpected(Refusal{404, "There is no such call."})));
      return Outcome();
    }
    if (!asked.actor) return introduce(asked, transaction);
    carry_out(calls, asked, transaction);
    return Outcome();
  };
  system.add({.event = &type_of<AdminCall>(), .act = take});

  system.on<ActEnded>([](const ActEnded& ended, const Context&) {
    ended.reply->give(ended.outcome.map(done));
    return ended.outcome ? Commands{Send{Administered{*ended.outcome}}} : Commands();
  });
  system.observe<Administered>([](const Administered& deed, const Sight& sight) {
    log::info("admin {}: {}", sight.world[sight.actor].get_or<Administrator>().name, deed.what);
  });
}
