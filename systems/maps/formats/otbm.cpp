// Decodes the nodes of an OTBM map.
#include "systems/maps/formats/otbm.hpp"

#include "systems/maps/formats/otbm_codes.hpp"

namespace tessera::formats {
namespace {

enum class NamedKind : std::uint8_t { none, text, integer, short_real, boolean, long_real };

class MapReader {
 public:
  MapReader(ByteSource source, const CountedTypes& counted, const std::function<void(const OtbmTile&)>& visit)
      : reader_(std::move(source)), counted_(counted), visit_(visit) {}

  Result<Otbm> read() {
    reader_.open("OTBM");
    read_header();
    if (!next_is(Node::map)) reader_.refuse("it holds no map");
    read_file_names();
    while (const auto type = reader_.next_child()) {
      switch (Node{*type}) {
        case Node::area: read_area(); break;
        case Node::towns: read_places(Node::town, map_.towns); break;
        case Node::waypoints: read_places(Node::waypoint, map_.waypoints); break;
        default: refuse_node(*type);
      }
    }
    reader_.leave();
    reader_.close();
    if (!reader_.error()) return std::move(map_);
    if (relation_.empty()) return tl::unexpected(*reader_.error());
    return fail("{} ({} the tile at {})", reader_.error()->message, relation_, tile_.position);
  }

 private:
  void refuse_node(int type) { reader_.refuse(fmt::format("a node of type {} does not belong here", type)); }

  // Enters the next child, which must be of that type, or else leaves the node.
  bool next_is(Node wanted) {
    const auto type = reader_.next_child();
    if (type && Node{*type} != wanted) refuse_node(*type);
    return type && !reader_.error();
  }

  Position position() { return {reader_.u16(), reader_.u16(), reader_.u8()}; }

  void read_header() {
    map_.version = reader_.u32();
    if (map_.version > otbm_version_max) {
      reader_.refuse(fmt::format("it has OTBM version {}, and only 0 to {} can be read", map_.version,
                                 otbm_version_max));
    }
    map_.width = reader_.u16();
    map_.height = reader_.u16();
    map_.items_major = reader_.u32();
    map_.items_minor = reader_.u32();
  }

  void read_file_names() {
    while (reader_.has_data()) {
      const MapKey key{reader_.u8()};
      std::string value = reader_.text();
      if (key == MapKey::spawn_file) {
        map_.spawn_file = std::move(value);
      } else if (key == MapKey::house_file) {
        map_.house_file = std::move(value);
      } else if (key == MapKey::npc_file) {
        map_.npc_file = std::move(value);
      }
    }
  }

  void read_places(Node kind, std::vector<OtbmPlace>& places) {
    while (next_is(kind)) {
      places.push_back({kind == Node::town ? reader_.u32() : 0, reader_.text(), position()});
      reader_.leave();
    }
  }

  void read_area() {
    const Position corner = position();
    while (const auto type = reader_.next_child()) {
      const bool in_house = Node{*type} == Node::house_tile;
      if (!in_house && Node{*type} != Node::tile) refuse_node(*type);
      const Position offset{reader_.u8(), reader_.u8()};
      if (reader_.error()) return;
      tile_.position = corner + offset;
      relation_ = "in";
      read_tile(in_house);
      if (reader_.error()) return;
      relation_ = "after";
      visit_(tile_);
    }
  }

  void read_tile(bool in_house) {
    tile_.flags = 0;
    tile_.house = in_house ? std::optional(reader_.u32()) : std::nullopt;
    tile_.items.clear();
    while (reader_.has_data()) {
      switch (const std::uint8_t key = reader_.u8(); TileKey{key}) {
        case TileKey::flags: tile_.flags |= reader_.u32(); break;
        case TileKey::item: start_item(0); break;
        default: reader_.refuse(fmt::format("a tile has the unknown attribute {}", key));
      }
    }
    // `open` counts the item nodes that have been entered and not left.
    for (std::size_t open = 0; !reader_.error();) {
      if (next_is(Node::item)) {
        if (open > otbm_nesting_max) {
          return reader_.refuse(fmt::format("items are nested more than {} deep", otbm_nesting_max));
        }
        OtbmItem& item = start_item(open++);
        while (reader_.has_data()) read_attribute(item);
      } else if (open-- == 0) {
        return;
      }
    }
  }

  static OtbmDetails& details_of(OtbmItem& item) {
    if (!item.details) item.details = std::make_unique<OtbmDetails>();
    return *item.details;
  }

  OtbmItem& start_item(std::size_t depth) {
    if (tile_.items.size() == otbm_tile_items_max) {
      reader_.refuse(fmt::format("a tile has more than {} items", otbm_tile_items_max));
    }
    OtbmItem& item = tile_.items.emplace_back();
    item.id = reader_.u16();
    item.depth = static_cast<std::uint8_t>(depth);
    if (map_.version == 0 && counted_[item.id]) details_of(item).count = reader_.u8();
    return item;
  }

  void read_attribute(OtbmItem& item) {
    OtbmDetails& details = details_of(item);
    switch (const std::uint8_t key = reader_.u8(); ItemKey{key}) {
      case ItemKey::action: details.action = reader_.u16(); break;
      case ItemKey::unique: details.unique = reader_.u16(); break;
      case ItemKey::text: details.text = reader_.text(); break;
      case ItemKey::description: details.description = reader_.text(); break;
      case ItemKey::destination: details.destination = position(); break;
      case ItemKey::depot: details.depot = reader_.u16(); break;
      case ItemKey::rune_charges: details.charges = reader_.u8(); break;
      case ItemKey::door: details.door = reader_.u8(); break;
      case ItemKey::count: details.count = reader_.u8(); break;
      case ItemKey::writer: details.writer = reader_.text(); break;
      case ItemKey::charges: details.charges = reader_.u16(); break;
      case ItemKey::decaying: reader_.u8(); break;
      case ItemKey::duration:
      case ItemKey::written_at:
      case ItemKey::sleeper:
      case ItemKey::sleep_start: reader_.u32(); break;
      case ItemKey::named:
        for (int left = reader_.u16(); left > 0 && !reader_.error(); --left) read_named(details);
        break;
      default: reader_.refuse(fmt::format("item {} has the unknown attribute {}", item.id, key));
    }
  }

  // One entry of the attribute map of TFS 0.3 and 0.4: [name: text][kind: u8][value].
  void read_named(OtbmDetails& details) {
    const std::string name = reader_.text();
    switch (const std::uint8_t kind = reader_.u8(); NamedKind{kind}) {
      case NamedKind::none: break;
      case NamedKind::text: set_named(details, name, reader_.bytes(reader_.u32())); break;
      case NamedKind::integer: set_named(details, name, static_cast<std::int32_t>(reader_.u32())); break;
      case NamedKind::short_real: reader_.u32(); break;
      case NamedKind::boolean: reader_.u8(); break;
      case NamedKind::long_real: reader_.bytes(sizeof(double)); break;
      default: reader_.refuse(fmt::format("a named attribute is of the unknown kind {}", kind));
    }
  }

  static void set_named(OtbmDetails& details, std::string_view name, const std::string& text) {
    if (name == "text") details.text = text;
    if (name == "writer") details.writer = text;
    if (name == "desc" || name == "description") details.description = text;
  }

  static void set_named(OtbmDetails& details, std::string_view name, int number) {
    if (name == "aid") details.action = number;
    if (name == "uid") details.unique = number;
    if (name == "charges") details.charges = number;
    if (name == "fluidtype" || name == "subtype") details.count = number;
    if (name == "depotid") details.depot = number;
    if (name == "doorid") details.door = number;
  }

  NodeReader reader_;
  const CountedTypes& counted_;
  const std::function<void(const OtbmTile&)>& visit_;
  Otbm map_;
  OtbmTile tile_;
  std::string_view relation_;  // of the reader to tile_, for a fault
};

}  // namespace

Result<Otbm> read_otbm(ByteSource source, const CountedTypes& counted,
                       const std::function<void(const OtbmTile&)>& visit) {
  return MapReader(std::move(source), counted, visit).read();
}

}  // namespace tessera::formats
