// Loads a pack's pieces/**/*.yaml. Each is restated as a prefab with parts, and loads with the other prefabs.
#include <map>
#include <set>

#include "server/base/text.hpp"
#include "server/content/pack.hpp"
#include "server/content/yaml.hpp"
#include "server/world/plan.hpp"
#include "systems/maps/dressing.hpp"
#include "systems/maps/pieces.hpp"
#include "systems/maps/yaml_layout.hpp"
#include "systems/things/layers.hpp"

namespace tessera {
namespace {

std::string name_of(const Document& piece) { return Path(piece.file).stem().string(); }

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

// The prefabs that a piece of a later layer would amend, were it to take their name.
class Namesakes {
 public:
  Namesakes(Pack& pack, std::span<const Document> pieces) : prefabs_(pack.prefabs()) {
    Faults reported_later;
    documents_ = pack.documents("prefabs", reported_later);
    for (const Document& document : documents_) {
      for (const Value& entry : document.value.items)
        stated_.emplace(lower_case(entry.key), Statement{&entry, &document});
    }
    for (const Document& piece : pieces) first_pieces_.try_emplace(lower_case(name_of(piece)), piece.layer);
  }

  // Where the piece's name is given to what is no piece.
  std::optional<std::string> clash(const Document& piece) const {
    const std::string name = lower_case(name_of(piece));
    if (prefabs_.find(name)) return "in the pack's other files";
    const auto first = stated_.lower_bound(name);
    if (first == stated_.end() || first->first != name || first->second.document->layer >= piece.layer)
      return std::nullopt;
    if (std::set<std::string> seen; is_piece(name, piece.layer, seen)) return std::nullopt;
    return fmt::format("at {}:{}", first->second.document->file, first->second.entry->line);
  }

 private:
  struct Statement {
    const Value* entry;
    const Document* document;
  };

  // As the layers before that one have it.
  bool is_piece(const std::string& name, std::size_t layer, std::set<std::string>& seen) const {
    constexpr std::size_t ancestors_max = 1000;
    if (seen.size() >= ancestors_max || !seen.insert(name).second) return false;
    if (first_pieces_.contains(name) && first_pieces_.at(name) < layer) return true;
    for (auto [next, end] = stated_.equal_range(name); next != end; ++next) {
      const auto& [entry, document] = next->second;
      if (document->layer >= layer) continue;
      if (const Value* flag = entry->find(type_of<Piece>().name)) return lower_case(flag->text) != "false";
      const Value* extends = entry->find("extends");
      for (const Value& parent : extends != nullptr ? Reading::items(*extends) : std::span<const Value>()) {
        if (is_piece(lower_case(parent.text), layer, seen)) return true;
      }
    }
    return false;
  }

  const Prefabs& prefabs_;
  std::vector<Document> documents_;
  std::multimap<std::string, Statement> stated_;     // by name in lower case, the earliest first
  std::map<std::string, std::size_t> first_pieces_;  // the layer, likewise
};

}  // namespace
}  // namespace tessera

TESSERA_PACK_LOADER(yaml_pieces, types) {
  using namespace tessera;
  const std::vector<Document> pieces = pack.documents("pieces", pack.faults);
  if (pieces.empty()) return;
  const Namesakes namesakes(pack, pieces);
  for (const Document& piece : pieces) {
    if (const auto where = namesakes.clash(piece)) {
      pack.faults.error(piece.file, 1,
                        fmt::format("\"{}\" is already defined {}, and is no piece. Rename this file.",
                                    name_of(piece), *where));
      continue;
    }
    Value prefab = Value::map(), file = Value::map();
    prefab.set(type_of<Piece>().name, Value::of_boolean(true));
    prefab.set(type_of<Layer>().name, write_value(layers::zone));
    prefab.set(type_of<Dress>().name, Value::of_boolean(YamlLayout::is_dressed(piece)));
    prefab.set("parts", parts_of(piece, pack.faults));
    prefab.key = name_of(piece);
    prefab.line = 1;
    file.push(std::move(prefab));
    pack.services.get<ForeignPrefabs>().documents.push_back(
        {.file = piece.file, .value = std::move(file), .layer = piece.layer});
  }
}
