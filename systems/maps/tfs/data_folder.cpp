// Finds and opens the files of a TFS data/ folder.
#include "systems/maps/tfs/data_folder.hpp"

#include <fstream>

#include "server/base/text.hpp"

namespace tessera::tfs {

std::string item_prefab_name(std::int64_t id) { return fmt::format("item {}", id); }

std::optional<Path> locate(Faults& faults, const Path& folder, std::string_view relative) {
  auto found = find_path(folder, relative);
  if (std::error_code error; found && !std::filesystem::exists(folder / relative, error)) {
    faults.warning(found->string(), 0,
                   fmt::format("taken for \"{}\", which is spelled otherwise.", relative));
  }
  return found;
}

std::vector<std::pair<std::string, std::string>> configuration_of(const Path& folder) {
  auto config = find_path(folder / "..", "config.lua");
  if (!config) config = find_path(folder / "..", "config.lua.dist");
  const std::string text = config ? read_text(*config).value_or("") : "";
  std::vector<std::pair<std::string, std::string>> lines;
  for (const std::string_view line : split(text, '\n')) {
    if (const auto equals = line.find('='); equals != std::string_view::npos)
      lines.emplace_back(lower_case(trim(line.substr(0, equals))), trim(line.substr(equals + 1)));
  }
  return lines;
}

// The low three bits are the colour, so an unknown liquid is taken for the first of its colour.
Fluid fluid_numbered(int number) {
  constexpr std::array by_colour{Fluid::none,  Fluid::water,    Fluid::blood, Fluid::beer,
                                 Fluid::slime, Fluid::lemonade, Fluid::milk,  Fluid::mana};
  switch (number) {
    case 10: return Fluid::life;
    case 11: return Fluid::oil;
    case 13: return Fluid::urine;
    case 14: return Fluid::coconut_milk;
    case 15: return Fluid::wine;
    case 19: return Fluid::mud;
    case 21: return Fluid::fruit_juice;
    case 26: return Fluid::lava;
    case 27: return Fluid::rum;
    case 28: return Fluid::swamp;
    case 35: return Fluid::tea;
    case 43: return Fluid::mead;
    default: return by_colour.at(static_cast<unsigned>(number) % by_colour.size());
  }
}

std::optional<formats::ByteSource> open_binary(Faults& faults, const Path& path) {
  struct Open {
    std::ifstream file;
    std::array<char, 1 << 16> chunk{};
  };
  const auto open = std::make_shared<Open>();
  std::error_code error;
  const bool is_file = std::filesystem::is_regular_file(path, error);
  if (is_file) open->file.open(path, std::ios::binary);
  if (!open->file.is_open()) {
    faults.error(path.string(), 0, is_file ? std::generic_category().message(errno) : "this is no file.");
    return std::nullopt;
  }
  return [open] {
    open->file.read(open->chunk.data(), static_cast<std::streamsize>(open->chunk.size()));
    return std::string_view(open->chunk.data(), static_cast<std::size_t>(open->file.gcount()));
  };
}

std::string decode_stored(std::string_view bytes) {
  return is_utf8(bytes) ? std::string(bytes) : from_latin1(bytes);
}

Value position_fact(Position position) {
  return write_value(std::vector{position.x, position.y, position.z});
}

}  // namespace tessera::tfs
