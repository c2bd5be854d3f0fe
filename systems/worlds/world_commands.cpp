// `tessera world add`, `list`, `move`, `transfers` and `release`.
#include <thread>

#include "server/base/log.hpp"
#include "server/base/text.hpp"
#include "systems/accounts/command_line.hpp"
#include "systems/accounts/postgres/worlds.hpp"
#include "systems/worlds/transfers.hpp"

namespace tessera {
namespace {

template <Result<> (*run)(const Invocation&, postgres::Database&)>
Result<> with_database(const Invocation& invocation) {
  return invocation.load_settings().and_then(postgres::Database::of).and_then([&](const auto& database) {
    return run(invocation, *database);
  });
}

Result<> add_world(const Invocation& invocation, postgres::Database& database) {
  const std::string name = invocation.value("WORLD").value_or("");
  if (name.empty()) return fail("a world needs a name");
  const auto enrol = [&](postgres::Connection& connection) {
    return postgres::enrol_world(connection, name).map([](std::int64_t) {});
  };
  return postgres::check_world_name(name, "the world's name")
      .and_then([&] { return database.transact(enrol); })
      .map([&] { fmt::print("The world {} can be given characters.\n", name); });
}

Result<> list_worlds(const Invocation& invocation, postgres::Database& database) {
  const auto worlds = postgres::all_worlds(database);
  if (!worlds) return tl::unexpected(worlds.error());
  const auto places = postgres::whereabouts(database, std::nullopt);
  if (!places) return tl::unexpected(places.error());
  std::map<std::int64_t, std::size_t> counts;
  for (const auto& [id, place] : *places) ++counts[place.world.id];
  TextTable table{{"world", "state", "characters", "address", "game port"}};
  for (const postgres::SharedWorld& world : *worlds) {
    const char* state = world.is_online ? "online" : world.has_store ? "offline" : "no store";
    table.push_back({printable(world.name), state, std::to_string(counts[world.id]),
                     printable(world.notice.address),
                     world.notice.game_port != 0 ? std::to_string(world.notice.game_port) : ""});
  }
  return print_table(table, invocation);
}

Result<Duration> patience_of(const Invocation& invocation) {
  Faults faults;
  Reading reading(faults, {});
  const Reading::Inside option(reading, "--wait");
  const auto patience = reading.duration(Value::of_text(invocation.value("--wait").value_or("1m")), 0ms, 24h);
  if (!patience) return fail("{}", faults.all().front().message);
  return *patience;
}

Result<> move_character(const Invocation& invocation, postgres::Database& database) {
  const auto patience = patience_of(invocation);
  if (!patience) return tl::unexpected(patience.error());
  auto transfer = transfers::ask(database, invocation.value("CHARACTER").value_or(""),
                                 invocation.value("WORLD").value_or(""));
  if (!transfer) return tl::unexpected(transfer.error());
  const auto deadline = std::chrono::steady_clock::now() + *patience;
  while (transfer->stage < TransferStage::done && std::chrono::steady_clock::now() < deadline) {
    std::this_thread::sleep_for(50ms);
    // It goes on through an outage of the database.
    if (auto latest = transfers::find(database, transfer->id)) transfer = std::move(latest);
  }
  const auto& [id, stage, character, name, from, to, reason, asked] = *transfer;
  if (stage == TransferStage::refused) return fail("{} stays on {}. {}", name, from, reason);
  if (stage != TransferStage::done) {
    return fail(
        "the transfer of {} waits for the world {}, and goes on by itself. `tessera world transfers` shows"
        " how far it is.",
        name, stage == TransferStage::sent ? to : from);
  }
  fmt::print("Moved {} from {} to {}.\n", name, from, to);
  return {};
}

Result<> list_transfers(const Invocation& invocation, postgres::Database& database) {
  const auto all = transfers::all(database);
  if (!all) return tl::unexpected(all.error());
  TextTable table{{"asked", "character", "from", "to", "stage", "reason"}};
  for (const Transfer& transfer : *all) {
    table.push_back({to_the_minute(transfer.asked), printable(transfer.name), printable(transfer.from),
                     printable(transfer.to), write_value(transfer.stage).text, printable(transfer.reason)});
  }
  return print_table(table, invocation);
}

Result<> release_world(const Invocation& invocation, postgres::Database& database) {
  const auto world = postgres::world_named(database, invocation.value("WORLD").value_or(""));
  if (!world) return tl::unexpected(world.error());
  if (world->is_online) return fail("the world {} is online, so its store is not lost", world->name);
  if (!invocation.has("--yes")) {
    return fail(
        "the store of {} could never be served again, and its characters would lose what they have there. To "
        "go on, add "
        "--yes",
        world->name);
  }
  return database.run("UPDATE worlds SET store = NULL WHERE id = $1", {world->id})
      .map([&](const postgres::Rows&) {
        fmt::print("The next new store that is served as {} becomes its store.\n", world->name);
      });
}

Option csv_flag() { return {"--csv", "As CSV", Option::Kind::flag}; }

}  // namespace

TESSERA_SUBCOMMAND(world, .name = "world", .help = "Manage the worlds that share a database");

TESSERA_SUBCOMMAND(world_add, .name = "world add",
                   .help = "Make a world known before its first boot, so that it can be given characters",
                   .options = {{"WORLD", "What its worlds.name will be", Option::Kind::required}},
                   .run = with_database<add_world>);

TESSERA_SUBCOMMAND(world_list, .name = "world list", .help = "List the worlds, and whether each is online",
                   .options = {csv_flag()}, .run = with_database<list_worlds>);

TESSERA_SUBCOMMAND(world_move, .name = "world move", .help = "Move an offline character to another world",
                   .options = {{"CHARACTER", "The character's name", Option::Kind::required},
                               {"WORLD", "The name of its new world", Option::Kind::required},
                               {.name = "--wait",
                                .help = "How long to wait for the outcome (default: 1m)",
                                .placeholder = "TIME"}},
                   .run = with_database<move_character>);

TESSERA_SUBCOMMAND(world_transfers, .name = "world transfers", .help = "List the transfers, the newest first",
                   .options = {csv_flag()}, .run = with_database<list_transfers>);

TESSERA_SUBCOMMAND(world_release, .name = "world release",
                   .help = "Let a world whose store is lost have a new one",
                   .options = {{"WORLD", "The world's name", Option::Kind::required},
                               {"--yes", "Do it, although it cannot be undone", Option::Kind::flag}},
                   .run = with_database<release_world>);

}  // namespace tessera
