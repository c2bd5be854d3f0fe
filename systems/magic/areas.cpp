#include "systems/magic/areas.hpp"

namespace tessera {
namespace {

constexpr std::size_t side_max = 31;

bool is_middle(char mark) { return mark == 'X' || mark == 'o' || mark == 'O'; }

std::vector<Position> drawn(std::span<const std::string> rows) {
  std::vector<Position> tiles;
  Position middle;
  for (int y = 0; std::cmp_less(y, std::min(rows.size(), side_max)); ++y) {
    for (int x = 0; std::cmp_less(x, std::min(rows[y].size(), side_max)); ++x) {
      if (is_middle(rows[y][x])) middle = {x, y};
      if (rows[y][x] == 'x' || rows[y][x] == 'X') tiles.push_back({x, y});
    }
  }
  for (Position& tile : tiles) tile = tile - middle;
  return tiles;
}

void add_row(std::vector<Position>& tiles, int y, int width) {
  for (int x = -width / 2; x <= width / 2; ++x) tiles.push_back({x, y});
}

std::vector<Position> disc(int radius) {
  // Down to the middle row.
  static const std::vector<std::vector<int>> widths{{1},
                                                    {1},
                                                    {1, 3},
                                                    {3, 3},
                                                    {3, 5, 5},
                                                    {3, 5, 7, 7},
                                                    {3, 5, 7, 9, 9},
                                                    {1, 5, 7, 9, 9, 11},
                                                    {1, 5, 7, 9, 11, 11, 13}};
  const std::vector<int>& rows = widths.at(radius);
  const int reach = static_cast<int>(rows.size()) - 1;
  std::vector<Position> tiles;
  for (int y = -reach; y <= reach; ++y) add_row(tiles, y, rows[reach - std::abs(y)]);
  return tiles;
}

std::vector<Position> beam(int length, int spread) {
  std::vector<Position> tiles;
  for (int ahead = 1; ahead <= length; ++ahead)
    add_row(tiles, 1 - ahead, spread == 0 ? 1 : 1 + 2 * (length / spread - (length - ahead) / spread));
  return tiles;
}

}  // namespace

std::vector<Position> area_of(const Magic& magic, Direction facing) {
  std::vector<Position> tiles = !magic.area.empty() ? drawn(magic.area)
                                : magic.length > 0  ? beam(magic.length, magic.spread)
                                                    : disc(magic.radius);
  const Position ahead = offset(facing_after(facing));
  for (Position& tile : tiles)
    tile = {-ahead.y * tile.x - ahead.x * tile.y, ahead.x * tile.x - ahead.y * tile.y};
  return tiles;
}

Result<> check_area(const Magic& magic) {
  std::ptrdiff_t middles = 0;
  for (const std::string& row : magic.area) {
    if (std::max(row.size(), magic.area.size()) > side_max)
      return fail("an area has at most {} rows of {}.", side_max, side_max);
    if (const std::size_t odd = row.find_first_not_of("xXoO. "); odd != std::string::npos)
      return fail("an area is drawn with x, X, o and dots, and its row \"{}\" has something else.", row);
    middles += std::ranges::count_if(row, is_middle);
  }
  if (magic.area.empty() || middles == 1) return {};
  return fail("an area needs one middle, X or o, and this has {}.", middles);
}

}  // namespace tessera
