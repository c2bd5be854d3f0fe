// The tables of the database that worlds share.
#pragma once

#include "systems/accounts/postgres/connection.hpp"

namespace tessera::postgres {

// Makes or upgrades them, whole or not at all, however many programs start at once. Newer ones are refused.
// After an error, the connection is of no more use.
Result<> bring_up_to_date(Connection& connection);

}  // namespace tessera::postgres
