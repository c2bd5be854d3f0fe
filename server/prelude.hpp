// All that a rule needs. It must stay light: Asio, yaml-cpp, SQLite and their like do not belong here.
#pragma once

#include "server/base/log.hpp"
#include "server/base/text.hpp"
#include "server/engine/system.hpp"
#include "server/engine/transaction.hpp"

using namespace tessera;
