// Reads the palette, and turns pictures into sprites.
#include "systems/art/studio.hpp"

#include <charconv>

#include "server/base/text.hpp"
#include "server/reflect/codec.hpp"

namespace tessera::art {
namespace {

constexpr char clear_key = '.';
constexpr std::size_t depth_max = 32;

std::optional<Pixel> parse_colour(std::string_view text) {
  if (text.starts_with('#')) text.remove_prefix(1);
  std::uint32_t rgb = 0;
  if (text.size() != 6 || std::from_chars(text.begin(), text.end(), rgb, 16).ptr != text.end())
    return std::nullopt;
  return Pixel::of(rgb);
}

Pixel read_colour(const Value& entry, Reading& reading) {
  static constexpr std::array fields{"colour", "tint"};
  static constexpr std::array tints{"head", "body", "legs", "feet"};
  static constexpr std::array inks{Ink::head, Ink::body, Ink::legs, Ink::feet};
  const Value* colour = reading.field(entry, fields, 0);
  const auto parsed = colour != nullptr ? parse_colour(colour->text) : std::nullopt;
  if (!parsed)
    reading.wrong(colour != nullptr ? *colour : entry, "no colour. Write one like \"#5a9a48\", in quotes.");
  Pixel pixel = parsed.value_or(Pixel::of(0));
  if (const Value* tint = reading.field(entry, fields, 1)) {
    const Reading::Inside inside(reading, "tint");
    if (const auto index = reading.choice(*tint, tints)) pixel.ink = inks.at(*index);
  }
  return pixel;
}

// What a row of a block, or a key of a map, is reported as.
Value text_at(std::string_view text, int line) {
  Value value = Value::of_text(text);
  value.line = line;
  return value;
}

}  // namespace

void Studio::add_colour(const Value& entry, const std::string& file) {
  Reading reading(faults_, file);
  const char key = entry.key.size() == 1 ? entry.key[0] : ' ';
  if (key <= ' ' || key > '~' || key == clear_key) {
    return reading.error(entry,
                         fmt::format("\"{}\" cannot name a colour. Take one ASCII letter, digit or sign "
                                     "other than the dot, which is clear.",
                                     entry.key));
  }
  const Reading::Inside inside(reading, "palette." + entry.key);
  const auto [first, is_new] =
      palette_.insert({key, {read_colour(entry, reading), fmt::format("{}:{}", file, entry.line)}});
  if (!is_new) {
    reading.error(entry,
                  fmt::format("the colour \"{}\" is already defined at {}.", key, first->second.source));
  }
}

void Studio::add_picture(const Value& entry, const std::string& file) {
  const auto [first, is_new] = pictures_.insert({lower_case(entry.key), {entry, file}});
  if (is_new) return;
  faults_.error(file, entry.line,
                fmt::format("the picture \"{}\" is already defined at {}:{}.", entry.key, first->second.file,
                            first->second.picture.line));
}

void Studio::check_pictures() {
  for (const auto& [name, named] : pictures_) {
    Reading reading(faults_, named.file);
    draw_named(text_at(name, named.picture.line), reading, 0);
  }
}

std::optional<Pixel> Studio::find_colour(char key) const {
  if (key == clear_key) return Pixel{};
  const auto found = palette_.find(key);
  return found != palette_.end() ? std::optional(found->second.pixel) : std::nullopt;
}

std::optional<Pixel> Studio::colour(const Value& key, Reading& reading) const {
  const auto found = key.text.size() == 1 ? find_colour(key.text[0]) : std::nullopt;
  if (!found) reading.wrong(key, "not in the palette.");
  return found;
}

Sprite Studio::draw(const Value& picture, Reading& reading, std::uint32_t variant) {
  Faults reported_already;
  Reading silent(reported_already, {});
  Reading& report = variant == 0 ? reading : silent;
  if (depth_ >= depth_max) {
    report.error(picture, fmt::format("pictures are nested over the limit of {} levels.", depth_max));
    return {};
  }
  ++depth_;
  Sprite sprite;
  if (picture.is_null()) {
    report.wrong(picture, "no picture.");
  } else if (picture.is_list()) {
    for (const Value& layer : picture.items) sprite.paste(draw(layer, report, variant), 0, 0);
  } else if (picture.is_map()) {
    sprite = alter(draw_source(picture, report, variant), picture, report);
  } else if (picture.text.find('\n') != std::string::npos) {
    sprite = draw_pixel_map(picture, report);
  } else {
    sprite = draw_named(picture, report, variant);
  }
  --depth_;
  return sprite;
}

Sprite Studio::draw_named(const Value& name, Reading& reading, std::uint32_t variant) {
  const auto found = pictures_.find(lower_case(name.text));
  if (found == pictures_.end()) {
    std::vector<std::string> known;
    known.reserve(pictures_.size());
    for (const auto& [other, named] : pictures_) known.push_back(other);
    const std::string near = did_you_mean(name.text, known);
    reading.wrong(name, "not under `pictures`." + (near.empty() ? " A pixel map starts with |." : near));
    return {};
  }
  Named& named = found->second;
  if (const auto drawn = named.variants.find(variant); drawn != named.variants.end()) return drawn->second;
  if (std::exchange(named.is_being_drawn, true)) {
    reading.error(name, fmt::format("the picture \"{}\" is made of itself.", name.text));
    return {};
  }
  Reading own(faults_, named.file, nullptr, fmt::format("\"{}\"", named.picture.key));
  const Sprite sprite = draw(named.picture, own, variant);
  named.is_being_drawn = false;
  return named.variants[variant] = sprite;
}

Sprite Studio::draw_pixel_map(const Value& map, Reading& reading) const {
  constexpr std::size_t side = Sprite::side;
  std::vector<std::string_view> rows = split(map.text, '\n');
  for (std::string_view& row : rows) row = trim(row);
  while (!rows.empty() && rows.back().empty()) rows.pop_back();
  const std::size_t width = rows.empty() ? 0 : character_count(rows[0]);
  const bool is_doubled = width <= side / 2 && rows.size() <= side / 2;
  if (!is_doubled && (width != side || rows.size() != side)) {
    reading.error(map, fmt::format("the pixel map is {} x {}. Draw it within 16 x 16, or at 32 x 32.", width,
                                   rows.size()));
    return {};
  }

  std::string unknown;
  int line = map.line;
  for (const std::string_view row : rows) {
    const Value at = text_at(row, ++line);
    if (character_count(row) != width) {
      reading.error(
          at, fmt::format("this row has {} characters, and the first has {}.", character_count(row), width));
      return {};
    }
    for (std::size_t column = 0; column < row.size(); ++column) {
      const char key = row[column];
      if (find_colour(key) || unknown.find(key) != std::string::npos) continue;
      if (character_count(row) != row.size()) {
        reading.error(at, "this row has a character outside ASCII, which no palette has.");
        return {};
      }
      unknown += key;
      reading.error(at, fmt::format("\"{}\" in column {} is not in the palette.", key, column + 1));
    }
  }

  const std::size_t scale = is_doubled ? 2 : 1;
  const std::size_t left = (side / scale - width) / 2;
  const std::size_t top = (side / scale - rows.size()) / 2;
  return Sprite::painted([&](std::size_t x, std::size_t y) {
    // Left of the map or above it, these wrap round to be too large.
    const std::size_t column = x / scale - left;
    const std::size_t row = y / scale - top;
    if (row >= rows.size() || column >= rows[row].size()) return Pixel{};
    return find_colour(rows[row][column]).value_or(Pixel{});
  });
}

Sprite Studio::draw_source(const Value& recipe, Reading& reading, std::uint32_t variant) {
  std::vector<const char*> keys{"picture"};
  for (const Texture& texture : textures()) keys.push_back(texture.name);
  const std::vector<std::string> sources(keys.begin(), keys.end());
  keys.insert(keys.end(), {"swap", "mirror", "turn", "shift"});
  reading.check_keys(recipe, keys);
  if (std::ranges::count_if(sources, [&](const auto& key) { return recipe.find(key) != nullptr; }) != 1) {
    reading.error(recipe, fmt::format("a picture needs exactly one of: {}.", join(sources, ", ")));
    return {};
  }
  for (const Texture& texture : textures()) {
    if (const Value* colours = recipe.find(texture.name))
      return generate(texture, *colours, reading, variant);
  }
  return draw(*recipe.find("picture"), reading, variant);
}

Sprite Studio::generate(const Texture& texture, const Value& keys, Reading& reading,
                        std::uint32_t variant) const {
  const Reading::Inside inside(reading, texture.name);
  std::vector<Pixel> colours;
  for (const char key : keys.text) {
    const auto found = find_colour(key);
    if (!found) {
      reading.wrong(keys, fmt::format("not all in the palette: it lacks \"{}\".", printable({&key, 1})));
      return {};
    }
    colours.push_back(*found);
  }
  if (colours.empty() || (texture.colours != 0 && colours.size() != texture.colours)) {
    reading.wrong(keys, texture.colours == 0 ? "no row of palette characters."
                                             : fmt::format("not {} palette characters.", texture.colours));
    return {};
  }
  return texture.generate(colours, variant);
}

Sprite Studio::swap_colours(const Sprite& sprite, const Value& swaps, Reading& reading) const {
  const Reading::Inside inside(reading, "swap");
  Sprite swapped = sprite;
  for (const Value& swap : reading.entries(swaps)) {
    const auto from = colour(text_at(swap.key, swap.line), reading);
    const auto to = colour(swap, reading);
    if (!from || !to) continue;
    swapped =
        Sprite::painted([&](int x, int y) { return sprite.at(x, y) == *from ? *to : swapped.at(x, y); });
  }
  return swapped;
}

Sprite Studio::alter(Sprite sprite, const Value& recipe, Reading& reading) const {
  if (const Value* swaps = recipe.find("swap")) sprite = swap_colours(sprite, *swaps, reading);
  if (const Value* mirror = recipe.find("mirror")) {
    const Reading::Inside inside(reading, "mirror");
    bool is_mirrored = false;
    reading.read(*mirror, is_mirrored);
    if (is_mirrored) sprite = sprite.mirrored();
  }
  if (const Value* turn = recipe.find("turn")) {
    const Reading::Inside inside(reading, "turn");
    for (auto left = reading.integer(*turn, 0, 3).value_or(0); left > 0; --left) sprite = sprite.turned();
  }
  if (const Value* shift = recipe.find("shift")) {
    const Reading::Inside inside(reading, "shift");
    std::vector<Ranged<-Sprite::side, Sprite::side>> by;
    read_value(*shift, by, reading);
    if (by.size() != 2) reading.wrong(*shift, "not [right, down].");
    if (by.size() == 2) sprite = sprite.shifted(by[0], by[1]);
  }
  return sprite;
}

}  // namespace tessera::art
