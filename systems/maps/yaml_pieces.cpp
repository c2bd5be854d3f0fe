// Loads a pack's pieces/**/*.yaml. Each is restated as a prefab with parts, and loads with the other prefabs.
#include "server/content/pack.hpp"
#include "server/content/yaml.hpp"
#include "server/world/plan.hpp"
#include "systems/maps/pieces.hpp"
#include "systems/maps/yaml_layout.hpp"
#include "systems/things/layers.hpp"

namespace tessera {
namespace {

std::size_t size_of(const Value& value) {
  std::size_t size = 1;
  for (const Value& item : value.items) size += size_of(item);
  return size;
}

Value part_of(const Value& thing, Position at) {
  Value part = thing;
  if (!thing.is_map()) part.set("prefab", thing);
  part.text.clear();
  part.set("at", write_value(at));
  return part;
}

Value parts_of(const Document& piece, Faults& faults) {
  Value parts = Value::list();
  std::vector<const Value*> things;
  std::size_t size = 0;
  bool is_full = false;
  const auto take = [&](const Value& thing, bool) {
    things.push_back(&thing);
    return things.size() - 1;
  };
  const auto add = [&](Position at, std::size_t index, int line) {
    if (is_full) return false;
    size += size_of(*things[index]);
    is_full = parts.items.size() >= Plan::things_max || size > yaml_values_max;
    if (is_full) {
      faults.error(piece.file, line,
                   fmt::format("a piece has at most {} things, of {} values in all.", Plan::things_max,
                               yaml_values_max));
    } else {
      parts.push(part_of(*things[index], at));
    }
    return !is_full;
  };
  Reading reading(faults, piece.file);
  YamlLayout{.is_relative = true, .take = take, .add = add}.read(piece, reading);
  return parts;
}

}  // namespace
}  // namespace tessera

TESSERA_PACK_LOADER(yaml_pieces, types) {
  using namespace tessera;
  for (const Document& piece : pack.documents("pieces", pack.faults)) {
    Value prefab = Value::map(), file = Value::map();
    prefab.set(type_of<Piece>().name, Value::of_boolean(true));
    prefab.set(type_of<Layer>().name, write_value(layers::zone));
    prefab.set("parts", parts_of(piece, pack.faults));
    prefab.key = Path(piece.file).stem().string();
    prefab.line = 1;
    file.push(std::move(prefab));
    pack.services.get<ForeignPrefabs>().documents.push_back(
        {.file = piece.file, .value = std::move(file), .layer = piece.layer});
  }
}
