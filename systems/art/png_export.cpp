#include "systems/art/png_export.hpp"

#include <set>

#include "server/base/text.hpp"
#include "server/store/json.hpp"
#include "systems/art/painter.hpp"
#include "systems/art/png.hpp"
#include "systems/art/png_sheets.hpp"
#include "systems/art/tints.hpp"

namespace tessera::art {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view index_heading = "# Written by `tessera assets --png`.\n";

// An author's own pictures cannot be made again.
Result<> check_png_folder(const Path& folder, std::span<const PackLayer> layers) {
  std::error_code error;
  const Path real = fs::weakly_canonical(fs::absolute(folder, error), error);
  for (const PackLayer& layer : layers) {
    if (lies_within(real,
                    fs::weakly_canonical(
                        fs::absolute(layer.subfolder("art").value_or(layer.folder / "art"), error), error)))
      return fail("--png {}: that is a pack's own art. Write elsewhere, and copy what you want",
                  folder.string());
  }
  if (!fs::exists(folder, error) || fs::is_empty(folder, error) ||
      read_text(folder / "art.yaml").value_or("").starts_with(index_heading))
    return {};
  return fail("--png {}: it holds files that tessera did not write. Choose a new folder", folder.string());
}

Result<> write_under(const Path& folder, const std::string& relative, std::string_view bytes) {
  const Path path = folder / relative;
  std::error_code error;
  fs::create_directories(path.parent_path(), error);
  const Result<> written = error ? fail("{}", error.message()) : write_file(path, bytes);
  return written ? written : fail("{}: {}", path.string(), written.error().message);
}

// Without its extension, and none of `taken`.
std::string file_stem(const Entry& entry, std::set<std::string>& taken) {
  std::string name = lower_case(entry.name).substr(0, 100);
  std::ranges::replace_if(
      name, [](char letter) { return (letter < 'a' || letter > 'z') && (letter < '0' || letter > '9'); },
      '_');
  const std::string stem = fmt::format("{}/{}", section_names.at(static_cast<std::size_t>(entry.kind)), name);
  std::string free = stem;
  for (int number = 2; !taken.insert(free).second; ++number) free = fmt::format("{}-{}", stem, number);
  return free;
}

std::string recipe_of(const Entry& entry, const Sheet& sheet, const std::string& stem) {
  std::string keys;
  if (has_tints(sheet)) keys += fmt::format(", tints: {}.tints.png", stem);
  if ((entry.kind == Kind::item || entry.kind == Kind::effect) && sheet.choice == Choice::position &&
      sheet.cells() > 1)
    keys += fmt::format(", pattern: [{}, {}]", sheet.columns, sheet.rows);
  if (sheet.frames() > 1) keys += fmt::format(", frames: {}", sheet.frames());
  if (!sheet.frame_times.empty()) keys += fmt::format(", frame_time: {}ms", sheet.frame_times[0] / 1ms);
  if (entry.kind == Kind::outfit && sheet.rows > 1) keys += fmt::format(", addons: {}", sheet.rows - 1);
  if (sheet.has_riding) keys += ", riding: true";
  if (sheet.west != 0 || sheet.north != 0) keys += fmt::format(", offset: [{}, {}]", sheet.west, sheet.north);
  if (sheet.elevation) keys += fmt::format(", elevation: {}", *sheet.elevation);
  return keys.empty() ? stem + ".png" : fmt::format("{{png: {}.png{}}}", stem, keys);
}

Result<> write_sheet(const Sheet& sheet, const Path& folder, const std::string& stem) {
  const auto write = [&](const Sprite& picture, const char* extension) {
    return encode_png(picture).and_then(
        [&](const std::string& bytes) { return write_under(folder, stem + extension, bytes); });
  };
  Sprite picture = lay_out(sheet);
  if (auto written = has_tints(sheet) ? write(tint_mask(picture), ".tints.png") : Result<>(); !written)
    return written;
  drop_tints(picture);
  return write(picture, ".png");
}

}  // namespace

Result<std::size_t> export_pngs(const Art& art, std::span<const PackLayer> layers, const Path& folder,
                                const std::string& only) {
  std::vector<const Entry*> entries = art.entries();
  std::erase_if(entries, [&](const Entry* entry) {
    const auto has = [&](std::string_view text) {
      return lower_case(text).find(lower_case(only)) != std::string::npos;
    };
    return !has(entry->subject()) && !has(Path(entry->file).filename().string());
  });
  if (entries.empty())
    return only.empty() ? fail("the pack has no art")
                        : fail("--only {}: no entry's name or file has that", only);
  // The index comes first, so that the folder is known for ours even if a generator fails.
  std::string index(index_heading);
  auto written =
      check_png_folder(folder, layers).and_then([&] { return write_under(folder, "art.yaml", index); });
  if (!written) return tl::unexpected(written.error());

  Painter painter(art);
  std::set<std::string> stems;
  std::optional<Kind> section;
  for (const Entry* entry : entries) {
    const auto sheet = painter.draw(*entry);
    if (!sheet) return fail("{}", entry->fault(sheet.error().message).text());
    const std::string stem = file_stem(*entry, stems);
    if (written = write_sheet(*sheet, folder, stem); !written) return tl::unexpected(written.error());
    if (std::exchange(section, entry->kind) != entry->kind)
      index += fmt::format("{}:\n", section_names.at(static_cast<std::size_t>(entry->kind)));
    const std::string key =
        entry->kind == Kind::item ? store::to_json(Value::of_text(entry->name)) : entry->name;
    index += fmt::format("  {}: {}\n", key, recipe_of(*entry, *sheet, stem));
  }
  return write_under(folder, "art.yaml", index).map([&] { return entries.size(); });
}

}  // namespace tessera::art
