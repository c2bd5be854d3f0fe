// The characters that the bots play.
#pragma once

#include "tools/loadgen/wire.hpp"

namespace loadgen {

struct Character {
  std::string account, password, name;
  Position home;
};

// The first `wanted` rows of the file, or all of them if that is 0.
std::vector<Character> read_roster(const std::string& path, size_t wanted);

}  // namespace loadgen
