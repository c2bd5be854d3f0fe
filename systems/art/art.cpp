// Reads art/**/*.yaml, and ties its entries to prefabs and numbers.
#include "systems/art/art.hpp"

#include "server/app/check.hpp"
#include "server/base/text.hpp"
#include "systems/art/digest.hpp"
#include "systems/art/painter.hpp"
#include "systems/art/pixel_forms.hpp"
#include "systems/art/recipes.hpp"
#include "systems/art/undrawn.hpp"
#include "systems/items/item.hpp"

namespace tessera::art {
namespace {

// 4 KiB each or more, and a few lines with aliases can ask for any number.
constexpr std::size_t sprites_max = 100'000;

int shown_number(const Prefab& prefab) {
  const auto* item = prefab.attributes.get<Item>();
  return item != nullptr ? item->shown_as() : 0;
}

class ArtFiles {
 public:
  ArtFiles(std::span<const PackLayer> layers, const Prefabs& prefabs, Faults& faults)
      : prefabs_(prefabs), faults_(faults), studio_(faults), art_{.sources = Sources(layers, faults)} {}

  // The palette and the named pictures, which any file may use.
  void read_shared(const Document& file) {
    Reading reading(faults_, file.file);
    reading.check_keys(file.value,
                       std::array{"palette", "pictures", "items", "outfits", "effects", "missiles"});
    for (const Value& entry : section(file, "palette")) studio_.add_colour(entry, file.file);
    for (const Value& entry : section(file, "pictures")) studio_.add_picture(entry, file.file);
  }

  void check_pictures() { studio_.check_pictures(); }

  void read_entries(const Document& file) {
    for (const Kind kind : kinds) {
      for (const Value& value : section(file, section_names.at(static_cast<std::size_t>(kind)))) {
        Entry entry{.kind = kind, .file = file.file, .line = value.line, .layer = file.layer};
        if (kind == Kind::item)
          add_item(std::move(entry), value);
        else
          add_numbered(std::move(entry), value);
      }
    }
  }

  // Clients know an item by its number, so only the first art for each shows.
  void warn_of_hidden() {
    std::map<int, const Entry*> shown;
    for (const auto& [id, entry] : art_.items) {
      const auto [first, is_new] = shown.try_emplace(shown_number(prefabs_[id]), &entry);
      if (is_new) continue;
      faults_.warning(entry.file, entry.line,
                      fmt::format("{}: this art never shows, since {} has the same item number. {}",
                                  entry.subject(), first->second->subject(), numbering_advice()));
    }
  }

  Art take() { return std::move(art_); }

 private:
  std::span<const Value> section(const Document& file, const char* key) {
    Reading reading(faults_, file.file);
    const Reading::Inside inside(reading, key);
    const Value* found = file.value.find(key);
    return found != nullptr ? reading.entries(*found) : std::span<const Value>();
  }

  std::string numbering_advice() const {
    int last = Item::first_client_id - 1;
    for (PrefabId id; prefabs_.contains(id); ++id.index) {
      if (const auto* item = prefabs_[id].attributes.get<Item>())
        last = std::max<int>({last, item->id, item->shown_as()});
    }
    return fmt::format("Give its prefab a number of its own, such as `item: {}`.", last + 1);
  }

  // False if it has a fault.
  bool read(Entry& entry, const Value& value, const Attributes& attributes) {
    if (sprites_ > sprites_max) return false;
    Reading reading(faults_, entry.file, nullptr, entry.subject());
    const std::size_t errors = faults_.error_count();
    const auto [first, is_new] =
        places_.try_emplace(entry.subject(), fmt::format("{}:{}", entry.file, entry.line));
    if (!is_new) reading.error(value, fmt::format("it already has art, at {}.", first->second));
    if (is_recipe(value)) {
      read_recipe(entry, value, attributes, art_.sources, reading);
      sprites_ += entry.sheet.cells() * entry.sheet.seats() * entry.frames;
    } else {
      entry.sheet = read_pixel_form(studio_, entry.kind, value, attributes, reading);
      sprites_ += entry.sheet.sprites.size();
    }
    if (sprites_ > sprites_max)
      reading.error(value, fmt::format("the art is over the limit of {} sprites.", sprites_max));
    return faults_.error_count() == errors;
  }

  void add_numbered(Entry entry, const Value& value) {
    const int number_max = entry.kind == Kind::outfit ? UINT16_MAX : effect_max;
    const auto number = parse_integer(value.key);
    if (!number || *number < 1 || *number > number_max) {
      return faults_.error(entry.file, entry.line,
                           fmt::format("\"{}\" is no {} number: those run from 1 to {}.", value.key,
                                       noun_of(entry.kind), number_max));
    }
    entry.name = std::to_string(*number);
    auto& all = art_.numbered(entry.kind);
    if (read(entry, value, {})) all[static_cast<int>(*number)] = std::move(entry);
  }

  void add_item(Entry entry, const Value& value) {
    const auto id = prefabs_.find(value.key);
    if (!id) {
      return faults_.error(entry.file, entry.line,
                           fmt::format("\"{}\" is no prefab.{}", value.key, prefabs_.suggest(value.key)));
    }
    const Prefab& prefab = prefabs_[*id];
    entry.name = prefab.name;
    if (shown_number(prefab) == 0) {
      return faults_.error(
          entry.file, entry.line,
          fmt::format("{}: clients are shown only what has an `item` number of {} or more. {}",
                      entry.subject(), Item::first_client_id, numbering_advice()));
    }
    if (read(entry, value, prefab.attributes)) art_.items[*id] = std::move(entry);
  }

  const Prefabs& prefabs_;
  Faults& faults_;
  Studio studio_;
  Art art_;
  std::map<std::string, std::string> places_;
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

Art read_layers_art(const Pack& pack, const Prefabs& prefabs, Faults& faults) {
  std::vector<Document> files = pack.documents("art", faults);
  drop_replaced(files, prefabs);
  ArtFiles reader(pack.layers, prefabs, faults);
  for (const Document& file : files) reader.read_shared(file);
  reader.check_pictures();
  for (const Document& file : files) reader.read_entries(file);
  reader.warn_of_hidden();
  Art art = reader.take();
  std::vector<std::string_view> contents = art.sources.contents();
  for (const Document& file : files) contents.emplace_back(file.text);
  art.digest = digest_of(contents);
  return art;
}

// A base's art draws as it does in the base, whose own check covers it.
void draw_own_layer(Pack& pack) {
  const Art& art = *pack.services.get<LoadedArt>().art;
  Painter painter(art);
  for (const Entry* entry : art.entries()) {
    if (entry->layer + 1 < pack.layers.size()) continue;
    if (const auto sheet = painter.draw(*entry); !sheet)
      pack.faults.error(entry->file, entry->line, entry->fault(sheet.error().message).message);
  }
}

TESSERA_PACK_LOADER(art, verify) {
  const std::size_t errors = pack.faults.error_count();
  const auto art = std::make_shared<const Art>(read_layers_art(pack, pack.prefabs(), pack.faults));
  // Art with a fault is left out, and would be reported again as missing.
  if (pack.faults.error_count() == errors) warn_of_undrawn(pack, *art);
  pack.services.get<LoadedArt>().art = art;
  pack.services.get<FurtherChecks>().all.emplace_back(draw_own_layer);
}

}  // namespace

std::string Entry::subject() const {
  if (kind == Kind::item) return fmt::format("\"{}\"", name);
  return fmt::format("{} {}", noun_of(kind), name);
}

Fault Entry::fault(std::string_view message) const {
  return {.file = file, .line = line, .message = fmt::format("{}: {}", subject(), message)};
}

std::map<int, Entry>& Art::numbered(Kind kind) {
  if (kind == Kind::outfit) return outfits;
  return kind == Kind::effect ? effects : missiles;
}

const std::map<int, Entry>& Art::numbered(Kind kind) const {
  if (kind == Kind::outfit) return outfits;
  return kind == Kind::effect ? effects : missiles;
}

std::vector<const Entry*> Art::entries() const {
  std::vector<const Entry*> all;
  all.reserve(items.size() + outfits.size() + effects.size() + missiles.size());
  for (const auto& [id, entry] : items) all.push_back(&entry);
  for (const auto* section : {&outfits, &effects, &missiles}) {
    for (const auto& [number, entry] : *section) all.push_back(&entry);
  }
  return all;
}

Art read_art(const Path& pack_folder, const Prefabs& prefabs, Faults& faults) {
  return read_layers_art({.folder = pack_folder, .layers = read_layers(pack_folder, faults)}, prefabs,
                         faults);
}

}  // namespace tessera::art
