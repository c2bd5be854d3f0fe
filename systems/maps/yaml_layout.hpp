// Reads the format that maps and pieces share: a legend, rows of characters for each floor, and things placed
// one by one.
#pragma once

#include <functional>

#include "server/content/prefab_files.hpp"

namespace tessera {

struct YamlLayout {
  bool is_relative = false;  // positions are offsets, and may be negative
  // Takes a blueprint as it is written, with an `at` if it is of the `place` list. Gives a number for `add`,
  // or nothing if it is faulty.
  std::function<std::optional<std::size_t>(const Value& thing, bool is_placed)> take;
  // False stops the floor.
  std::function<bool(Position at, std::size_t thing, int line)> add;

  void read(const Document& document, Reading& reading) const;
  // Whether it says `dress: true`.
  static bool is_dressed(const Document& document);
};

}  // namespace tessera
