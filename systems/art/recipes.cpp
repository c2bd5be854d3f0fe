#include "systems/art/recipes.hpp"

#include "server/base/text.hpp"
#include "systems/items/hanging.hpp"
#include "systems/items/item.hpp"

namespace tessera::art {
namespace {

// With four tiles and a mask to each, a classic client holds no more.
constexpr std::size_t cells_max = 512;
constexpr int pattern_max = 16;

std::vector<const char*> recipe_keys(Kind kind, bool is_generated) {
  std::vector<const char*> keys{is_generated ? "draw" : "png", "offset"};
  if (is_generated) keys.push_back("with");
  if (kind != Kind::missile) keys.push_back("frames");
  if (kind == Kind::item || kind == Kind::effect) keys.insert(keys.end(), {"pattern", "frame_time"});
  if (kind == Kind::item) keys.push_back("elevation");
  if (kind == Kind::outfit) keys.insert(keys.end(), {"addons", "riding"});
  if (kind == Kind::outfit && !is_generated) keys.push_back("tints");
  return keys;
}

std::optional<int> read_number(const Value& recipe, const char* key, int least, int most, Reading& reading) {
  const Value* value = recipe.find(key);
  const Reading::Inside inside(reading, key);
  const auto number = value != nullptr ? reading.integer(*value, least, most) : std::nullopt;
  return number ? std::optional(static_cast<int>(*number)) : std::nullopt;
}

struct PairOfNumbers {
  const char* key;
  const char* form;
  int least;
  int most;
};

// Each is `least` if it is left out.
std::array<int, 2> read_pair(const Value& recipe, const PairOfNumbers& wanted, Reading& reading) {
  std::array pair{wanted.least, wanted.least};
  const Value* value = recipe.find(wanted.key);
  if (value == nullptr) return pair;
  const Reading::Inside inside(reading, wanted.key);
  if (!value->is_list() || value->items.size() != pair.size()) {
    reading.wrong(*value, fmt::format("not {}.", wanted.form));
    return pair;
  }
  for (std::size_t index = 0; index < pair.size(); ++index)
    pair.at(index) = static_cast<int>(
        reading.integer(value->items[index], wanted.least, wanted.most).value_or(wanted.least));
  return pair;
}

// In the order in which a client asks.
Choice choice_of(const Attributes& attributes) {
  if (attributes.get<Stackable>() != nullptr) return Choice::count;
  if (attributes.get<Hangable>() != nullptr) return Choice::hook;
  if (attributes.get<Vessel>() != nullptr || attributes.get<Splash>() != nullptr) return Choice::fluid;
  return Choice::position;
}

Sheet read_grid(Kind kind, const Value& recipe, Choice choice, Reading& reading) {
  if (kind == Kind::missile) return {.columns = 3, .rows = 3};
  if (kind == Kind::outfit) {
    Sheet sheet{.columns = facing_names.size()};
    sheet.rows += read_number(recipe, "addons", 0, addons_max, reading).value_or(0);
    const Reading::Inside inside(reading, "riding");
    if (const Value* riding = recipe.find("riding")) reading.read(*riding, sheet.has_riding);
    return sheet;
  }
  if (choice == Choice::position) {
    const auto [columns, rows] = read_pair(recipe, {"pattern", "[columns, rows]", 1, pattern_max}, reading);
    return {.columns = static_cast<std::size_t>(columns), .rows = static_cast<std::size_t>(rows)};
  }
  if (const Value* pattern = recipe.find("pattern"))
    reading.error(*pattern,
                  "it can have no pattern, since its cell goes by its count, its liquid or its hook.");
  if (choice == Choice::hook) return {.columns = 3, .choice = choice};
  return {.columns = 4, .rows = 2, .choice = choice};
}

Generator read_generator(const Value& recipe, std::size_t layer, const Sources& sources, Reading& reading) {
  Generator generator;
  if (const Value* with = recipe.find("with")) generator.with = *with;
  const Value& name = *recipe.find("draw");
  const std::size_t dot = name.text.rfind('.');
  if (dot == std::string::npos) {
    const Reading::Inside inside(reading, "draw");
    reading.wrong(name, "not MODULE.FUNCTION, such as trees.oak for the function oak of art/trees.lua.");
    return generator;
  }
  generator.function = name.text.substr(dot + 1);
  const auto module = sources.module(name.text.substr(0, dot), layer);
  if (module)
    generator.module = *module;
  else
    reading.error(name, module.error().message);
  return generator;
}

PngSheet read_png_sheet(const Value& recipe, const Entry& entry, Sources& sources, Reading& reading) {
  const auto read = [&](const Value* path) -> std::shared_ptr<const SourceFile> {
    if (path == nullptr) return nullptr;
    auto file = path->text.empty() ? fail("a file's name is missing.")
                                   : sources.read_png(path->text, entry.file, entry.layer);
    if (!file) reading.error(*path, file.error().message);
    return file.value_or(nullptr);
  };
  return {read(recipe.is_map() ? recipe.find("png") : &recipe), read(recipe.find("tints"))};
}

}  // namespace

bool is_recipe(const Value& value) {
  return value.find("draw") != nullptr || value.find("png") != nullptr ||
         lower_case(value.text).ends_with(".png");
}

void read_recipe(Entry& entry, const Value& value, const Attributes& attributes, Sources& sources,
                 Reading& reading) {
  const bool is_generated = value.find("draw") != nullptr;
  if (value.is_map()) reading.check_keys(value, recipe_keys(entry.kind, is_generated));
  if (is_generated)
    entry.source = read_generator(value, entry.layer, sources, reading);
  else
    entry.source = read_png_sheet(value, entry, sources, reading);

  Sheet& sheet = entry.sheet = read_grid(entry.kind, value, choice_of(attributes), reading);
  entry.frames = read_number(value, "frames", 1, frames_max, reading).value_or(1);
  if (entry.kind == Kind::item && entry.frames > 1 && attributes.get<Animated>() == nullptr)
    reading.error(value, "this art needs its prefab to have `animated: true`.");
  if (const Value* time = value.find("frame_time")) {
    const Reading::Inside inside(reading, "frame_time");
    if (const auto each = reading.duration(*time, 10ms, 60s)) sheet.frame_times.assign(entry.frames, *each);
  }
  const auto [west, north] = read_pair(value, {"offset", "[west, north]", 0, Sprite::side}, reading);
  sheet.west = west;
  sheet.north = north;
  sheet.elevation = read_number(value, "elevation", 0, Sprite::side, reading);
  if (const std::size_t cells = sheet.cells() * sheet.seats() * entry.frames; cells > cells_max)
    reading.error(value,
                  fmt::format("its frames have {} cells in all, and the limit is {}.", cells, cells_max));
}

}  // namespace tessera::art
