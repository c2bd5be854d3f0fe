// Reads art/**/*.yaml, and ties pictures to prefabs and numbers.
#include "systems/art/art.hpp"

#include "server/base/text.hpp"
#include "server/content/pack.hpp"
#include "systems/art/studio.hpp"
#include "systems/art/undrawn.hpp"
#include "systems/items/item.hpp"

namespace tessera::art {
namespace {

constexpr std::size_t frames_max = 64;
// 4 KiB each, and a few lines with aliases can ask for any number.
constexpr std::size_t sprites_max = 100'000;

// A client picks one of eight cells: for a pile from these counts up, for a vessel by its liquid's colour.
constexpr std::array pile_counts{1, 2, 3, 4, 5, 10, 25, 50};
constexpr std::array liquid_colours{Pixel::of(0x4A88E0), Pixel::of(0xC83232), Pixel::of(0x8C5A28),
                                    Pixel::of(0x58B838), Pixel::of(0xE8D040), Pixel::of(0xF4F0E8),
                                    Pixel::of(0x9A48D0)};

class ArtFiles {
 public:
  ArtFiles(const Prefabs& prefabs, Faults& faults) : prefabs_(prefabs), faults_(faults), studio_(faults) {}

  // The palette and the named pictures, which any file may use.
  void read_shared(const Value& file, const std::string& name) {
    Reading reading(faults_, name);
    reading.check_keys(file, std::array{"palette", "pictures", "items", "outfits", "effects", "missiles"});
    for (const Value& entry : section(file, "palette", name)) studio_.add_colour(entry, name);
    for (const Value& entry : section(file, "pictures", name)) studio_.add_picture(entry, name);
  }

  void check_pictures() { studio_.check_pictures(); }

  void read_sheets(const Value& file, const std::string& name) {
    for (const Value& entry : section(file, "items", name)) add_item(entry, name);
    for (const Value& entry : section(file, "outfits", name)) {
      add_numbered({"outfit", UINT16_MAX, &Art::outfits, &ArtFiles::read_outfit}, entry, name);
    }
    for (const Value& entry : section(file, "effects", name)) {
      add_numbered({"effect", effect_max, &Art::effects, &ArtFiles::read_frames}, entry, name);
    }
    for (const Value& entry : section(file, "missiles", name)) {
      add_numbered({"missile", effect_max, &Art::missiles, &ArtFiles::read_missile}, entry, name);
    }
  }

  Art take() { return std::move(art_); }

 private:
  struct Numbered {
    const char* noun;
    int number_max;
    std::map<int, Sheet> Art::*sheets;
    Sheet (ArtFiles::*read)(const Value&, Reading&);
  };

  std::span<const Value> section(const Value& file, const char* key, const std::string& name) {
    Reading reading(faults_, name);
    const Reading::Inside inside(reading, key);
    const Value* found = file.find(key);
    return found != nullptr ? reading.entries(*found) : std::span<const Value>();
  }

  // `subject` is what it is the art of.
  template <class Read>
  std::optional<Sheet> read_once(const std::string& subject, const Value& entry, const std::string& file,
                                 Read read) {
    if (sprites_ > sprites_max) return std::nullopt;
    Reading reading(faults_, file, nullptr, subject);
    const std::size_t errors = faults_.error_count();
    const auto [first, is_new] = sources_.try_emplace(subject, fmt::format("{}:{}", file, entry.line));
    if (!is_new) reading.error(entry, fmt::format("it already has art, at {}.", first->second));
    Sheet sheet = read(reading);
    sprites_ += sheet.sprites.size();
    if (sprites_ > sprites_max)
      reading.error(entry, fmt::format("the art is over the limit of {} sprites.", sprites_max));
    if (faults_.error_count() > errors) return std::nullopt;
    return sheet;
  }

  void add_numbered(const Numbered& kind, const Value& entry, const std::string& file) {
    const auto number = parse_integer(entry.key);
    if (!number || *number < 1 || *number > kind.number_max) {
      return faults_.error(file, entry.line,
                           fmt::format("\"{}\" is no {} number: those run from 1 to {}.", entry.key,
                                       kind.noun, kind.number_max));
    }
    auto sheet = read_once(fmt::format("{} {}", kind.noun, *number), entry, file,
                           [&](Reading& reading) { return (this->*kind.read)(entry, reading); });
    if (sheet) (art_.*kind.sheets)[static_cast<int>(*number)] = std::move(*sheet);
  }

  void add_item(const Value& entry, const std::string& file) {
    const auto id = prefabs_.find(entry.key);
    if (!id) {
      return faults_.error(file, entry.line,
                           fmt::format("\"{}\" is no prefab.{}", entry.key, prefabs_.suggest(entry.key)));
    }
    const Prefab& prefab = prefabs_[*id];
    auto sheet = read_once(fmt::format("\"{}\"", prefab.name), entry, file,
                           [&](Reading& reading) { return read_item(entry, prefab.attributes, reading); });
    if (sheet) art_.items[*id] = std::move(*sheet);
  }

  Sheet read_item(const Value& entry, const Attributes& attributes, Reading& reading) {
    const auto require = [&](bool has, std::string_view what) {
      if (!has) reading.error(entry, fmt::format("this art needs its prefab to have {}.", what));
    };
    require(attributes.get<Item>() != nullptr, "`item`");
    const bool holds_liquid = attributes.get<Vessel>() != nullptr || attributes.get<Splash>() != nullptr;
    if (const Value* counts = entry.find("counts")) {
      reading.check_keys(entry, std::array{"counts"});
      require(attributes.get<Stackable>() != nullptr, "`stackable`");
      return read_counts(*counts, reading);
    }
    if (entry.find("liquid") != nullptr) {
      reading.check_keys(entry, std::array{"picture", "liquid"});
      require(holds_liquid, "`vessel` or `splash`");
      return read_liquids(entry, reading);
    }
    if (const Value* frames = entry.find("frames")) {
      reading.check_keys(entry, std::array{"frames"});
      require(attributes.get<Animated>() != nullptr, "`animated`");
      return vary(frame_list(*frames, reading), reading);
    }
    return vary({&entry, 1}, reading);
  }

  static std::span<const Value> frame_list(const Value& frames, Reading& reading) {
    const auto list = Reading::items(frames);
    if (!list.empty() && list.size() <= frames_max) return list;
    reading.error(frames,
                  fmt::format("there are {} frames, which is not from 1 to {}.", list.size(), frames_max));
    return {};
  }

  // Two by two variants, so that a generated ground repeats less often.
  Sheet vary(std::span<const Value> frames, Reading& reading) {
    Sheet plain;
    Sheet varied{.columns = 2, .rows = 2};
    bool varies = false;
    for (const Value& frame : frames) {
      plain.sprites.push_back(studio_.draw(frame, reading));
      for (std::uint32_t variant = 0; variant < varied.cells(); ++variant) {
        varied.sprites.push_back(variant == 0 ? plain.sprites.back() : studio_.draw(frame, reading, variant));
        varies = varies || varied.sprites.back() != plain.sprites.back();
      }
    }
    return varies ? varied : plain;
  }

  Sheet read_counts(const Value& counts, Reading& reading) {
    const Reading::Inside inside(reading, "counts");
    reading.check_keys(counts, std::array{"1", "2", "3", "4", "5", "10", "25", "50"});
    if (counts.find("1") == nullptr) reading.error(counts, "counts needs a picture for 1.");
    Sheet sheet{.columns = 4, .rows = 2};
    Sprite pile;
    for (const int count : pile_counts) {
      if (const Value* picture = counts.find(std::to_string(count))) pile = studio_.draw(*picture, reading);
      sheet.sprites.push_back(pile);
    }
    return sheet;
  }

  Sheet read_liquids(const Value& entry, Reading& reading) {
    const Value* picture = entry.find("picture");
    if (picture == nullptr) reading.error(entry, "liquid needs a picture beside it.");
    const Sprite empty = picture != nullptr ? studio_.draw(*picture, reading) : Sprite();
    const Reading::Inside inside(reading, "liquid");
    const auto filled = studio_.colour(*entry.find("liquid"), reading);
    Sheet sheet{.columns = 4, .rows = 2, .sprites = {empty}};
    for (const Pixel liquid : liquid_colours) {
      sheet.sprites.push_back(
          Sprite::painted([&](int x, int y) { return empty.at(x, y) == filled ? liquid : empty.at(x, y); }));
    }
    return sheet;
  }

  Sheet read_missile(const Value& entry, Reading& reading) {
    const Value* north = entry.find("north");
    const Value* north_east = entry.find("north_east");
    if (north == nullptr && north_east == nullptr)
      return {.columns = 3, .rows = 3, .sprites = std::vector(9, studio_.draw(entry, reading))};
    reading.check_keys(entry, std::array{"north", "north_east"});
    if (north == nullptr || north_east == nullptr) {
      reading.error(entry, "a missile that points its way needs both north and north_east.");
      return {};
    }
    const Sprite up = studio_.draw(*north, reading);
    const Sprite slanted = studio_.draw(*north_east, reading);
    const Sprite down = up.turned().turned();
    const Sprite opposite = slanted.turned().turned();
    return {.columns = 3,
            .rows = 3,
            .sprites = {opposite.turned(), up, slanted, down.turned(), up, up.turned(), opposite, down,
                        slanted.turned()}};
  }

  Sheet read_frames(const Value& frames, Reading& reading) {
    Sheet sheet;
    for (const Value& frame : frame_list(frames, reading))
      sheet.sprites.push_back(studio_.draw(frame, reading));
    return sheet;
  }

  // For each addon, a picture for each facing, which is drawn over every frame.
  std::vector<Sprite> read_addons(const Value& outfit, Reading& reading) {
    static constexpr std::array names{"north", "east", "south", "west"};
    constexpr std::size_t addons_max = 2;
    const Value* addons = outfit.find("addons");
    if (addons == nullptr) return {};
    const Reading::Inside inside(reading, "addons");
    if (Reading::items(*addons).size() > addons_max)
      reading.error(*addons, "an outfit has at most two addons.");
    std::vector<Sprite> sprites;
    for (const Value& addon : Reading::items(*addons)) {
      if (!addon.is_map()) reading.wrong(addon, "no addon. Give it a picture for north, east and south.");
      reading.check_keys(addon, names);
      for (const std::string_view name : names) {
        const Value* picture = addon.find(name);
        const Sprite otherwise = name == "west" ? sprites.at(sprites.size() - 2).mirrored() : Sprite();
        sprites.push_back(picture != nullptr ? studio_.draw(*picture, reading) : otherwise);
      }
    }
    return sprites;
  }

  Sheet read_outfit(const Value& entry, Reading& reading) {
    static constexpr std::array names{"north", "east", "south", "west"};
    reading.check_keys(entry, std::array{"north", "east", "south", "west", "addons"});
    std::vector<std::vector<Sprite>> facings;
    for (const std::string_view name : names) {
      if (const Value* frames = entry.find(name)) {
        const Reading::Inside inside(reading, name);
        facings.push_back(read_frames(*frames, reading).sprites);
      } else if (name == "west") {
        std::vector<Sprite> west = facings.at(1);
        for (Sprite& sprite : west) sprite = sprite.mirrored();
        facings.push_back(std::move(west));
      } else {
        reading.error(entry, fmt::format("it has no frames for {}.", name));
        return {};
      }
      if (facings.back().size() != facings.front().size()) {
        reading.error(entry, fmt::format("north and {} have {} and {} frames. Give each facing as many.",
                                         name, facings.front().size(), facings.back().size()));
        return {};
      }
    }
    const std::vector<Sprite> addons = read_addons(entry, reading);
    Sheet sheet{.columns = names.size(), .rows = 1 + addons.size() / names.size()};
    for (std::size_t frame = 0; frame < facings.front().size(); ++frame) {
      for (const auto& facing : facings) sheet.sprites.push_back(facing[frame]);
      sheet.sprites.insert(sheet.sprites.end(), addons.begin(), addons.end());
    }
    return sheet;
  }

  const Prefabs& prefabs_;
  Faults& faults_;
  Studio studio_;
  Art art_;
  std::map<std::string, std::string> sources_;
  std::size_t sprites_ = 0;
};

void drop_replaced(std::vector<Document>& files, const Prefabs& prefabs) {
  const auto subject_of = [&](const Value& section, const Value& entry) {
    if (section.key == "palette") return std::pair(section.key, entry.key);
    const auto id = section.key == "items" ? prefabs.find(entry.key) : std::nullopt;
    return std::pair(section.key, lower_case(id ? prefabs[*id].name : entry.key));
  };
  std::map<std::pair<std::string, std::string>, std::size_t> last_layers;
  for (auto file = files.rbegin(); file != files.rend(); ++file) {
    for (Value& section : file->value.items) {
      std::erase_if(section.items, [&](const Value& entry) {
        return last_layers.try_emplace(subject_of(section, entry), file->layer).first->second > file->layer;
      });
    }
  }
}

}  // namespace

Art read_art(std::vector<Document> files, const Prefabs& prefabs, Faults& faults) {
  drop_replaced(files, prefabs);
  ArtFiles reader(prefabs, faults);
  for (const Document& file : files) reader.read_shared(file.value, file.file);
  reader.check_pictures();
  for (const Document& file : files) reader.read_sheets(file.value, file.file);
  return reader.take();
}

Art read_art(const Path& pack_folder, const Prefabs& prefabs, Faults& faults) {
  const Pack pack{.folder = pack_folder, .layers = read_layers(pack_folder, faults)};
  return read_art(pack.documents("art", faults), prefabs, faults);
}

}  // namespace tessera::art

// Only for the faults: the sprites are dropped.
TESSERA_PACK_LOADER(art, verify) {
  using namespace tessera;
  const std::size_t errors = pack.faults.error_count();
  const art::Art drawn = art::read_art(pack.documents("art", pack.faults), pack.prefabs(), pack.faults);
  // Art with a fault is left out, and would be reported again as missing.
  if (pack.faults.error_count() == errors) art::warn_of_undrawn(pack, drawn);
}
