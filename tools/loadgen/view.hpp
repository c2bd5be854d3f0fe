// Decodes what a 10.98 server sends one client. Every byte must parse, map tiles included.
#pragma once

#include "tools/loadgen/item_sizes.hpp"
#include "tools/loadgen/wire.hpp"

namespace loadgen {

// Work the server did that bots saw, other than confirming their own actions.
struct Seen {
  u64 bytes = 0, frames = 0, tiles = 0, moves = 0, lines = 0, hits_dealt = 0, hits_taken = 0, kills = 0;
};

struct Event {
  enum Kind { entered, stepped, step_refused, displaced, echo, ping, other_moved } kind;
  std::span<const u8> text = {};  // echo only; points into the frame
  Position from = {}, to = {};    // other_moved only
};

class View {
 public:
  struct Monster {
    u32 id;
    Position position;
  };
  Position position;
  std::vector<Monster> monsters;  // approximate: tile stacks are not kept

  View(const ItemSizes& items, Seen& seen, std::string name)
      : items_(items), seen_(seen), name_(std::move(name)) {}

  void decode(Reader in, std::vector<Event>& events) {
    while (!in.done()) message(in, events);
  }

 private:
  static constexpr int width = 18, height = 14, left = 8, top = 6;

  void message(Reader& in, std::vector<Event>& events);
  void area(Reader& in, int x0, int y0, int columns, int rows);
  int tile(Reader& in, Position at);
  void thing(Reader& in, Position at);
  static void outfit(Reader& in);
  static Position place(Reader& in);
  void moved(Position from, Position to, std::vector<Event>& events);
  void speech(Reader& in, std::vector<Event>& events);
  static void shop(Reader& in);
  void text(Reader& in);
  bool at_edge(Position at) const;
  void forget(u32 id);
  void forget_at(Position at);

  const ItemSizes& items_;
  Seen& seen_;
  std::string name_;
};

}  // namespace loadgen
