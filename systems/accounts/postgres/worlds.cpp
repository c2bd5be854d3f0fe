#include "systems/accounts/postgres/worlds.hpp"

#include <algorithm>

#include "server/base/text.hpp"
#include "systems/accounts/names.hpp"
#include "systems/accounts/worlds_settings.hpp"

namespace tessera::postgres {
namespace {

constexpr std::string_view world_columns =
    "w.id, w.name, coalesce(title, w.name), address, game_port, old_game_port, store IS NOT NULL,"
    " online_until > now()";

SharedWorld world_in(const Row& row) {
  const auto port = [&](std::size_t column) { return static_cast<std::uint16_t>(row.integer(column)); };
  return {
      row.integer(0), row.text(1), {row.text(2), row.text(3), port(4), port(5)}, row.truth(6), row.truth(7)};
}

}  // namespace

Result<> check_world_name(std::string_view name, std::string_view source) {
  constexpr std::size_t length_max = 63;
  const auto is_plain = [](char letter) {
    return (letter >= 'a' && letter <= 'z') || (letter >= '0' && letter <= '9') || letter == '-' ||
           letter == '_';
  };
  if (name.size() <= length_max && std::ranges::all_of(lower_case(name), is_plain)) return {};
  return fail("{} is {}. It may have up to {} letters of ASCII, digits, - and _", source, in_quotes(name),
              length_max);
}

Result<std::string> name_of_world(const Settings& settings) {
  const std::string& name = settings.get<WorldsSettings>().name;
  return check_world_name(name, "worlds.name").map([&] { return name; });
}

Result<std::int64_t> enrol_world(Connection& connection, std::string_view name) {
  const std::string key = lower_case(name);
  return connection
      .run("INSERT INTO worlds (name, name_key) VALUES ($1, $2) ON CONFLICT DO NOTHING", {name, key})
      .and_then(
          [&](const Rows&) { return connection.run("SELECT id FROM worlds WHERE name_key = $1", {key}); })
      .map(first_integer);
}

tl::unexpected<Error> foreign_store(std::string_view world) {
  return fail(
      "the database does not know this store as the world \"{}\". Is worlds.database the one that it was run"
      " with?",
      world);
}

Result<> check_seal(Database& database, std::string_view world, std::string_view seal) {
  const auto found =
      database.run("SELECT 1 FROM worlds WHERE name_key = $1 AND store = $2", {lower_case(world), seal});
  if (found && found->empty()) return foreign_store(world);
  return found.map(no_rows);
}

Result<bool> announce_world(Database& database, std::string_view world, std::string_view seal,
                            const WorldNotice& notice, Duration lasts) {
  return database
      .run(
          "UPDATE worlds SET title = $3, address = $4, game_port = $5, old_game_port = $6,"
          " online_until = now() + $7 * interval '1 ms' WHERE name_key = $1 AND store = $2 RETURNING id",
          {lower_case(world), seal, notice.title, notice.address, std::int64_t{notice.game_port},
           std::int64_t{notice.old_game_port}, lasts.count()})
      .map([](const Rows& rows) { return !rows.empty(); });
}

Result<std::vector<SharedWorld>> all_worlds(Database& database) {
  return database.run(fmt::format("SELECT {} FROM worlds w ORDER BY name_key", world_columns))
      .map([](const Rows& rows) {
        std::vector<SharedWorld> all;
        std::ranges::transform(rows, std::back_inserter(all), world_in);
        return all;
      });
}

Result<SharedWorld> world_named(Database& database, std::string_view name) {
  const auto all = all_worlds(database);
  if (!all) return tl::unexpected(all.error());
  for (const SharedWorld& world : *all) {
    if (lower_case(world.name) == lower_case(name)) return world;
  }
  return fail("there is no world {}. `tessera world list` shows them.", in_quotes(name));
}

Result<std::map<std::int64_t, Whereabouts>> whereabouts(Database& database,
                                                        std::optional<std::int64_t> account) {
  const std::string sql =
      fmt::format("SELECT {}, c.id, c.name, {} FROM characters c JOIN worlds w ON w.id = c.world_id {}",
                  world_columns, is_moving_sql, account ? "WHERE account_id = $1" : "");
  return database.run(sql, account ? Parameters{*account} : Parameters()).map([](const Rows& rows) {
    std::map<std::int64_t, Whereabouts> all;
    for (const Row& row : rows) all[row.integer(8)] = {row.text(9), world_in(row), row.truth(10)};
    return all;
  });
}

}  // namespace tessera::postgres
