#include "systems/art/painter.hpp"

#include "systems/art/png_sheets.hpp"
#include "systems/art/tints.hpp"
#include "systems/art/workshop.hpp"

namespace tessera::art {
namespace {

constexpr std::int64_t entry_instructions_max = 2'000'000'000;

// What a generator is told. data/art/lib/cell.lua describes it to authors.
Value describe_cell(const Entry& entry, std::size_t index) {
  static constexpr std::array liquids{"none", "blue", "red", "brown", "green", "yellow", "white", "purple"};
  static constexpr std::array hooks{"none", "south", "east"};
  const Sheet& sheet = entry.sheet;
  const std::size_t place = index % sheet.cells();
  const std::size_t column = place % sheet.columns;
  const std::size_t row = place / sheet.columns;
  Value cell = Value::map();
  const auto set = [&](const char* key, auto number) {
    cell.set(key, Value::of_integer(static_cast<std::int64_t>(number)));
  };
  set("column", column);
  set("row", row);
  set("frame", index / sheet.cells() % entry.frames);
  set("columns", sheet.columns);
  set("rows", sheet.rows);
  set("frames", entry.frames);
  if (sheet.choice == Choice::count) set("count", pile_counts.at(place));
  if (sheet.choice == Choice::fluid) cell.set("liquid", Value::of_text(liquids.at(place)));
  if (sheet.choice == Choice::hook) cell.set("hook", Value::of_text(hooks.at(place)));
  if (entry.kind == Kind::outfit) {
    cell.set("facing", Value::of_text(facing_names.at(column)));
    set("addon", row);
    cell.set("riding", Value::of_boolean(index >= sheet.cells() * entry.frames));
  }
  if (entry.kind == Kind::missile) {
    set("dx", static_cast<int>(column) - 1);
    set("dy", static_cast<int>(row) - 1);
  }
  return cell;
}

}  // namespace

Painter::Painter(const Art& art, std::stop_token stop) : art_(art), stop_(std::move(stop)) {}
Painter::~Painter() = default;

Result<std::vector<Sprite>> Painter::generate(const Entry& entry, const Generator& generator) {
  if (!workshop_ || workshop_->is_cluttered()) {
    workshop_.reset();
    auto opened = Workshop::open(art_.sources);
    if (!opened) return tl::unexpected(opened.error());
    workshop_ = std::move(*opened);
  }
  const std::int64_t spent_before = workshop_->spent();
  const std::size_t count = entry.sheet.cells() * entry.sheet.seats() * entry.frames;
  std::vector<Sprite> sprites;
  while (sprites.size() < count) {
    if (stop_.stop_requested()) return fail("the drawing was stopped.");
    if (workshop_->spent() - spent_before > entry_instructions_max)
      return fail("its cells ran past their budget of {} instructions in all.", entry_instructions_max);
    const Value cell = describe_cell(entry, sprites.size());
    auto sprite = workshop_->draw(generator, cell);
    if (sprite && !sprites.empty() &&
        (sprite->width != sprites[0].width || sprite->height != sprites[0].height)) {
      sprite = fail("{} returns {} x {} pixels, but {} x {} for the first cell.", generator.function,
                    sprite->width, sprite->height, sprites[0].width, sprites[0].height);
    }
    if (!sprite && sprites.empty()) return tl::unexpected(sprite.error());
    if (!sprite) return fail("for the cell {}: {}", cell.to_string(), sprite.error().message);
    sprites.push_back(std::move(*sprite));
  }
  return sprites;
}

Result<Sheet> Painter::draw(const Entry& entry) {
  Sheet sheet = entry.sheet;
  if (!std::holds_alternative<std::monostate>(entry.source)) {
    const auto* generator = std::get_if<Generator>(&entry.source);
    auto sprites =
        generator != nullptr ? generate(entry, *generator) : cut_png(entry, std::get<PngSheet>(entry.source));
    if (!sprites) return tl::unexpected(sprites.error());
    sheet.sprites = std::move(*sprites);
  }
  if (entry.kind != Kind::outfit) std::ranges::for_each(sheet.sprites, drop_tints);
  return sheet;
}

}  // namespace tessera::art
