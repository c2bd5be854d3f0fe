#include "systems/net/web/art_own_files.hpp"

#include <fstream>

#include "server/base/text.hpp"
#include "systems/art/digest.hpp"
#include "systems/art/version_number.hpp"
#include "systems/net/client_art.hpp"
#include "systems/net/client_folders.hpp"
#include "systems/net/item_map.hpp"
#include "systems/net/web/art_settings.hpp"

namespace tessera::net {
namespace {

Versions versions_of(const Path& folder) {
  const Path whole = folder.has_filename() ? folder : folder.parent_path();
  return parse_versions(std::array{whole.filename().string()}).value_or(Versions());
}

// One with the pack's own ids comes first, since it needs no stand-ins. Then the newest.
std::optional<Path> choose_client_folder(const Pack& pack, std::optional<int> version) {
  Faults reported_already;
  std::map<std::pair<bool, int>, Path> ranked;
  for (const Path& folder : client_folders(pack, reported_already)) {
    const Versions versions = versions_of(folder);
    if (has_sprites(folder) && !versions.empty() && (!version || contains(versions, *version)))
      ranked[{!find_path(folder, "items.otb"), versions.back()->number}] = folder;
  }
  return ranked.empty() ? std::nullopt : std::optional(ranked.rbegin()->second);
}

// Object Builder writes a Tibia.otfi beside files that have a later version's features.
art::DatLayout amended(art::DatLayout layout, const std::string& otfi) {
  for (const std::string_view line : split(otfi, '\n')) {
    const auto words = split(line, ':');
    if (words.size() != 2 || trim(words[1]) != "true") continue;
    const std::string_view key = trim(words[0]);
    if (key == "extended") layout.has_wide_sprite_ids = true;
    if (key == "transparency") layout.has_alpha = true;
    if (key == "frame-durations") layout.has_durations = true;
    if (key == "frame-groups") layout.has_frame_groups = true;
  }
  return layout;
}

Result<Dat> read_dat_as(const std::string& file, int version, const std::string& otfi) {
  const classic::Bytes bytes(file.begin(), file.end());
  auto dat = Dat::read(bytes, amended(art::dat_layout(version), otfi));
  if (dat) return dat;
  std::vector<std::string> fitting;
  for (const int other : {740, 772, 854, 860, 954, 986, 1041, 1056, 1098}) {
    if (Dat::read(bytes, amended(art::dat_layout(other), otfi))) fitting.push_back(dotted(other));
  }
  const std::string advice =
      fitting.empty() ? "It is damaged, or lacks the Tibia.otfi that says how it differs."
                      : fmt::format("It can be read as of {}: set art.version to its client's version.",
                                    join(fitting, " or "));
  return fail("read as of version {}, {}. {}", dotted(version), dat.error().message, advice);
}

std::unique_ptr<OwnFiles> open_folder(const Path& folder, int version, Faults& faults) {
  const auto refuse = [&](const Path& path, const std::string& why) {
    faults.error(path.string(), 0, why);
    return nullptr;
  };
  const auto dat_path = find_path(folder, "Tibia.dat");
  const auto spr_path = find_path(folder, "Tibia.spr");
  if (!dat_path || !spr_path)
    return refuse(folder, fmt::format("it has no Tibia.{}.", dat_path ? "spr" : "dat"));
  const auto otfi_path = find_path(folder, "Tibia.otfi");
  const auto otfi = otfi_path ? read_text(*otfi_path) : std::string();
  if (otfi_path && !otfi) return refuse(*otfi_path, otfi.error().message);
  const auto bytes = read_file(*dat_path, text_bytes_max);
  auto dat = bytes.and_then([&](const std::string& read) { return read_dat_as(read, version, *otfi); });
  if (!dat) return refuse(*dat_path, dat.error().message);

  auto stream = std::make_unique<std::ifstream>(*spr_path, std::ios::binary);
  if (!*stream) return refuse(*spr_path, std::generic_category().message(errno));
  auto spr = Spr::open(std::move(stream), amended(art::dat_layout(version), *otfi));
  if (!spr)
    return refuse(*spr_path, fmt::format("read as of version {}, {}.", dotted(version), spr.error().message));

  // To read all of the sprites for this would take seconds.
  std::error_code error;
  const std::string outside =
      fmt::format("{} {} {}", version, std::filesystem::file_size(*spr_path, error),
                  std::filesystem::last_write_time(*spr_path, error).time_since_epoch().count());
  const std::string stamp = art::digest_of(std::array<std::string_view, 3>{*bytes, *otfi, outside});
  return std::make_unique<OwnFiles>(OwnFiles{folder, std::move(*dat), std::move(*spr), stamp});
}

// As a classic client with that folder's art is told them.
void renumber(OwnFiles& files, const Pack& pack) {
  const auto arts = pack.world->root().get_or<ClientArts>();
  const auto found = std::ranges::find(arts.folders, files.folder.filename().string());
  if (found == arts.folders.end()) return;
  const ClientArt& theirs = *arts.all.at(found - arts.folders.begin());
  std::map<int, int> items;
  int number = 0;
  for (const MappedItem& item : map_items(pack.prefabs(), theirs.items, theirs.replaced_items)) {
    if (item.id != number) items[number] = item.id;
    ++number;
  }
  files.renumbered = {std::move(items), theirs.outfits.replaced, theirs.effects.replaced,
                      theirs.missiles.replaced};
}

}  // namespace

const DatLook* OwnFiles::find(art::Kind kind, int number) const {
  const std::map<int, int>& numbers = renumbered.at(static_cast<std::size_t>(kind));
  return dat.find(kind, numbers.contains(number) ? numbers.at(number) : number);
}

std::unique_ptr<OwnFiles> open_own_files(Pack& pack) {
  const auto& settings = pack.settings.get<ArtSettings>();
  const auto refuse = [&](const char* setting, const std::string& why) {
    pack.faults.error(pack.settings.origin(setting), 0, fmt::format("{}: {}.", setting, why));
    return nullptr;
  };
  std::optional<int> version;
  if (!settings.version.empty()) {
    const auto parsed = art::parse_version_number(settings.version);
    if (!parsed) return refuse("art.version", parsed.error().message);
    version = *parsed;
  }
  const bool is_named = !settings.folder.empty();
  const auto folder = is_named ? std::optional<Path>(settings.folder) : choose_client_folder(pack, version);
  if (!folder && version)
    return refuse("art.version",
                  "no folder of that version under clients/ has a Tibia.spr. Set art.folder too");
  if (!folder) return nullptr;
  if (std::error_code error; !std::filesystem::is_directory(*folder, error))
    return refuse("art.folder", fmt::format("\"{}\" is no folder", settings.folder));
  if (const Versions named = versions_of(*folder); !version && !named.empty()) version = named.back()->number;
  if (!version)
    return refuse("art.folder", "its name is no client version, so set art.version too, such as to 1098");

  auto files = open_folder(*folder, *version, pack.faults);
  if (files) files->is_named = is_named;
  if (files && !is_named) renumber(*files, pack);
  return files;
}

}  // namespace tessera::net
