// All numbers are little-endian.
//
//   Tibia.dat  [signature][last item, outfit, effect and missile id: u16 each], then for each thing
//              [flags, some with values][FF][grid]. Items start at 100, the others at 1.
//   grid       [width][height][layers][columns][rows][depth][frames][durations][sprite ids]
//   Tibia.spr  [signature][count][offset of each sprite: u32], then for each [colour key: 3][size: u16]
//              and runs of [clear pixels: u16][painted pixels: u16][red, green and blue of each]
#include "systems/art/client_files.hpp"

#include "systems/art/dat_layouts.hpp"
#include "systems/art/market_entries.hpp"
#include "systems/art/stand_ins.hpp"
#include "systems/creatures/creature.hpp"
#include "systems/items/hanging.hpp"
#include "systems/items/item.hpp"
#include "systems/items/rotating.hpp"
#include "systems/items/shown_charges.hpp"
#include "systems/items/use.hpp"
#include "systems/items/writing.hpp"
#include "systems/looks/mounts.hpp"
#include "systems/looks/outfits.hpp"
#include "systems/market/wares.hpp"
#include "systems/mechanisms/tools.hpp"
#include "systems/movement/terrain.hpp"
#include "systems/things/appearance.hpp"
#include "systems/things/layers.hpp"

namespace tessera::art {
namespace {

// Scripts and players choose outfits that no prefab names.
constexpr int outfits_min = 1500;
constexpr int stairs_colour = 210;
constexpr int elevation_pixels = 8;
// What clients before 10.50 take for granted.
constexpr Duration item_frame = 500ms;
constexpr Duration effect_frame = 75ms;
constexpr Duration walk_frame = 300ms;

void put(std::string& out, std::size_t bytes, std::uint64_t number) {
  for (; bytes > 0; --bytes, number >>= 8) out += static_cast<char>(number & 0xFF);
}

class SpriteFile {
 public:
  // Equal sprites share an id. 0 is the clear one.
  std::size_t id_of(const Sprite& sprite) {
    std::string runs;
    const auto is_clear = [](Pixel pixel) { return pixel.is_clear(); };
    const auto* const end = sprite.pixels.end();
    for (const auto* next = sprite.pixels.begin();;) {
      const auto* const first = std::find_if_not(next, end, is_clear);
      if (first == end) break;
      put(runs, 2, first - next);
      next = std::find_if(first, end, is_clear);
      put(runs, 2, next - first);
      for (const Pixel pixel : std::span(first, next))
        put(runs, 3, pixel.red | pixel.green << 8 | pixel.blue << 16);
    }
    if (runs.empty()) return 0;
    const auto [entry, is_new] = ids_.try_emplace(runs, ids_.size() + 1);
    if (is_new) {
      offsets_.push_back(bodies_.size());
      put(bodies_, 3, 0xFF00FF);
      put(bodies_, 2, runs.size());
      bodies_ += runs;
    }
    return entry->second;
  }

  std::size_t count() const { return offsets_.size(); }

  std::string bytes(std::size_t id_bytes) const {
    std::string out(client_file_signature);
    put(out, id_bytes, count());
    const std::size_t start = out.size() + 4 * count();
    for (const std::size_t offset : offsets_) put(out, 4, start + offset);
    return out + bodies_;
  }

 private:
  std::map<std::string, std::size_t> ids_;
  std::vector<std::size_t> offsets_;
  std::string bodies_;
};

// The second layer of an outfit says by these colours which part each pixel is of.
Sprite tint_template(const Sprite& sprite) {
  return Sprite::painted([&](int x, int y) {
    switch (sprite.at(x, y).ink) {
      case Ink::head: return Pixel::of(0xFFFF00);
      case Ink::body: return Pixel::of(0xFF0000);
      case Ink::legs: return Pixel::of(0x00FF00);
      case Ink::feet: return Pixel::of(0x0000FF);
      default: return Pixel{};
    }
  });
}

// The nearest to its mean colour in the 6 x 6 x 6 cube, short of the one that means stairs.
int minimap_colour(const Sprite& sprite) {
  std::array<int, 3> sums{};
  int painted = 0;
  for (const Pixel pixel : sprite.pixels) {
    if (pixel.is_clear()) continue;
    sums = {sums[0] + pixel.red, sums[1] + pixel.green, sums[2] + pixel.blue};
    ++painted;
  }
  int colour = 0;
  for (const int sum : sums) colour = colour * 6 + (sum / std::max(painted, 1) + 25) / 51;
  return colour == stairs_colour ? colour + 1 : colour;
}

// A client knows that a thing is animated by its having several frames.
Sheet with_two_frames(Sheet sheet) {
  if (sheet.frames() > 1) return sheet;
  const std::vector<Sprite> frame = sheet.sprites;
  sheet.sprites.insert(sheet.sprites.end(), frame.begin(), frame.end());
  return sheet;
}

class Writer {
 public:
  explicit Writer(int version) : layout_(dat_layout(version)) {}

  void header(int last_item, int last_outfit) {
    dat_ = client_file_signature;
    for (const int last : {last_item, last_outfit, effect_max, effect_max}) put(dat_, 2, last);
  }

  void item(const View& item, Sheet sheet, const std::optional<MarketEntry>& ware) {
    item_flags(item, sheet);
    if (ware && layout_.market_flag != 0) market_data(*ware);
    end_flags();
    if (!item.has<Animated>()) sheet.sprites.resize(sheet.cells());
    grid(item.has<Animated>() ? with_two_frames(std::move(sheet)) : sheet, {.frame = item_frame});
  }

  void outfit(const Sheet& sheet) {
    end_flags();
    const auto is_tinted = [](const Sprite& sprite) { return tint_template(sprite) != Sprite(); };
    const Style style{.frame = walk_frame, .has_template = std::ranges::any_of(sheet.sprites, is_tinted)};
    if (!layout_.has_frame_groups) return grid(sheet, style);

    const auto walk = std::next(sheet.sprites.begin(), static_cast<std::ptrdiff_t>(sheet.cells()));
    const bool walks = walk != sheet.sprites.end();
    put(dat_, 1, walks ? 2 : 1);
    put(dat_, 1, 0);
    grid({sheet.columns, sheet.rows, {sheet.sprites.begin(), walk}}, style);
    if (!walks) return;
    put(dat_, 1, 1);
    grid({sheet.columns, sheet.rows, {walk, sheet.sprites.end()}}, style);
  }

  // OTClient crashes on an effect of one frame, from 10.50 on.
  void effect(const Sheet& sheet) {
    end_flags();
    grid(with_two_frames(sheet), {.frame = effect_frame, .plays_once = true});
  }

  void missile(const Sheet& sheet) {
    end_flags();
    grid(sheet, {});
  }

  Result<ClientFiles> finish(ClientFiles files) {
    if (!layout_.has_wide_sprite_ids && sprites_.count() > UINT16_MAX) {
      return fail("the art has {} sprites, and a client before 960 can hold {}", sprites_.count(),
                  UINT16_MAX);
    }
    files.dat = std::move(dat_);
    files.spr = sprites_.bytes(id_bytes());
    files.sprites = sprites_.count();
    return files;
  }

 private:
  struct Style {
    Duration frame{};
    bool plays_once = false;
    bool has_template = false;
  };

  std::size_t id_bytes() const { return layout_.has_wide_sprite_ids ? 4 : 2; }
  void end_flags() { put(dat_, 1, 0xFF); }

  void item_flags(const View& item, const Sheet& sheet) {
    std::map<std::uint8_t, std::vector<int>> flags;  // the original clients want them in order
    const auto flag = [&](DatFlag which, bool is_set, std::vector<int> values = {}) {
      if (is_set) flags[layout_.byte_of(which)] = std::move(values);
    };
    const auto lies_in = [&](Layer layer) {
      return item.has<Layer>() && item.get<Layer>()->order == layer.order;
    };
    const auto is_opaque = [](const Sprite& sprite) {
      return std::ranges::none_of(sprite.pixels, &Pixel::is_clear);
    };
    const int slowness = item.get_or<Ground>().slowness;
    const auto light = item.get_or<Light>();

    flag(DatFlag::ground, lies_in(layers::ground), {slowness != 0 ? slowness : Ground().slowness.value});
    flag(DatFlag::border, lies_in(layers::border));
    flag(DatFlag::bottom, lies_in(layers::bottom));
    flag(DatFlag::top, lies_in(layers::top));
    flag(DatFlag::container, item.has<Container>());
    flag(DatFlag::stackable, item.has<Stackable>());
    if (layout_.charges_flag != 0 && item.has<ShowsCharges>()) flags[layout_.charges_flag] = {};
    flag(DatFlag::used_first, is_used_first(item));
    flag(DatFlag::tool, item.has<Tool>());
    flag(DatFlag::writable, item.has<Writable>(), {item.get_or<Writable>().length_max});
    flag(DatFlag::readable, item.has<Readable>() && !item.has<Writable>(), {Writable().length_max});
    flag(DatFlag::hangable, item.has<Hangable>());
    if (const auto* hook = item.get<Hook>()) {
      flag(hook->face == WallFace::south ? DatFlag::hook_south : DatFlag::hook_east, true);
    }
    flag(DatFlag::rotatable, item.has<Rotatable>());
    flag(DatFlag::vessel, item.has<Vessel>());
    flag(DatFlag::splash, item.has<Splash>());
    flag(DatFlag::blocks_walking, item.has<BlocksWalking>());
    flag(DatFlag::fixed, !item.has<Movable>());
    flag(DatFlag::blocks_missiles, item.has<BlocksMissiles>());
    flag(DatFlag::blocks_paths, item.has<BlocksPaths>());
    flag(DatFlag::portable, item.has<Portable>());
    flag(DatFlag::light, light.level > 0, {light.level, light.colour});
    flag(DatFlag::elevation, item.has<HasHeight>(), {elevation_pixels});
    flag(DatFlag::opaque, lies_in(layers::ground) && std::ranges::all_of(sheet.sprites, is_opaque));
    flag(DatFlag::minimap, changes_floor(item), {stairs_colour});
    if (!changes_floor(item) &&
        (lies_in(layers::ground) || (item.has<Layer>() && item.has<BlocksWalking>()))) {
      flag(DatFlag::minimap, true, {minimap_colour(sheet.sprites.at(0))});
    }

    for (const auto& [byte, values] : flags) {
      put(dat_, 1, byte);
      for (const int value : values) put(dat_, 2, value);
    }
  }

  // [category][id that it is traded as][id that it is shown as][name][vocations, 0 for all][level], all u16
  void market_data(const MarketEntry& ware) {
    put(dat_, 1, layout_.market_flag);
    for (const std::uint16_t value : {ware.category, ware.id, ware.id}) put(dat_, 2, value);
    put(dat_, 2, ware.name.size());
    dat_ += ware.name;
    put(dat_, 2, 0);
    put(dat_, 2, ware.level);
  }

  void grid(const Sheet& sheet, const Style& style) {
    constexpr std::size_t one_tile = 1;
    const std::size_t layers = style.has_template ? 2 : 1;
    for (const std::size_t size : {one_tile, one_tile, layers, sheet.columns, sheet.rows}) put(dat_, 1, size);
    if (layout_.has_depth) put(dat_, 1, 1);
    put(dat_, 1, sheet.frames());
    if (layout_.has_durations && sheet.frames() > 1) {
      // [in step with others of its kind: u8][loops, 0 for ever: u32][first frame: u8][least and most ms:
      // u32]...
      put(dat_, 1, style.plays_once ? 0 : 1);
      put(dat_, 4, style.plays_once ? 1 : 0);
      put(dat_, 1, 0);
      for (std::size_t bound = 0; bound < 2 * sheet.frames(); ++bound) put(dat_, 4, style.frame / 1ms);
    }
    for (const Sprite& sprite : sheet.sprites) {
      put(dat_, id_bytes(), sprites_.id_of(sprite));
      if (style.has_template) put(dat_, id_bytes(), sprites_.id_of(tint_template(sprite)));
    }
  }

  DatLayout layout_;
  std::string dat_;
  SpriteFile sprites_;
};

// Of those that share a client id, the first that has art, or else the first.
std::map<int, PrefabId> items_by_client_id(const Prefabs& prefabs, const Art& art) {
  std::map<int, PrefabId> items;
  for (PrefabId id; prefabs.contains(id); ++id.index) {
    const auto* item = prefabs[id].attributes.get<Item>();
    if (item == nullptr || item->shown_as() == 0) continue;
    PrefabId& chosen = items.try_emplace(item->shown_as(), id).first->second;
    if (art.items.contains(id) && !art.items.contains(chosen)) chosen = id;
  }
  return items;
}

int last_outfit(const Prefabs& prefabs, const Art& art) {
  int last = std::max(outfits_min, art.outfits.empty() ? 0 : art.outfits.rbegin()->first);
  for (PrefabId id; prefabs.contains(id); ++id.index) {
    if (const auto* outfit = prefabs[id].attributes.get<Outfit>())
      last = std::max<int>({last, outfit->look, outfit->mount});
    const View type({}, id, prefabs);
    last = std::max<int>({last, type.get_or<Costume>().look, type.get_or<Steed>().look});
  }
  return last;
}

Sheet sheet_or(const std::map<int, Sheet>& sheets, int number, Sheet (*stand_in)(int)) {
  return sheets.contains(number) ? sheets.at(number) : stand_in(number);
}

}  // namespace

Result<ClientFiles> make_client_files(const Prefabs& prefabs, const Art& art, int version) {
  const auto items = items_by_client_id(prefabs, art);
  const auto wares = wares_by_client_id(prefabs);
  const int last_item = items.empty() ? Item::first_client_id : items.rbegin()->first;
  const int outfits = last_outfit(prefabs, art);
  ClientFiles files{.items = items.size()};
  Writer writer(version);
  writer.header(last_item, outfits);
  for (int number = Item::first_client_id; number <= last_item; ++number) {
    const PrefabId id = items.contains(number) ? items.at(number) : PrefabId{};
    const View item({}, id, prefabs);
    const bool has_art = art.items.contains(id);
    writer.item(item, has_art ? art.items.at(id) : item_stand_in(item, number),
                market_entry(prefabs, wares.contains(number) ? wares.at(number) : PrefabId{}));
    if (id && !has_art) ++files.stand_ins;
  }
  for (int number = 1; number <= outfits; ++number)
    writer.outfit(sheet_or(art.outfits, number, outfit_stand_in));
  for (int number = 1; number <= effect_max; ++number)
    writer.effect(sheet_or(art.effects, number, effect_stand_in));
  for (int number = 1; number <= effect_max; ++number)
    writer.missile(sheet_or(art.missiles, number, missile_stand_in));
  return writer.finish(std::move(files));
}

}  // namespace tessera::art
