// Copies of a store, which a server may be writing. Each is a new file, which appears whole or not at all.
#pragma once

#include "server/base/files.hpp"
#include "server/store/journal.hpp"

namespace tessera::store {

// Both check the copy, and return the time that it stands at.
Result<Time> back_up(const Path& store, const Path& copy);
// The world as it was at that time. Tables that are not the world's, such as accounts, stay as they are now.
Result<Time> restore(const Path& store, const Path& copy, Time moment);

}  // namespace tessera::store
