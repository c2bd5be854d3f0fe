#include "server/world/position.hpp"

#include "server/base/text.hpp"

namespace tessera {

std::optional<Position> parse_position(std::string_view text) {
  std::vector<int> numbers;
  for (const std::string_view part : split(text, ',')) {
    const auto number = parse_integer(part);
    if (!number || *number < 0 || *number > Position::xy_max) return std::nullopt;
    numbers.push_back(static_cast<int>(*number));
  }
  if (numbers.size() != 3 || numbers[2] > Position::z_max) return std::nullopt;
  return Position{numbers[0], numbers[1], numbers[2]};
}

}  // namespace tessera
