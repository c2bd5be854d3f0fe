// tessera assets
#include <iostream>

#include "server/app/subcommand.hpp"
#include "server/base/text.hpp"
#include "systems/art/client_files.hpp"
#include "systems/art/png_export.hpp"
#include "systems/art/version_number.hpp"

namespace tessera::art {
namespace {

// --out may well be a client's folder, whose own files cannot be made again.
Result<> check_replaceable(const Path& path) {
  if (std::error_code error; !std::filesystem::exists(path, error)) return {};
  const auto bytes = read_file(path);
  if (!bytes) return fail("{}: {}", path.string(), bytes.error().message);
  if (bytes->empty() || bytes->starts_with(client_file_signature)) return {};
  return fail("{} was not written by tessera, so it is kept. Move it away, or choose another --out",
              path.string());
}

Result<> write_both(const Path& folder, const ClientFiles& files) {
  std::error_code error;
  std::filesystem::create_directories(folder, error);
  if (error) return fail("--out {}: {}", folder.string(), error.message());
  const std::array<std::pair<Path, std::string_view>, 2> outputs{
      {{folder / "Tibia.dat", files.dat}, {folder / "Tibia.spr", files.spr}}};
  for (const auto& [path, bytes] : outputs) {
    if (auto replaceable = check_replaceable(path); !replaceable) return replaceable;
  }
  for (const auto& [path, bytes] : outputs) {
    if (const auto written = write_file(path, bytes); !written)
      return fail("{}: {}", path.string(), written.error().message);
  }
  return {};
}

Result<> write_client_files(const Prefabs& prefabs, const Art& art, int version, const Path& folder) {
  const auto files = make_client_files(prefabs, art, version);
  if (!files) return tl::unexpected(files.error());
  if (auto written = write_both(folder, *files); !written) return written;
  std::cout << fmt::format(
      "Wrote Tibia.dat and Tibia.spr for {} in {}: {} items ({} as stand-ins), {} sprites\n", version,
      printable(folder.string()), files->items, files->stand_ins, files->sprites);
  return {};
}

Result<> assets(const Invocation& invocation) {
  const auto out = invocation.value("--out");
  const auto png = invocation.value("--png");
  if (out.has_value() != invocation.has("--version") || (!out && !png))
    return fail("give --version and --out for a client's files, or --png for pictures");
  if (invocation.has("--only") && !png) return fail("--only goes with --png");
  const auto version = parse_version_number(invocation.value("--version").value_or(""));
  if (out && !version) return fail("--version: {}", version.error().message);
  auto pack = invocation.load_pack();
  if (!pack) return tl::unexpected(pack.error());

  const Art& art = *pack->services.get<LoadedArt>().art;
  if (png) {
    const auto sheets = export_pngs(art, pack->layers, *png, invocation.value("--only").value_or(""));
    if (!sheets) return tl::unexpected(sheets.error());
    std::cout << fmt::format("Wrote {} sheets and art.yaml in {}\n", *sheets, printable(*png));
  }
  return out ? write_client_files(pack->prefabs(), art, *version, *out) : Result<>();
}

TESSERA_SUBCOMMAND(
    assets, .name = "assets",
    .help = "Write the pack's art as a client's Tibia.dat and Tibia.spr, or as PNG files",
    .options = {{.name = "--version", .help = "The client's version, from 740 to 1098", .placeholder = "V"},
                {.name = "--out", .help = "The folder to write its two files in", .placeholder = "DIR"},
                {.name = "--png", .help = "The folder to write each look's sheet in", .placeholder = "DIR"},
                {.name = "--only",
                 .help = "With --png: only the entries whose name or art file has this text"}},
    .run = assets);

}  // namespace
}  // namespace tessera::art
