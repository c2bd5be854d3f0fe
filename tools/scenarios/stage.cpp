#include "tools/scenarios/stage.hpp"

#include "server/base/text.hpp"

namespace tessera::scenarios {
namespace {

// Away from the edge of the world, as on a real map.
constexpr Position usual_origin{100, 100, 0};
// Each character is a mark, and each lookup of a prefab visits them all.
constexpr std::size_t map_bytes_max = 100'000;

bool is_letter_or_digit(const std::string& mark) {
  return lower_case(mark) != upper_case(mark) || parse_integer(mark).has_value();
}

}  // namespace

std::set<std::string> keep_labels(Value& blueprints) {
  std::set<std::string> labels;
  for (Value& item : blueprints.items) {
    if (blueprints.is_list() || item.key == "contains" || item.key == "parts")
      labels.merge(keep_labels(item));
  }
  const Value* label = blueprints.is_map() ? blueprints.find("label") : nullptr;
  if (label == nullptr || label->text.empty()) return labels;
  Value kept = *label;
  kept.text = lower_case(kept.text);
  labels.insert(kept.text);
  blueprints.set("scenario_label", std::move(kept));
  return labels;
}

Stage::Stage(Scenario& scenario, PackSource pack) : scenario(scenario), source_(std::move(pack)) {
  source_.operators.insert(source_.operators.begin(), {scenario.settings, scenario.file});
  if (!scenario.prefabs.is_null())
    source_.options.documents.emplace_back("prefabs", Document{scenario.file, {}, scenario.prefabs});
  Reading reading(scenario.faults, scenario.file);
  if (scenario.map.to_string().size() > map_bytes_max) {
    reading.error(scenario.map, fmt::format("the map is over the limit of {} bytes.", map_bytes_max));
  } else if (!scenario.map.is_null()) {
    source_.options.without.emplace_back("maps");
    source_.options.documents.emplace_back("maps", Document{scenario.file, *scenario.text, complete_map()});
  }
  for (const Value* list : {&scenario.players, &scenario.steps}) {
    for (const Value& entry : list->items) {
      for (const char* key : {"wears", "carries", "spawn", "give"}) {
        if (const Value* made = entry.find(key)) {
          Value copy = *made;
          labels.merge(keep_labels(copy));
        }
      }
    }
  }
  const Reading::Inside inside(reading, "marks");
  for (const Value& entry : reading.entries(scenario.marks)) {
    const Reading::Inside of_mark(reading, entry.key);
    reading.read(entry, (marks[entry.key] = {Position{}}).front());
  }
}

void Stage::mark_row(std::string_view row, Position at) {
  const auto continues = [](char byte) { return (static_cast<unsigned char>(byte) & 0xC0U) == 0x80U; };
  for (; !row.empty(); ++at.x) {
    std::size_t size = 1;
    while (size < row.size() && continues(row[size])) ++size;
    if (row[0] != ' ') marks[std::string(row.substr(0, size))].push_back(at);
    row.remove_prefix(size);
  }
}

// Finds the marks, and adds what a scenario's map may leave out. Its faults are for the loader to report.
Value Stage::complete_map() {
  Value map = scenario.map;
  if (!map.is_map()) return map;
  if (map.find("origin") == nullptr)
    map.set("origin", write_value(std::vector{usual_origin.x, usual_origin.y}));
  for (Value& part : map.items) {
    if (part.key == "place") labels.merge(keep_labels(part));
    if (part.key != "legend") continue;
    for (Value& entry : part.items) labels.merge(keep_labels(entry));
  }
  Faults unheard;
  Reading reading(unheard, {});
  std::vector<Ranged<0, Position::xy_max>> origin;
  read_value(*map.find("origin"), origin, reading);
  origin.resize(2);

  const Value* floors = map.find("floors");
  for (const Value& floor : floors != nullptr ? reading.entries(*floors) : std::span<const Value>()) {
    Position at{origin[0], origin[1],
                static_cast<int>(parse_integer(floor.key).value_or(0) & Position::z_max)};
    for (const Value& rows : Reading::items(floor)) {
      for (const std::string_view row : split(rows.text, '\n')) {
        mark_row(row, at);
        ++at.y;
      }
    }
  }

  const auto legend = std::ranges::find(map.items, "legend", &Value::key);
  if (legend == map.items.end() || legend->find(".") == nullptr) return map;
  for (Value plain = *legend->find("."); const auto& [mark, positions] : marks) {
    plain.key = mark;
    if (is_letter_or_digit(mark) && legend->find(mark) == nullptr) legend->push(plain);
  }
  return map;
}

}  // namespace tessera::scenarios
