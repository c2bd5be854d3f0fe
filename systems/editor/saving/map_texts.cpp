#include "systems/editor/saving/map_texts.hpp"

#include "server/base/text.hpp"
#include "server/content/yaml.hpp"
#include "systems/editor/saving/legend.hpp"
#include "systems/editor/saving/yaml_text.hpp"
#include "systems/maps/yaml_layout.hpp"

namespace tessera::editor {
namespace {

// Tiles that no map has yet go into a file for each square of this side.
constexpr int block_side = 32;

Value& part_of(Value& file, std::string_view key, Value otherwise) {
  if (item_of(file, key).is_null()) put_item(file, key, std::move(otherwise));
  return *std::ranges::find(file.items, key, &Value::key);
}

Value as_blueprint(const Value& stated) {
  if (stated.is_map()) return stated;
  Value map;
  map.set("prefab", stated);
  return map;
}

Value for_a_legend(const Value& blueprint) {
  const bool is_bare = blueprint.items.size() == 1 && blueprint.find("prefab") != nullptr;
  return as_read(is_bare ? Value::of_text(blueprint.items.front().text) : blueprint);
}

Value placed_at(Position at, const Value& blueprint) {
  Value entry;
  entry.set("at", write_value(at));
  for (const Value& item : blueprint.items) entry.push(item);
  return entry;
}

std::optional<Position> position_in(const Value& entry) {
  Faults faults;
  Reading reading(faults, {});
  Position at;
  reading.read(item_of(entry, "at"), at);
  return faults.error_count() == 0 ? std::optional(at) : std::nullopt;
}

}  // namespace

MapTexts::MapTexts(const SaveOrder& order) : order_(order) {
  for (const auto& [path, bytes] : order.at_boot->bytes) {
    if (!path.string().starts_with((order.at_boot->maps / "").string())) continue;
    Faults none;
    File& file = files_[path] = {.text = decode_text(bytes)};
    file.now = file.old = parse_yaml(file.text, {}, none).value_or(Value());
  }
  for (auto file = files_.begin(); file != files_.end(); ++file) read(file);
}

void MapTexts::read(Files::iterator file) {
  File& own = file->second;
  const Document document{.text = own.text, .value = own.old};
  own.is_dressed = YamlLayout::is_dressed(document);
  const auto axis = [&origin = item_of(own.old, "origin")](std::size_t index) {
    return static_cast<int>(index < origin.items.size() ? parse_integer(origin.items[index].text).value_or(0)
                                                        : 0);
  };
  own.origin = {axis(0), axis(1)};
  const auto placed = Reading::items(item_of(document.value, "place"));
  std::vector<Statement> all;
  const auto take = [&](const Value& thing, bool is_placed) {
    all.push_back(
        {file, is_placed ? std::optional<std::size_t>(&thing - placed.data()) : std::nullopt, thing});
    return all.size() - 1;
  };
  const auto note = [&](Position at, std::size_t index, int) {
    statements_[at].push_back(all[index]);
    return true;
  };
  Faults none;
  Reading reading(none, {});
  YamlLayout{.take = take, .add = note}.read(document, reading);
  for (const char* list : {"place", "change"}) {
    if (own.now.find(list) != nullptr) put_item(own.now, list, as_list(item_of(own.now, list)));
  }
  own.old = own.now;
}

MapTexts::Files::iterator MapTexts::home_of(Position at) {
  if (!statements_[at].empty()) return statements_[at].back().file;
  const Position corner{at.x / block_side * block_side, at.y / block_side * block_side};
  const Path stem = order_.at_boot->maps / "edits" / fmt::format("{}_{}", corner.x, corner.y);
  for (std::string suffix;; suffix += '_') {
    const auto [file, is_new] = files_.try_emplace(stem.string() + suffix + ".yaml");
    File& own = file->second;
    if (is_new) {
      own.origin = corner;
      own.is_dressed = !order_.at_boot->otbm;
      own.now.set("origin", write_value(std::vector{corner.x, corner.y}));
      if (own.is_dressed) own.now.set("dress", Value::of_boolean(true));
      own.old = own.now;
    }
    if (own.origin.x <= at.x && own.origin.y <= at.y) return file;
  }
}

void MapTexts::write_cell(File& file, Position at, Value things) {
  for (Value& thing : things.items) thing.key.clear();
  const std::string key = key_for(part_of(file.now, "legend", Value::map()), things);
  Value& floors = part_of(file.now, "floors", Value::map());
  const auto found = std::ranges::find_if(
      floors.items, [&](const Value& floor) { return parse_integer(floor.key) == at.z; });
  Value& floor =
      found != floors.items.end() ? *found : part_of(floors, std::to_string(at.z), Value::of_text(""));
  std::vector<std::string> rows;
  rows.reserve(floor.items.size());
  for (const Value& row : floor.items) rows.push_back(row.text);
  for (const std::string_view row :
       floor.is_list() ? std::vector<std::string_view>() : split(floor.text, '\n'))
    rows.emplace_back(row);

  const auto x = static_cast<std::size_t>(at.x - file.origin.x),
             y = static_cast<std::size_t>(at.y - file.origin.y);
  rows.resize(std::max(rows.size(), y + 1));
  std::vector<std::string> characters = characters_of(rows[y]);
  characters.resize(std::max(characters.size(), x + 1), " ");
  characters[x] = key;
  while (!characters.empty() && characters.back() == " ") characters.pop_back();
  rows[y] = join(characters, "");
  while (!rows.empty() && trim(rows.back()).empty()) rows.pop_back();
  if (floor.is_list()) floor.items = write_value(rows).items;
  if (!floor.is_list()) floor.text = rows.empty() ? "" : join(rows, "\n") + "\n";
}

// Contents that are written anew lose the labels that their author gave them.
bool MapTexts::may_lose_labels(const Sketch& thing) const {
  return std::ranges::any_of(thing.named_holders, [&](Position at) {
    return order_.tiles.contains(at) && order_.tiles.at(at).base != order_.tiles.at(at).wanted;
  });
}

// Only what has changed is written anew, so the rest keeps its author's spelling.
void MapTexts::follow(Statement& statement, const Sketch* wanted, bool is_covered) {
  const Sketch& base = *statement.base;
  if (wanted == nullptr) {
    if (!is_covered) statement.blueprint = {};
    statement.is_changed = !is_covered;
    return;
  }
  Value blueprint = as_blueprint(statement.blueprint);
  const bool is_dressed = statement.file->second.is_dressed;
  for (const std::string& key : keys_of(base.stated, wanted->stated)) {
    const Value& now = item_of(wanted->stated, key);
    const bool is_same =
        key == "prefab" && is_dressed ? base.head == wanted->head : now == item_of(base.stated, key);
    if (is_same && (key == "prefab" || !may_lose_labels(*wanted))) continue;
    put_item(blueprint, key, key == "prefab" && is_dressed ? write_value(wanted->head) : now);
    statement.is_changed = true;
  }
  if (statement.is_changed) statement.blueprint = std::move(blueprint);
}

void MapTexts::add(Position at, const Sketch& thing, std::vector<Statement>& statements) {
  auto file = home_of(at);
  // A group comes after all the grounds that it covers.
  const auto footprint = order_.footprints.find(thing.key);
  for (const Position under :
       footprint != order_.footprints.end() ? footprint->second : std::span<const Position>()) {
    if (!statements_[under].empty() && file->first < home_of(under)->first) file = home_of(under);
  }
  const bool is_ground = thing.layer == 0;
  const auto ground = std::ranges::find_if(
      statements, [](const Statement& each) { return each.base != nullptr && each.base->layer == 0; });
  if (is_ground && ground != statements.end()) file = ground->file;
  if (thing.is_automatic && (ground != statements.end() ? ground->file : file)->second.is_dressed) return;
  Value blueprint = thing.stated;
  if (file->second.is_dressed && !thing.head.empty()) blueprint.set("prefab", write_value(thing.head));
  if (is_ground && ground != statements.end()) {
    ground->blueprint = ground->placed ? placed_at(at, blueprint) : blueprint;
    ground->is_changed = true;
    return;
  }
  const Position origin = file->second.origin;
  const bool is_in_rows = std::ranges::any_of(
      statements, [&](const Statement& each) { return each.file == file && !each.placed; });
  const bool is_under_another = std::ranges::any_of(statements, [&](const Statement& each) {
    return each.placed && each.base != nullptr && each.base->layer == thing.layer &&
           !each.blueprint.is_null();
  });
  const bool may_begin_rows =
      at.x >= origin.x && at.y >= origin.y && (statements.empty() || file->second.text.empty());
  const bool is_simple =
      !thing.makes_others && (thing.stated.items.size() == 1 || thing.is_zone) && !is_under_another;
  if (is_simple && (is_in_rows || may_begin_rows)) {
    statements.insert(is_ground ? statements.begin() : statements.end(),
                      {file, {}, std::move(blueprint), nullptr, true});
    return;
  }
  Value& place = part_of(file->second.now, "place", Value::list());
  place.push(placed_at(at, blueprint));
  statements.push_back({file, place.items.size() - 1, place.items.back(), &thing});
}

void MapTexts::restate(Position at, const TileOrder& tile,
                       const std::function<bool(const Sketch&)>& is_elsewhere) {
  const bool is_the_same = tile.base == tile.wanted && !tile.is_uprooted;
  if (is_the_same && std::ranges::none_of(tile.wanted, std::bind_front(&MapTexts::may_lose_labels, this)))
    return;
  for (auto& [path, file] : files_) {
    if (is_the_same || file.now.find("change") == nullptr) continue;
    for (Value& entry : part_of(file.now, "change", {}).items) {
      if (position_in(entry) == at) entry = {};
    }
  }
  std::vector<Statement>& statements = statements_[at];
  const bool is_covered = std::ranges::any_of(
      tile.wanted, [](const Sketch& thing) { return thing.layer == 0 && thing.is_member; });
  // From the last, since a later ground replaces an earlier one.
  for (auto base = tile.base.rbegin(); base != tile.base.rend(); ++base) {
    const auto statement = std::find_if(statements.rbegin(), statements.rend(), [&](const Statement& each) {
      const std::string name = prefab_in(each.blueprint);
      return each.base == nullptr && (name == lower_case(base->prefab) || name == lower_case(base->head));
    });
    if (base->is_member || statement == statements.rend()) continue;
    statement->base = &*base;
    stated_.insert(base->key);
    const auto wanted = std::ranges::find(tile.wanted, base->key, &Sketch::key);
    follow(*statement, wanted != tile.wanted.end() ? &*wanted : nullptr, is_covered && base->layer == 0);
  }
  for (const Sketch& thing : tile.wanted) {
    const bool is_new = std::ranges::count(tile.base, thing.key, &Sketch::key) == 0;
    if (is_new && !thing.is_member && !is_elsewhere(thing)) add(at, thing, statements);
  }

  std::map<Path, Value> cells;
  for (const Statement& each : statements) {
    if (each.is_changed && !each.placed) cells.try_emplace(each.file->first, Value::list());
    if (each.is_changed && each.placed)
      part_of(each.file->second.now, "place", {}).items.at(*each.placed) = each.blueprint;
  }
  for (const Statement& each : statements) {
    if (!each.placed && !each.blueprint.is_null() && cells.contains(each.file->first))
      cells.at(each.file->first).push(for_a_legend(each.blueprint));
  }
  for (auto& [path, things] : cells) write_cell(files_.at(path), at, std::move(things));
}

void MapTexts::correct(Position at, Value entry) {
  auto file = home_of(at);
  // Changes hold in the order of their files, so a tile's stay together.
  for (auto other = files_.begin(); other != files_.end(); ++other) {
    const auto& changes = item_of(other->second.now, "change").items;
    if (std::ranges::any_of(changes, [&](const Value& each) { return position_in(each) == at; }))
      file = other;
  }
  part_of(file->second.now, "change", Value::list()).push(placed_at(at, entry));
}

Result<std::map<Path, std::string>> MapTexts::texts() const {
  std::map<Path, std::string> texts;
  for (const auto& [path, file] : files_) {
    Value wanted = file.now;
    drop_disused_keys(wanted, file.old);
    for (Value& part : wanted.items) {
      std::erase_if(part.items, [&](const Value& item) {
        return item.is_null() || (part.key == "floors" && item.text.empty() && item.items.empty());
      });
    }
    std::erase_if(wanted.items, [&](const Value& part) {
      return (part.is_list() || part.is_map()) && part.items.empty() && part != item_of(file.old, part.key);
    });
    if (as_read(wanted) == as_read(file.old)) continue;
    auto text = amend_yaml(file.text, wanted);
    if (!text) return fail("{}: {}", path.string(), text.error().message);
    texts[path] = std::move(*text);
  }
  return texts;
}

}  // namespace tessera::editor
