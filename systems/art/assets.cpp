// tessera assets
#include <iostream>

#include "server/app/subcommand.hpp"
#include "server/base/text.hpp"
#include "systems/art/client_files.hpp"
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

Result<> assets(const Invocation& invocation) {
  const auto version = parse_version_number(invocation.value("--version").value_or(""));
  if (!version) return fail("--version: {}", version.error().message);
  const auto pack = invocation.load_pack();
  if (!pack) return tl::unexpected(pack.error());

  Faults reported_already;
  const Art art = read_art(pack->folder, pack->prefabs(), reported_already);
  const auto files = make_client_files(pack->prefabs(), art, *version);
  if (!files) return tl::unexpected(files.error());
  const Path folder = invocation.value("--out").value_or("");
  if (auto written = write_both(folder, *files); !written) return written;
  std::cout << fmt::format(
      "Wrote Tibia.dat and Tibia.spr for {} in {}: {} items ({} as stand-ins), {} sprites\n", *version,
      printable(folder.string()), files->items, files->stand_ins, files->sprites);
  return {};
}

TESSERA_SUBCOMMAND(assets, .name = "assets",
                   .help = "Write the pack's art as a client's Tibia.dat and Tibia.spr",
                   .options = {{"--version", "The client's version, from 740 to 1098", Option::Kind::required,
                                "V"},
                               {"--out", "The folder to write them in", Option::Kind::required, "DIR"}},
                   .run = assets);

}  // namespace
}  // namespace tessera::art
