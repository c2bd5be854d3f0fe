// Lays the pictures of a Studio out as sheets.
#include "systems/art/pixel_forms.hpp"

#include "systems/art/recipes.hpp"
#include "systems/items/item.hpp"

namespace tessera::art {
namespace {

constexpr std::array liquid_colours{Pixel::of(0x4A88E0), Pixel::of(0xC83232), Pixel::of(0x8C5A28),
                                    Pixel::of(0x58B838), Pixel::of(0xE8D040), Pixel::of(0xF4F0E8),
                                    Pixel::of(0x9A48D0)};

std::span<const Value> frame_list(const Value& frames, Reading& reading) {
  const auto list = Reading::items(frames);
  if (!list.empty() && list.size() <= frames_max) return list;
  reading.error(frames,
                fmt::format("there are {} frames, which is not from 1 to {}.", list.size(), frames_max));
  return {};
}

// Two by two variants, so that a generated ground repeats less often.
Sheet vary(Studio& studio, std::span<const Value> frames, Reading& reading) {
  Sheet plain;
  Sheet varied{.columns = 2, .rows = 2};
  bool varies = false;
  for (const Value& frame : frames) {
    plain.sprites.push_back(studio.draw(frame, reading));
    for (std::uint32_t variant = 0; variant < varied.cells(); ++variant) {
      varied.sprites.push_back(variant == 0 ? plain.sprites.back() : studio.draw(frame, reading, variant));
      varies = varies || varied.sprites.back() != plain.sprites.back();
    }
  }
  return varies ? varied : plain;
}

Sheet read_counts(Studio& studio, const Value& counts, Reading& reading) {
  const Reading::Inside inside(reading, "counts");
  reading.check_keys(counts, std::array{"1", "2", "3", "4", "5", "10", "25", "50"});
  if (counts.find("1") == nullptr) reading.error(counts, "counts needs a picture for 1.");
  Sheet sheet{.columns = 4, .rows = 2, .choice = Choice::count};
  Sprite pile;
  for (const int count : pile_counts) {
    if (const Value* picture = counts.find(std::to_string(count))) pile = studio.draw(*picture, reading);
    sheet.sprites.push_back(pile);
  }
  return sheet;
}

Sheet read_liquids(Studio& studio, const Value& entry, Reading& reading) {
  const Value* picture = entry.find("picture");
  if (picture == nullptr) reading.error(entry, "liquid needs a picture beside it.");
  const Sprite empty = picture != nullptr ? studio.draw(*picture, reading) : Sprite();
  const Reading::Inside inside(reading, "liquid");
  const auto filled = studio.colour(*entry.find("liquid"), reading);
  Sheet sheet{.columns = 4, .rows = 2, .sprites = {empty}, .choice = Choice::fluid};
  for (const Pixel liquid : liquid_colours) {
    sheet.sprites.push_back(
        Sprite::painted([&](int x, int y) { return empty.at(x, y) == filled ? liquid : empty.at(x, y); }));
  }
  return sheet;
}

Sheet read_missile(Studio& studio, const Value& entry, Reading& reading) {
  const Value* north = entry.find("north");
  const Value* north_east = entry.find("north_east");
  if (north == nullptr && north_east == nullptr)
    return {.columns = 3, .rows = 3, .sprites = std::vector(9, studio.draw(entry, reading))};
  reading.check_keys(entry, std::array{"north", "north_east"});
  if (north == nullptr || north_east == nullptr) {
    reading.error(entry, "a missile that points its way needs both north and north_east.");
    return {};
  }
  const Sprite up = studio.draw(*north, reading);
  const Sprite slanted = studio.draw(*north_east, reading);
  const Sprite down = up.turned().turned();
  const Sprite opposite = slanted.turned().turned();
  return {.columns = 3,
          .rows = 3,
          .sprites = {opposite.turned(), up, slanted, down.turned(), up, up.turned(), opposite, down,
                      slanted.turned()}};
}

Sheet read_frames(Studio& studio, const Value& frames, Reading& reading) {
  Sheet sheet;
  for (const Value& frame : frame_list(frames, reading)) sheet.sprites.push_back(studio.draw(frame, reading));
  return sheet;
}

// For each addon, a picture for each facing, which is drawn over every frame.
std::vector<Sprite> read_addons(Studio& studio, const Value& outfit, Reading& reading) {
  const Value* addons = outfit.find("addons");
  if (addons == nullptr) return {};
  const Reading::Inside inside(reading, "addons");
  if (Reading::items(*addons).size() > addons_max)
    reading.error(*addons, "an outfit has at most two addons.");
  std::vector<Sprite> sprites;
  for (const Value& addon : Reading::items(*addons)) {
    if (!addon.is_map()) reading.wrong(addon, "no addon. Give it a picture for north, east and south.");
    reading.check_keys(addon, facing_names);
    for (const std::string_view name : facing_names) {
      const Value* picture = addon.find(name);
      const Sprite otherwise = name == "west" ? sprites.at(sprites.size() - 2).mirrored() : Sprite();
      sprites.push_back(picture != nullptr ? studio.draw(*picture, reading) : otherwise);
    }
  }
  return sprites;
}

Sheet read_outfit(Studio& studio, const Value& entry, Reading& reading) {
  reading.check_keys(entry, std::array{"north", "east", "south", "west", "addons"});
  std::vector<std::vector<Sprite>> facings;
  for (const std::string_view name : facing_names) {
    if (const Value* frames = entry.find(name)) {
      const Reading::Inside inside(reading, name);
      facings.push_back(read_frames(studio, *frames, reading).sprites);
    } else if (name == "west") {
      std::vector<Sprite> west = facings.at(1);
      for (Sprite& sprite : west) sprite = sprite.mirrored();
      facings.push_back(std::move(west));
    } else {
      reading.error(entry, fmt::format("it has no frames for {}.", name));
      return {};
    }
    if (facings.back().size() != facings.front().size()) {
      reading.error(entry, fmt::format("north and {} have {} and {} frames. Give each facing as many.", name,
                                       facings.front().size(), facings.back().size()));
      return {};
    }
  }
  const std::vector<Sprite> addons = read_addons(studio, entry, reading);
  Sheet sheet{.columns = facing_names.size(), .rows = 1 + addons.size() / facing_names.size()};
  for (std::size_t frame = 0; frame < facings.front().size(); ++frame) {
    for (const auto& facing : facings) sheet.sprites.push_back(facing[frame]);
    sheet.sprites.insert(sheet.sprites.end(), addons.begin(), addons.end());
  }
  return sheet;
}

Sheet read_item(Studio& studio, const Value& entry, const Attributes& attributes, Reading& reading) {
  const auto require = [&](bool has, std::string_view what) {
    if (!has) reading.error(entry, fmt::format("this art needs its prefab to have {}.", what));
  };
  if (const Value* counts = entry.find("counts")) {
    reading.check_keys(entry, std::array{"counts"});
    require(attributes.get<Stackable>() != nullptr, "`stackable`");
    return read_counts(studio, *counts, reading);
  }
  if (entry.find("liquid") != nullptr) {
    reading.check_keys(entry, std::array{"picture", "liquid"});
    require(attributes.get<Vessel>() != nullptr || attributes.get<Splash>() != nullptr,
            "`vessel` or `splash`");
    return read_liquids(studio, entry, reading);
  }
  if (const Value* frames = entry.find("frames")) {
    reading.check_keys(entry, std::array{"frames"});
    require(attributes.get<Animated>() != nullptr, "`animated`");
    return vary(studio, frame_list(*frames, reading), reading);
  }
  return vary(studio, {&entry, 1}, reading);
}

}  // namespace

Sheet read_pixel_form(Studio& studio, Kind kind, const Value& entry, const Attributes& attributes,
                      Reading& reading) {
  if (kind == Kind::item) return read_item(studio, entry, attributes, reading);
  if (kind == Kind::outfit) return read_outfit(studio, entry, reading);
  return kind == Kind::effect ? read_frames(studio, entry, reading) : read_missile(studio, entry, reading);
}

}  // namespace tessera::art
