// The worlds that share a database: which there are, where players reach each, and whose characters are
// where.
#pragma once

#include <map>

#include "systems/accounts/postgres/database.hpp"

namespace tessera::postgres {

// In SQL, of the character `c`: a transfer has it, so it can play nowhere.
inline constexpr std::string_view is_moving_sql =
    "EXISTS (SELECT 1 FROM transfers t WHERE t.character_id = c.id AND stage IN ('asked', 'sent', "
    "'declined'))";

// What a world says of itself.
struct WorldNotice {
  std::string title;    // for lists of characters
  std::string address;  // without one, that at which the client reached the gateway
  std::uint16_t game_port = 0;
  std::uint16_t old_game_port = 0;
};

struct SharedWorld {
  std::int64_t id = 0;
  std::string name;
  WorldNotice notice;
  bool has_store = false;
  bool is_online = false;
};

struct Whereabouts {
  std::string character;
  SharedWorld world;
  bool is_moving = false;
};

// `source` is where the name comes from.
Result<> check_world_name(std::string_view name, std::string_view source);
// The setting worlds.name, which may be empty.
Result<std::string> name_of_world(const Settings& settings);

// Its id. It is added if it is not there.
Result<std::int64_t> enrol_world(Connection& connection, std::string_view name);

// Fails unless the world of that name has the store with that seal.
Result<> check_seal(Database& database, std::string_view world, std::string_view seal);
tl::unexpected<Error> foreign_store(std::string_view world);

// The world counts as online for that long. False, if the seal is not that world's.
Result<bool> announce_world(Database& database, std::string_view world, std::string_view seal,
                            const WorldNotice& notice, Duration lasts);

// By name.
Result<std::vector<SharedWorld>> all_worlds(Database& database);
// It is an error if there is none of that name.
Result<SharedWorld> world_named(Database& database, std::string_view name);

// By their ids, the characters of that account, or else of all.
Result<std::map<std::int64_t, Whereabouts>> whereabouts(Database& database,
                                                        std::optional<std::int64_t> account);

}  // namespace tessera::postgres
