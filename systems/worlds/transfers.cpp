#include "systems/worlds/transfers.hpp"

#include "server/base/text.hpp"
#include "systems/accounts/names.hpp"
#include "systems/accounts/postgres/worlds.hpp"

namespace tessera::transfers {
namespace {

constexpr std::string_view still_open = "stage NOT IN ('done', 'refused')";

Result<std::vector<Transfer>> select_transfers(postgres::Database& database, std::string_view ending,
                                               const postgres::Parameters& parameters = {}) {
  const auto rows = database.run(
      fmt::format(
          "SELECT t.id, stage, c.id, c.name, source.name, target.name, reason,"
          " (extract(epoch FROM asked_at) * 1000)::bigint"
          " FROM transfers t JOIN characters c ON c.id = character_id"
          " JOIN worlds source ON source.id = from_world JOIN worlds target ON target.id = to_world {}",
          ending),
      parameters);
  if (!rows) return tl::unexpected(rows.error());
  std::vector<Transfer> found;
  for (const postgres::Row& row : *rows) {
    Transfer transfer{row.text(0), {},          row.integer(2), row.text(3),
                      row.text(4), row.text(5), row.text(6),    row.time(7)};
    Faults faults;
    Reading reading(faults, {});
    read_value(Value::of_text(row.text(1)), transfer.stage, reading);
    if (faults.error_count() > 0) return fail("a transfer has the unknown stage {}", in_quotes(row.text(1)));
    found.push_back(std::move(transfer));
  }
  return found;
}

TransferStage stage_after(TransferStage stage, bool has_said_no) {
  switch (stage) {
    case TransferStage::asked: return has_said_no ? TransferStage::refused : TransferStage::sent;
    case TransferStage::sent: return has_said_no ? TransferStage::declined : TransferStage::arrived;
    case TransferStage::arrived: return TransferStage::done;
    default: return TransferStage::refused;
  }
}

// The character's row is locked, so its world cannot change between the reading and the insertion.
Result<> open_transfer(postgres::Connection& connection, const std::string& name,
                       const postgres::SharedWorld& to, std::string& id) {
  const auto character = connection.run(
      "SELECT id, name, world_id FROM characters WHERE name_key = $1 FOR UPDATE", {lower_case(name)});
  if (!character) return tl::unexpected(character.error());
  if (character->empty()) return fail("there is no character {}", in_quotes(name));
  const postgres::Row& row = character->front();

  const auto open = connection.run(
      fmt::format("SELECT id, to_world FROM transfers WHERE character_id = $1 AND {}", still_open),
      {row.integer(0)});
  if (!open) return tl::unexpected(open.error());
  if (!open->empty()) {
    id = open->front().text(0);
    if (open->front().integer(1) == to.id) return {};
    return fail("{} is being moved to another world already. `tessera world transfers` shows how far it is.",
                row.text(1));
  }
  if (row.integer(2) == to.id) return fail("{} is on {} already", row.text(1), to.name);

  // Nobody can play a character while it waits for a world.
  const auto offline =
      connection.run("SELECT name FROM worlds WHERE id IN ($1, $2) AND (online_until > now()) IS NOT TRUE",
                     {row.integer(2), to.id});
  if (!offline) return tl::unexpected(offline.error());
  if (!offline->empty())
    return fail("the world {} is offline, and a transfer needs both worlds", offline->front().text(0));
  return connection
      .run(
          "INSERT INTO transfers (character_id, from_world, to_world, stage) VALUES ($1, $2, $3, 'asked')"
          " RETURNING id",
          {row.integer(0), row.integer(2), to.id})
      .map([&](const postgres::Rows& rows) { id = rows.at(0).text(0); });
}

}  // namespace

Result<Transfer> ask(postgres::Database& database, std::string_view character, std::string_view world) {
  const auto name = parse_character_name(character);
  if (!name) return tl::unexpected(name.error());
  const auto to = postgres::world_named(database, world);
  if (!to) return tl::unexpected(to.error());
  std::string id;
  return database
      .transact([&](postgres::Connection& connection) { return open_transfer(connection, *name, *to, id); })
      .and_then([&] { return find(database, id); });
}

Result<Transfer> find(postgres::Database& database, std::string_view id) {
  return select_transfers(database, "WHERE t.id = $1", {id})
      .and_then([](const std::vector<Transfer>& found) -> Result<Transfer> {
        if (found.empty()) return fail("the transfer is no longer in the database");
        return found.front();
      });
}

Result<std::vector<Transfer>> all(postgres::Database& database) {
  return select_transfers(database, "ORDER BY asked_at DESC");
}

// At random, so that some which are stuck cannot hold up the others.
Result<std::vector<Transfer>> due_at(postgres::Database& database, std::string_view world) {
  return select_transfers(
      database,
      fmt::format("WHERE {} AND $1 = CASE stage WHEN 'sent' THEN target.name_key ELSE source.name_key END"
                  " ORDER BY random() LIMIT 8",
                  still_open),
      {lower_case(world)});
}

Result<std::vector<Transfer>> past_turns_at(postgres::Database& database, std::string_view world) {
  const std::string key = lower_case(world);
  auto past = select_transfers(
      database,
      "WHERE (target.name_key = $1 AND c.world_id = to_world AND stage IN ('arrived', 'done'))"
      " OR (source.name_key = $1 AND c.world_id <> from_world AND stage = 'done')"
      " OR (source.name_key = $1 AND stage = 'refused' AND parcel IS NOT NULL) ORDER BY asked_at DESC",
      {key});
  if (!past) return past;
  for (Transfer& turn : *past) {
    turn.stage = turn.stage == TransferStage::refused ? TransferStage::declined
                 : lower_case(turn.to) == key         ? TransferStage::sent
                                                      : TransferStage::arrived;
  }
  return past;
}

Result<bool> is_older(postgres::Database& database, std::string_view id, const Transfer& than) {
  return database
      .run("SELECT 1 FROM transfers a, transfers b WHERE a.id = $1 AND b.id = $2 AND a.asked_at < b.asked_at",
           {id, than.id})
      .map([](const postgres::Rows& rows) { return !rows.empty(); });
}

Result<std::string> parcel_of(postgres::Database& database, const Transfer& transfer) {
  return database.run("SELECT parcel FROM transfers WHERE id = $1", {transfer.id})
      .map([](const postgres::Rows& rows) { return rows.empty() ? "" : rows.front().text(0); });
}

// One statement, so that the character changes worlds at the moment that it has arrived.
Result<> advance(postgres::Database& database, const Transfer& transfer, std::string_view refusal,
                 std::string_view parcel) {
  const TransferStage next = stage_after(transfer.stage, !refusal.empty());
  return database
      .run(
          "WITH moved AS (UPDATE transfers SET stage = $3, reason = coalesce(reason, nullif($4, '')),"
          " parcel = coalesce(parcel, nullif($5, '')) WHERE id = $1 AND stage = $2"
          " RETURNING character_id, to_world, stage)"
          " UPDATE characters SET world_id = to_world, start_x = NULL, start_y = NULL, start_z = NULL"
          " FROM moved WHERE id = character_id AND stage = 'arrived'",
          {transfer.id, write_value(transfer.stage).text, write_value(next).text, refusal, parcel})
      .map(postgres::no_rows);
}

}  // namespace tessera::transfers
