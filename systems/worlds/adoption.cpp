// `tessera world adopt`: a world that has run alone becomes the first of a database. Its accounts are copied
// with their numbers, by which its store knows them.
#include "server/base/text.hpp"
#include "server/content/core_settings.hpp"
#include "server/store/lock.hpp"
#include "systems/accounts/command_line.hpp"
#include "systems/accounts/postgres/seal.hpp"
#include "systems/accounts/worlds_settings.hpp"

namespace tessera {
namespace {

struct AdoptedTable {
  std::string_view name;
  std::string_view columns;  // as both databases call them
};

constexpr std::array<AdoptedTable, 5> adopted_tables{
    {{"accounts", "id, name, name_key, password_hash, password_serial, premium_until"},
     {"characters", "id, account_id, name, name_key, group_name, start_x, start_y, start_z, sex"},
     {"premium_changes", "id, account_id, days, given_at, given_by, token"},
     {"bans",
      "id, account_id, network, first_key, last_key, ends_at, reason, given_at, given_by, by_god, lifted_at,"
      " lifted_by"},
     {"session_keys", "digest, account_id, password_serial, renewed_at"}}};

Result<> copy_rows(sqlite::Database& from, postgres::Connection& to, const AdoptedTable& table,
                   std::int64_t world) {
  const bool has_world = table.name == "characters";
  const std::size_t width = split(table.columns, ',').size();
  std::vector<std::string> places;
  while (places.size() < width + (has_world ? 1 : 0)) places.push_back(fmt::format("${}", places.size() + 1));
  const std::string insert = fmt::format("INSERT INTO {} ({}{}) VALUES ({})", table.name, table.columns,
                                         has_world ? ", world_id" : "", join(places, ", "));
  return from.walk(fmt::format("SELECT {} FROM {}", table.columns, table.name), {},
                   [&](const sqlite::Row& row) {
                     std::vector<std::string> texts(width);
                     postgres::Parameters values;
                     for (int column = 0; std::string & text : texts) {
                       text = row.text(column);
                       values.push_back(row.is_null(column++) ? postgres::Parameter() : text);
                     }
                     if (has_world) values.emplace_back(world);
                     return to.run(insert, values).map(postgres::no_rows);
                   });
}

// No number is given twice, even that of a row that has been deleted.
Result<> continue_numbers(sqlite::Database& from, postgres::Connection& to, std::string_view table) {
  const auto last = from.integer("SELECT seq FROM sqlite_sequence WHERE name = ?", {table});
  if (!last || *last == 0) return last.map([](std::int64_t) {});
  return to.run("SELECT setval(pg_get_serial_sequence($1, 'id'), $2)", {table, *last}).map(postgres::no_rows);
}

Result<> copy_accounts(sqlite::Database& from, postgres::Connection& to, std::int64_t world) {
  const auto taken = to.run_script("LOCK TABLE accounts, bans").and_then([&] {
    return to.run("SELECT 1 FROM accounts UNION ALL SELECT 1 FROM bans LIMIT 1");
  });
  if (!taken) return tl::unexpected(taken.error());
  if (!taken->empty())
    return fail("the database has accounts or bans already. Only its first world can bring its own");
  for (const AdoptedTable& table : adopted_tables) {
    auto copied =
        copy_rows(from, to, table, world).and_then([&] { return continue_numbers(from, to, table.name); });
    if (!copied) return copied;
  }
  return {};
}

Result<> adopt_world(const Invocation&, const Settings& settings) {
  const std::string& file = settings.get<ServerSettings>().store;
  Settings alone = settings;
  Faults faults;
  alone.apply(parse_assignment("worlds.database=", "adopt").value().sections, "adopt", faults);
  if (!account_store_exists(alone)) return fail("{}: there is no such store", file);
  const auto lock = store::Lock::take(file);
  if (!lock) return tl::unexpected(lock.error());

  bool has_copied = false;
  const auto copy = [&](sqlite::Database& from, postgres::Connection& to, std::int64_t world) {
    has_copied = true;
    // Opening them brings their tables up to date.
    return open_existing_account_store(alone).and_then(
        [&](const auto&) { return copy_accounts(from, to, world); });
  };
  return postgres::seal_store(settings, copy).map([&](const std::string&) {
    fmt::print("{} is the world {}{}, and its accounts are in PostgreSQL.\n", file,
               settings.get<WorldsSettings>().name, has_copied ? " now" : " already");
  });
}

}  // namespace

TESSERA_SUBCOMMAND(world_adopt, .name = "world adopt",
                   .help = "Bring the accounts of a stopped world's store to an empty database",
                   .options = {store_option()}, .run = with_settings<adopt_world>);

}  // namespace tessera
