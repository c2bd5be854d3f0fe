#include "systems/maps/yaml_layout.hpp"

#include <map>

#include "server/base/text.hpp"

namespace tessera {
namespace {

struct Row {
  std::string_view text;
  int line = 0;
};

std::size_t indent_of(std::string_view line) { return line.find_first_not_of(' '); }

bool read_dress(const Value& map, Reading& reading) {
  bool is_dressed = false;
  const Reading::Inside inside(reading, "dress");
  if (const Value* dress = map.find("dress")) reading.read(*dress, is_dressed);
  return is_dressed;
}

class LayoutReader {
 public:
  LayoutReader(const YamlLayout& layout, std::string_view text, Reading& reading)
      : layout_(layout), lines_(split(text, '\n')), reading_(reading) {}

  void load(const Value& map) {
    static constexpr std::array keys{"origin", "dress", "legend", "floors", "place", "change"};
    reading_.check_keys(map, std::span(keys).first(keys.size() - (layout_.is_relative ? 1 : 0)));
    read_dress(map, reading_);
    if (const Value* origin = map.find("origin")) read_origin(*origin);
    if (const Value* legend = map.find("legend")) read_legend(*legend);
    if (const Value* floors = map.find("floors")) read_floors(*floors);
    if (const Value* place = map.find("place")) read_placements(*place);
  }

 private:
  void error(int line, std::string_view message) {
    Value at;
    at.line = line;
    reading_.error(at, message);
  }

  int least(int most) const { return layout_.is_relative ? -most : 0; }

  std::string_view source_line(std::size_t line) const {
    return line >= 1 && line <= lines_.size() ? lines_[line - 1] : std::string_view();
  }

  void read_origin(const Value& origin) {
    const Reading::Inside inside(reading_, "origin");
    if (!origin.is_list() || origin.items.size() != 2) return reading_.wrong(origin, "not [x, y].");
    origin_.x = static_cast<int>(
        reading_.integer(origin.items[0], least(Position::xy_max), Position::xy_max).value_or(0));
    origin_.y = static_cast<int>(
        reading_.integer(origin.items[1], least(Position::xy_max), Position::xy_max).value_or(0));
  }

  void read_legend(const Value& legend) {
    const Reading::Inside inside(reading_, "legend");
    for (const Value& entry : reading_.entries(legend)) {
      if (entry.key == " ") {
        error(entry.line, "a space is always no tile, so it cannot be in the legend.");
      } else if (character_count(entry.key) != 1) {
        error(entry.line, fmt::format("the legend's key \"{}\" is not one character.", entry.key));
      }
      const Reading::Inside of_key(reading_, fmt::format("\"{}\"", entry.key));
      std::vector<std::size_t>& things = legend_[entry.key];
      if (entry.is_null()) reading_.wrong(entry, "no prefab. For no tile, write [].");
      for (const Value& item : Reading::items(entry)) {
        if (item.is_null()) {
          reading_.wrong(item, "no prefab.");
        } else if (const auto thing = layout_.take(item, false)) {
          things.push_back(*thing);
        }
      }
    }
  }

  void read_floors(const Value& floors) {
    const Reading::Inside inside(reading_, "floors");
    for (const Value& floor : reading_.entries(floors)) {
      const auto z = parse_integer(floor.key);
      if (!z || *z < least(Position::z_max) || *z > Position::z_max) {
        error(floor.line, fmt::format("\"{}\" is no floor. Floors run from {} to {}, and {}.", floor.key,
                                      least(Position::z_max), Position::z_max,
                                      layout_.is_relative ? "0 is the one that the piece is placed on"
                                                          : "7 is ground level"));
        continue;
      }
      const Reading::Inside of_floor(reading_, floor.key);
      Position at{origin_.x, origin_.y, static_cast<int>(*z)};
      for (const Row& row : rows_of(floor)) {
        if (!lay_row(row, at)) break;
        ++at.y;
      }
    }
  }

  std::vector<Row> rows_of(const Value& floor) {
    if (floor.kind == Value::Kind::text) return rows_of_text(floor);
    if (floor.is_null())
      reading_.wrong(floor, "no floor. Without a | before them, rows that start with # are comments.");
    std::vector<Row> rows;
    for (const Value& row : Reading::items(floor)) {
      if (row.kind != Value::Kind::text) {
        reading_.wrong(row, "no row. Write rows under |, or as a list with each in quotes.");
      }
      rows.push_back({row.text, row.line});
    }
    return rows;
  }

  // A Value has only the line of its key, so the source says whether the rows stand under it.
  std::vector<Row> rows_of_text(const Value& floor) {
    const std::string_view head = source_line(floor.line);
    const std::size_t style = head.find_first_of("|>\"'", head.find(':'));
    const bool is_block = style != std::string_view::npos && head[style] == '|';
    if (!is_block && !floor.text.empty() && floor.text.find('\n') == std::string::npos &&
        head.find(floor.text) == std::string_view::npos && head.find_first_of("*\\") == std::string::npos) {
      error(floor.line, fmt::format("write | after \"{}:\", or YAML joins the rows into one.", floor.key));
    } else if (style != std::string_view::npos && head[style] == '>') {
      error(floor.line, "write | in place of >, or YAML joins the rows into one.");
    }
    std::vector<Row> rows;
    int line = floor.line;
    for (const std::string_view text : split(floor.text, '\n'))
      rows.push_back({text, is_block ? ++line : line});
    while (!rows.empty() && trim(rows.back().text).empty()) rows.pop_back();
    if (is_block && !rows.empty()) check_block_end(rows.back().line + 1, indent_of(head));
    return rows;
  }

  // A row that starts with # left of the first row ends the block, and YAML takes it for a comment.
  void check_block_end(int line, std::size_t key_indent) {
    while (std::cmp_less(line, lines_.size()) && trim(source_line(line)).empty()) ++line;
    const std::string_view next = source_line(line);
    if (trim(next).starts_with('#') && indent_of(next) > key_indent) {
      error(line,
            "YAML takes this row for a comment, since it starts left of the first. Give the rows' indent "
            "after the bar, as in |2.");
    }
  }

  // False if the rest of the floor would only repeat a fault.
  bool lay_row(const Row& row, Position at) {
    const auto continues = [](char byte) { return (static_cast<unsigned char>(byte) & 0xC0U) == 0x80U; };
    for (std::string_view rest = row.text; !rest.empty(); ++at.x) {
      std::size_t size = 1;
      while (size < rest.size() && continues(rest[size])) ++size;
      const std::string_view character = rest.substr(0, size);
      rest.remove_prefix(size);
      if (character == " ") continue;

      const int column = at.x - origin_.x + 1;
      if (at.x > Position::xy_max || at.y > Position::xy_max) {
        error(row.line, fmt::format("column {} is at {}, which is off the map: x and y go up to {}.", column,
                                    at, Position::xy_max));
        return false;
      }
      auto entry = legend_.find(character);
      if (entry == legend_.end()) {
        error(row.line,
              fmt::format("\"{}\" in column {} is not in the legend.", printable(character), column));
        entry = legend_.try_emplace(std::string(character)).first;
      }
      for (const std::size_t thing : entry->second) {
        if (!layout_.add(at, thing, row.line)) return false;
      }
    }
    return true;
  }

  void read_placements(const Value& placements) {
    const Reading::Inside inside(reading_, "place");
    for (const Value& entry : Reading::items(placements)) {
      const Value* where = entry.find("at");
      if (where == nullptr) {
        error(entry.line, "a placed thing needs a position, as in {at: [100, 100, 7], prefab: lever}.");
        continue;
      }
      const auto thing = layout_.take(entry, true);
      const Reading::Inside of_position(reading_, "at");
      const std::size_t errors = reading_.error_count();
      Position at;
      if (layout_.is_relative) at = read_offset(*where, reading_);
      if (!layout_.is_relative) reading_.read(*where, at);
      if (thing && reading_.error_count() == errors) layout_.add(at, *thing, entry.line);
    }
  }

  const YamlLayout& layout_;
  std::vector<std::string_view> lines_;
  Reading& reading_;
  Position origin_;
  std::map<std::string, std::vector<std::size_t>, std::less<>> legend_;
};

}  // namespace

bool YamlLayout::is_dressed(const Document& document) {
  Faults reported_by_read;
  Reading reading(reported_by_read, document.file);
  return read_dress(document.value, reading);
}

void YamlLayout::read(const Document& document, Reading& reading) const {
  LayoutReader(*this, document.text, reading).load(document.value);
}

}  // namespace tessera
