// dat_layouts.hpp draws the layout of both files.
#include "systems/art/client_files.hpp"

#include "systems/art/classic_sheets.hpp"
#include "systems/art/dat_layouts.hpp"
#include "systems/art/looks.hpp"
#include "systems/art/market_entries.hpp"
#include "systems/art/painter.hpp"
#include "systems/art/stand_ins.hpp"
#include "systems/art/tints.hpp"
#include "systems/items/hanging.hpp"
#include "systems/items/item.hpp"
#include "systems/items/rotating.hpp"
#include "systems/items/shown_charges.hpp"
#include "systems/items/use.hpp"
#include "systems/items/writing.hpp"
#include "systems/market/wares.hpp"
#include "systems/mechanisms/tools.hpp"
#include "systems/movement/terrain.hpp"
#include "systems/things/appearance.hpp"
#include "systems/things/layers.hpp"

namespace tessera::art {
namespace {

void put(std::string& out, std::size_t bytes, std::uint64_t number) {
  for (; bytes > 0; --bytes, number >>= 8) out += static_cast<char>(number & 0xFF);
}

class SpriteFile {
 public:
  // Equal sprites share an id. 0 is the clear one.
  std::size_t id_of(const Sprite& sprite) {
    std::string runs;
    const auto is_clear = [](Pixel pixel) { return pixel.is_clear(); };
    const auto end = sprite.pixels.end();
    for (auto next = sprite.pixels.begin();;) {
      const auto first = std::find_if_not(next, end, is_clear);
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

// The nearest in the 6 x 6 x 6 cube.
int minimap_index(Pixel colour) {
  int index = 0;
  for (const int channel : {colour.red, colour.green, colour.blue}) index = index * 6 + (channel + 25) / 51;
  return index;
}

class Writer {
 public:
  explicit Writer(int version) : layout_(dat_layout(version)) {}

  void header(int last_item, int last_outfit) {
    dat_ = client_file_signature;
    for (const int last : {last_item, last_outfit, effect_max, effect_max}) put(dat_, 2, last);
  }

  // `sheet` is fit for the version. `item` has no attributes, unless it is one.
  Result<> look(Kind kind, const Sheet& sheet, const View& item, const std::optional<MarketEntry>& ware) {
    Flags flags = kind == Kind::item ? item_flags(item, sheet) : Flags();
    if (sheet.west != 0 || sheet.north != 0) {
      flags[layout_.byte_of(DatFlag::displacement)] =
          layout_.has_any_displacement ? std::vector{sheet.west, sheet.north} : std::vector<int>();
    }
    for (const auto& [byte, values] : flags) {
      put(dat_, 1, byte);
      for (const int value : values) put(dat_, 2, value);
    }
    if (ware && layout_.market_flag != 0) market_data(*ware);
    put(dat_, 1, 0xFF);

    ids_of_look_ = 0;
    if (kind == Kind::outfit && layout_.has_frame_groups) {
      const bool walks = sheet.frames() > 1;
      put(dat_, 1, walks ? 2 : 1);
      put(dat_, 1, 0);
      grid(kind, sheet, 0, 1);
      if (walks) put(dat_, 1, 1);
      if (walks) grid(kind, sheet, 1, sheet.frames());
    } else {
      grid(kind, sheet, 0, sheet.frames());
    }
    if (ids_of_look_ <= look_sprites_max) return {};
    return fail("it takes {} sprites at this version, and a client can hold {} for one look.", ids_of_look_,
                look_sprites_max);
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
  using Flags = std::map<std::uint8_t, std::vector<int>>;  // the original clients want them in order

  std::size_t id_bytes() const { return layout_.has_wide_sprite_ids ? 4 : 2; }

  Flags item_flags(const View& item, const Sheet& sheet) const {
    Flags flags;
    const auto flag = [&](DatFlag which, bool is_set, std::vector<int> values = {}) {
      if (is_set) flags[layout_.byte_of(which)] = std::move(values);
    };
    const auto is_opaque = [](const Sprite& sprite) {
      return std::ranges::none_of(sprite.pixels, &Pixel::is_clear);
    };
    const int slowness = item.get_or<Ground>().slowness;
    const auto light = item.get_or<Light>();

    flag(DatFlag::ground, lies_in(item, layers::ground),
         {slowness != 0 ? slowness : Ground().slowness.value});
    flag(DatFlag::border, lies_in(item, layers::border));
    flag(DatFlag::bottom, lies_in(item, layers::bottom));
    flag(DatFlag::top, lies_in(item, layers::top));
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
    flag(DatFlag::elevation, sheet.elevation.has_value(), {sheet.elevation.value_or(0)});
    flag(DatFlag::opaque, lies_in(item, layers::ground) && sheet.west == 0 && sheet.north == 0 &&
                              std::ranges::all_of(sheet.sprites, is_opaque));
    if (sheet.minimap_colour) {
      // A client's paths avoid what has the colour of stairs.
      const int index = minimap_index(Pixel::of(*sheet.minimap_colour));
      const bool misleads = index == minimap_index(Pixel::of(stairs_colour)) && !changes_floor(item);
      flag(DatFlag::minimap, true, {misleads ? index + 1 : index});
    }
    return flags;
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

  // Of the frames from `first` up to `end`.
  void grid(Kind kind, const Sheet& sheet, std::size_t first, std::size_t end) {
    const Sprite& sample = sheet.sprites.at(0);
    const bool has_mask = has_tints(sheet);
    put(dat_, 1, sample.width / Sprite::side);
    put(dat_, 1, sample.height / Sprite::side);
    if (sample.width > Sprite::side || sample.height > Sprite::side) {
      const Reach reach = reach_of(sheet);
      put(dat_, 1, std::max({reach.west, reach.north, Sprite::side}));
    }
    put(dat_, 1, has_mask ? 2 : 1);
    put(dat_, 1, sheet.columns);
    put(dat_, 1, sheet.rows);
    if (layout_.has_depth) put(dat_, 1, sheet.seats());
    put(dat_, 1, end - first);
    if (layout_.has_durations && end - first > 1) {
      const bool plays_once = kind == Kind::effect;
      put(dat_, 1, plays_once ? 0 : 1);
      put(dat_, 4, plays_once ? 1 : 0);
      put(dat_, 1, 0);
      for (std::size_t bound = 2 * first; bound < 2 * end; ++bound)
        put(dat_, 4, sheet.frame_time(bound / 2, kind) / 1ms);
    }
    for (std::size_t frame = first; frame < end; ++frame) {
      for (std::size_t seat = 0; seat < sheet.seats(); ++seat) {
        for (const Sprite& cell : sheet.frame(seat * sheet.frames() + frame)) {
          tiles(cell);
          if (has_mask) tiles(tint_mask(cell));
        }
      }
    }
  }

  void tiles(const Sprite& cell) {
    constexpr int side = Sprite::side;
    for (int top = cell.height - side; top >= 0; top -= side) {
      for (int left = cell.width - side; left >= 0; left -= side) {
        put(dat_, id_bytes(),
            sprites_.id_of(
                cell.pixels.size() == std::size_t{side} * side ? cell : cell.part(left, top, side, side)));
        ++ids_of_look_;
      }
    }
  }

  DatLayout layout_;
  std::string dat_;
  SpriteFile sprites_;
  std::size_t ids_of_look_ = 0;
};

}  // namespace

Result<ClientFiles> make_client_files(const Prefabs& prefabs, const Art& art, int version) {
  const Looks looks = looks_of(prefabs, art);
  const auto wares = wares_by_client_id(prefabs);
  const int last_item = looks.items.empty() ? Item::first_client_id : looks.items.rbegin()->first;
  ClientFiles files{.items = looks.items.size()};
  Painter painter(art);
  Writer writer(version);
  writer.header(last_item, looks.last_outfit);

  for (int number = Item::first_client_id; number <= last_item; ++number) {
    const ItemLook look = looks.items.contains(number)
                              ? looks.items.at(number)
                              : ItemLook{.stand_in = StandIn::of(View({}, {}, prefabs), number)};
    const View item({}, look.prefab, prefabs);
    const auto ware = market_entry(prefabs, wares.contains(number) ? wares.at(number) : PrefabId{});
    const auto written =
        (look.entry != nullptr ? painter.draw(*look.entry) : look.stand_in.draw()).and_then([&](Sheet sheet) {
          sheet = look.fitted(std::move(sheet));
          return writer.look(Kind::item,
                             classic_sheet(std::move(sheet), {Kind::item, version, item.has<Animated>()}),
                             item, ware);
        });
    if (!written) return fail("{}", look.entry->fault(written.error().message).text());
    if (look.prefab && look.entry == nullptr) ++files.stand_ins;
  }
  for (const Kind kind : {Kind::outfit, Kind::effect, Kind::missile}) {
    const auto& entries = art.numbered(kind);
    for (int number = 1; number <= (kind == Kind::outfit ? looks.last_outfit : effect_max); ++number) {
      const auto written =
          (entries.contains(number) ? painter.draw(entries.at(number)) : numbered_stand_in(kind, number))
              .and_then([&](Sheet sheet) {
                // OTClient crashes on an effect of one frame, from 10.50 on.
                return writer.look(kind,
                                   classic_sheet(std::move(sheet), {kind, version, kind == Kind::effect}),
                                   View({}, {}, prefabs), {});
              });
      if (!written) return fail("{}", entries.at(number).fault(written.error().message).text());
    }
  }
  return writer.finish(std::move(files));
}

}  // namespace tessera::art
