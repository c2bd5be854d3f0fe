// The layout of each message that a 10.98 server sends.
#include "tools/loadgen/view.hpp"

namespace loadgen {

void View::message(Reader& in, std::vector<Event>& events) {
  switch (const u8 opcode = in.get<u8>()) {
    case 0x14:
    case 0x16: {
      const auto words = in.string();
      throw ProtocolError("refused: " + std::string(words.begin(), words.end()));
    }
    case 0x17:
      in.take(24);
      in.string();
      in.take(2);
      break;  // login accepted
    case 0x1D: events.push_back({Event::ping}); break;
    case 0x28: throw ProtocolError("died");
    case 0x64: {  // whole screen
      const bool first = position == Position{};
      position = in.position();
      monsters.clear();
      area(in, 0, 0, width, height);
      events.push_back({first ? Event::entered : Event::displaced});
      break;
    }
    // A new edge of the screen goes only to the one who stepped: this is what confirms a step.
    case 0x65:
      --position.y;
      area(in, 0, 0, width, 1);
      events.push_back({Event::stepped});
      break;
    case 0x66:
      ++position.x;
      area(in, width - 1, 0, 1, height);
      events.push_back({Event::stepped});
      break;
    case 0x67:
      ++position.y;
      area(in, 0, height - 1, width, 1);
      events.push_back({Event::stepped});
      break;
    case 0x68:
      --position.x;
      area(in, 0, 0, 1, height);
      events.push_back({Event::stepped});
      break;
    case 0xBE:
    case 0xBF: throw ProtocolError("changed floor");
    case 0xB5:
      in.take(1);
      events.push_back({Event::step_refused});
      break;
    case 0x69: tile(in, in.position()); break;
    case 0x6A: {
      const Position at = in.position();
      in.take(1);
      thing(in, at);
      break;
    }
    case 0x6B: thing(in, place(in)); break;
    case 0x6C:
      if (const Position at = place(in); at_edge(at)) forget_at(at);
      break;
    case 0x6D: {
      const Position from = place(in);
      moved(from, in.position(), events);
      break;
    }
    case 0x8C: {
      const u32 id = in.get<u32>();
      if (in.get<u8>() == 0) forget(id);
      break;
    }  // health
    case 0xAA: speech(in, events); break;
    case 0xB4: text(in); break;
    // The rest is only measured and skipped.
    case 0x0A:
    case 0x0F:
    case 0x7C:
    case 0x1E: break;
    case 0x79: in.take(1); break;
    case 0x82:
    case 0xA2: in.take(2); break;
    case 0xA3:
    case 0xA7: in.take(4); break;
    case 0x90:
    case 0x91:
    case 0x92:
    case 0x95:
    case 0xA4:
    case 0xA5:
    case 0xD3: in.take(5); break;
    case 0x83:
    case 0x8D:
    case 0x93:
    case 0x94: in.take(6); break;
    case 0x8F: in.take(8); break;
    case 0x85: in.take(11); break;
    case 0xA0: in.take(52); break;
    case 0xA1: in.take(59); break;
    case 0x78:
      in.take(1);
      in.take(items_.after(in.get<u16>()));
      break;
    case 0x8E:
      in.take(4);
      outfit(in);
      break;
    case 0x9F:
      in.take(6);
      in.take(in.get<u16>());
      break;
    case 0x7A: shop(in); break;
    case 0x7B:
      in.take(8);
      in.take(size_t{3} * in.get<u8>());
      break;
    case 0xF5: in.take(size_t{5} * in.get<u16>()); break;
    default: throw ProtocolError("unknown opcode " + std::to_string(opcode));
  }
}

// A rectangle of the screen, on every floor visible from here.
void View::area(Reader& in, int x0, int y0, int columns, int rows) {
  const bool below = position.z > 7;
  const int first = below ? position.z - 2 : 7, last = below ? std::min(15, position.z + 2) : 0;
  int empty = 0;
  for (int z = first, step = below ? 1 : -1; z != last + step; z += step) {
    const int x = position.x - left + x0 + position.z - z, y = position.y - top + y0 + position.z - z;
    for (int n = 0; n < columns * rows; ++n) {
      if (empty > 0)
        --empty;
      else
        empty = tile(in, {x + n / rows, y + n % rows, z});
    }
  }
}

// Returns how many empty tiles follow this one.
int View::tile(Reader& in, Position at) {
  if (in.peek<u16>() < 0xFF00) {
    ++seen_.tiles;
    in.take(2);
    while (in.peek<u16>() < 0xFF00) thing(in, at);
  }
  return in.get<u16>() & 0xFF;
}

void View::thing(Reader& in, Position at) {
  constexpr u16 new_creature = 0x61, known_creature = 0x62, turn = 0x63;
  const u16 kind = in.get<u16>();
  if (kind != new_creature && kind != known_creature) {
    in.take(kind == turn ? 6 : items_.after(kind));
    return;
  }
  if (kind == new_creature) in.take(4);
  const u32 id = in.get<u32>();
  if (kind == new_creature) {
    in.take(1);
    in.string();
  }
  in.take(2);
  outfit(in);
  in.take(kind == new_creature ? 7 : 6);
  const bool monster = in.get<u8>() == 1;
  in.take(5);
  if (!monster) return;
  forget(id);
  if (at.z == position.z) monsters.push_back({id, at});
}

void View::outfit(Reader& in) { in.take(in.get<u16>() != 0 ? 7 : 4); }

// A position and stack index, or a creature id (returned as no position).
Position View::place(Reader& in) {
  if (in.peek<u16>() == 0xFFFF) {
    in.take(6);
    return {};
  }
  const Position at = in.position();
  in.take(1);
  return at;
}

void View::moved(Position from, Position to, std::vector<Event>& events) {
  if (from == position) return;
  ++seen_.moves;
  events.push_back({Event::other_moved, {}, from, to});
  for (Monster& monster : monsters)
    if (monster.position == from) monster.position = to;
}

void View::speech(Reader& in, std::vector<Event>& events) {
  in.take(4);
  const auto speaker = in.string();
  in.take(2);
  const u8 mode = in.get<u8>();
  const bool to_channel = mode == 7 || mode == 8 || mode == 14;
  const bool placeless = mode == 4 || mode == 13 || mode == 15;
  in.take(to_channel ? 2 : placeless ? 0 : 5);
  const auto words = in.string();
  if (mode != 1) return;
  if (spells(speaker, name_))
    events.push_back({Event::echo, words});
  else
    ++seen_.lines;
}

void View::shop(Reader& in) {
  in.string();
  for (auto offers = in.get<u16>(); offers > 0; --offers) {
    in.take(3);
    in.string();
    in.take(12);
  }
}

void View::text(Reader& in) {
  switch (in.get<u8>()) {
    case 23:
      ++seen_.hits_dealt;
      in.take(15);
      break;
    case 24:
      ++seen_.hits_taken;
      in.take(15);
      break;
    case 27: in.take(15); break;
    case 26:
      ++seen_.kills;
      in.take(10);
      break;  // experience gained
    case 25:
    case 28:
    case 29: in.take(10); break;
    case 33:
    case 34:
    case 35: in.take(2); break;
  }
  in.string();
}

bool View::at_edge(Position at) const {
  return std::abs(at.x - position.x) >= left || std::abs(at.y - position.y) >= top;
}

void View::forget(u32 id) {
  std::erase_if(monsters, [&](const Monster& m) { return m.id == id; });
}

void View::forget_at(Position at) {
  std::erase_if(monsters, [&](const Monster& m) { return m.position == at; });
}

}  // namespace loadgen
