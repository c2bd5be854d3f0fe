#include "systems/maps/formats/otbm_writer.hpp"

#include <set>
#include <span>

#include "systems/maps/formats/otbm_codes.hpp"

namespace tessera::formats {
namespace {

constexpr std::size_t head_bytes = 6;  // the signature, and the start of the root
constexpr int area_side = 256;

template <class T>
void put(std::string& data, T number) {
  for (std::size_t byte = 0; byte < sizeof(T); ++byte)
    data.push_back(static_cast<char>(static_cast<std::uint32_t>(number) >> 8 * byte));
}

void put_text(std::string& data, std::string_view text) {
  text = text.substr(0, UINT16_MAX);
  put(data, static_cast<std::uint16_t>(text.size()));
  data += text;
}

void put_position(std::string& data, Position at) {
  put(data, static_cast<std::uint16_t>(at.x));
  put(data, static_cast<std::uint16_t>(at.y));
  put(data, static_cast<std::uint8_t>(at.z));
}

class Rewriter {
 public:
  Rewriter(std::string_view bytes, const CountedTypes& counted, const OtbmChanges& changes)
      : reader_(source_of(bytes)), counted_(counted), changes_(changes), out_(bytes.substr(0, head_bytes)) {
    out_.reserve(bytes.size());
  }

  Result<std::string> run() {
    reader_.open("OTBM");
    write_header();
    while (const auto map = reader_.next_child()) {
      begin(Node{*map}, rest());
      while (const auto type = reader_.next_child()) write_part(Node{*type});
      write_new_tiles();
      write_places(Node::towns, changes_.towns);
      write_places(Node::waypoints, changes_.waypoints);
      end();
    }
    end();
    reader_.close();
    if (reader_.error()) return tl::unexpected(*reader_.error());
    return std::move(out_);
  }

 private:
  std::string rest() {
    std::string data;
    while (reader_.has_data()) data.push_back(static_cast<char>(reader_.u8()));
    return data;
  }

  void write_data(std::string_view data) {
    for (const char byte : data) {
      if (static_cast<unsigned char>(byte) >= 0xFD) out_.push_back('\xFD');
      out_.push_back(byte);
    }
  }
  void begin(Node type, std::string_view data = {}) {
    out_ += {'\xFE', static_cast<char>(type)};
    write_data(data);
  }
  void end() { out_.push_back('\xFF'); }

  // Map editors show no tile past the stated size.
  void write_header() {
    version_ = reader_.u32();
    int width = reader_.u16(), height = reader_.u16();
    for (const auto& [at, change] : changes_.tiles) {
      if (at.x < width && at.y < height) continue;
      width = std::max(width, at.x + 1);
      height = std::max(height, at.y + 1);
    }
    std::string data;
    put(data, version_);
    put(data, static_cast<std::uint16_t>(width));
    put(data, static_cast<std::uint16_t>(height));
    write_data(data + rest());
  }

  void write_part(Node type) {
    if (type == Node::area) return write_area();
    write_new_tiles();
    const auto& places = type == Node::towns ? changes_.towns : changes_.waypoints;
    const std::size_t start = out_.size();
    begin(type, rest());
    while (const auto place = reader_.next_child()) {
      begin(Node{*place}, rest());
      reader_.leave();
      end();
    }
    end();
    if (places) out_.resize(start);
    write_places(type, places);
  }

  void write_places(Node type, const std::optional<std::vector<OtbmPlace>>& places) {
    if (!places || !written_places_.insert(type).second) return;
    begin(type);
    for (const OtbmPlace& place : *places) {
      std::string data;
      if (type == Node::towns) put(data, place.id);
      put_text(data, place.name);
      put_position(data, place.position);
      begin(type == Node::towns ? Node::town : Node::waypoint, data);
      end();
    }
    end();
  }

  void write_area() {
    const Position corner{reader_.u16(), reader_.u16(), reader_.u8()};
    begin_area(corner);
    while (const auto type = reader_.next_child()) {
      const Position at = corner + Position{reader_.u8(), reader_.u8()};
      StoredTile tile = read_tile(Node{*type} == Node::house_tile);
      const auto change = changes_.tiles.find(at);
      if (change != changes_.tiles.end()) change->second(tile, version_);
      if (change != changes_.tiles.end()) seen_.insert(at);
      if (change == changes_.tiles.end() || !is_empty(tile)) write_tile(at - corner, tile);
    }
    end();
  }

  void begin_area(Position corner) {
    std::string data;
    put_position(data, corner);
    begin(Node::area, data);
  }

  static bool is_empty(const StoredTile& tile) {
    return tile.items.empty() && tile.flags == 0 && !tile.house;
  }

  // After the last area, which the loaders of TFS and of map editors have before the towns.
  void write_new_tiles() {
    std::map<Position, std::map<Position, StoredTile>> areas;
    for (const auto& [at, change] : changes_.tiles) {
      if (!seen_.insert(at).second) continue;
      StoredTile tile;
      change(tile, version_);
      if (!is_empty(tile))
        areas[{at.x / area_side * area_side, at.y / area_side * area_side, at.z}][at] = std::move(tile);
    }
    for (const auto& [corner, tiles] : areas) {
      begin_area(corner);
      for (const auto& [at, tile] : tiles) write_tile(at - corner, tile);
      end();
    }
  }

  StoredTile read_tile(bool is_in_house) {
    StoredTile tile{.house = is_in_house ? std::optional(reader_.u32()) : std::nullopt};
    while (reader_.has_data()) {
      if (TileKey{reader_.u8()} == TileKey::flags) {
        tile.flags |= reader_.u32();
        continue;
      }
      StoredItem& item = tile.items.emplace_back(StoredItem{.id = reader_.u16(), .is_inline = true});
      if (version_ == 0 && counted_[item.id]) item.data = reader_.bytes(1);
    }
    read_items(tile.items, 0);
    return tile;
  }

  void read_items(std::vector<StoredItem>& items, std::size_t depth) {
    while (reader_.next_child()) {
      if (depth > otbm_nesting_max) return reader_.refuse("its items are nested too deep");
      StoredItem& item = items.emplace_back(StoredItem{.id = reader_.u16(), .data = rest()});
      read_items(item.contents, depth + 1);
    }
  }

  void write_tile(Position offset, const StoredTile& tile) {
    std::string data{static_cast<char>(offset.x), static_cast<char>(offset.y)};
    if (tile.house) put(data, *tile.house);
    if (tile.flags != 0) put(data, TileKey::flags);
    if (tile.flags != 0) put(data, tile.flags);
    const auto first_node = std::ranges::find_if_not(tile.items, &StoredItem::is_inline);
    for (const StoredItem& item : std::span(tile.items.begin(), first_node)) {
      put(data, TileKey::item);
      put(data, item.id);
      data += item.data;
    }
    begin(tile.house ? Node::house_tile : Node::tile, data);
    write_items({first_node, tile.items.end()});
    end();
  }

  void write_items(std::span<const StoredItem> items) {
    for (const StoredItem& item : items) {
      std::string data;
      put(data, item.id);
      begin(Node::item, data + item.data);
      write_items(item.contents);
      end();
    }
  }

  NodeReader reader_;
  const CountedTypes& counted_;
  const OtbmChanges& changes_;
  std::string out_;
  std::uint32_t version_ = 0;
  std::set<Position> seen_;
  std::set<Node> written_places_;
};

}  // namespace

StoredItem stored_item(std::uint16_t id, const OtbmDetails& details, bool is_counted, std::uint32_t version) {
  StoredItem item{id};
  const auto number = [&]<class T>(ItemKey key, std::optional<int> value, T) {
    if (!value || !std::in_range<T>(*value)) return;
    put(item.data, key);
    put(item.data, static_cast<T>(*value));
  };
  const auto text = [&](ItemKey key, const std::string& value) {
    if (value.empty()) return;
    put(item.data, key);
    put_text(item.data, value);
  };
  if (version == 0 && is_counted) put(item.data, static_cast<std::uint8_t>(details.count.value_or(0)));
  if (version != 0) number(ItemKey::count, details.count, std::uint8_t{});
  number(ItemKey::charges, details.charges, std::uint16_t{});
  number(ItemKey::action, details.action, std::uint16_t{});
  number(ItemKey::unique, details.unique, std::uint16_t{});
  text(ItemKey::text, details.text.value_or(""));
  text(ItemKey::writer, details.writer);
  text(ItemKey::description, details.description);
  number(ItemKey::depot, details.depot, std::uint16_t{});
  number(ItemKey::door, details.door, std::uint8_t{});
  if (details.destination) {
    put(item.data, ItemKey::destination);
    put_position(item.data, *details.destination);
  }
  return item;
}

Result<std::string> rewrite_otbm(std::string_view bytes, const CountedTypes& counted,
                                 const OtbmChanges& changes) {
  return Rewriter(bytes, counted, changes).run();
}

}  // namespace tessera::formats
