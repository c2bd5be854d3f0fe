// One bot's state, and the floor that bots share.
#pragma once

#include <deque>
#include <optional>

#include "tools/loadgen/clock.hpp"
#include "tools/loadgen/roster.hpp"
#include "tools/loadgen/view.hpp"

namespace loadgen {

// A tile of some bot's pen.
struct Tile {
  bool taken = false;  // a bot is on it or heading for it
  Position entered_from;
  Micros entered_at = 0;  // when the latest step onto it was sent
};

struct Bot {
  enum State { offline, awaiting_challenge, logging_in, playing, gone };
  struct Step {
    Micros sent;
    Position from, to;
    bool measured;
  };
  struct Line {
    Micros sent;
    std::string words;
    bool measured;
  };
  Character character;
  View view;
  State state = offline;
  int socket = -1;
  Xtea cipher{};
  std::vector<u8> inbox{};
  std::optional<Step> step{};
  std::deque<Line> lines{};
  Micros rest_until = 0;
  u32 lines_said = 0, target = 0;
};

}  // namespace loadgen
