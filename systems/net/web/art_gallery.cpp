// A look comes from the pack's art or the operator's files, and else is a stand-in.
#include "systems/net/web/art_gallery.hpp"

#include "server/base/log.hpp"
#include "systems/art/digest.hpp"

namespace tessera::net {
namespace {

// Raise it when the same files give other pages than before, since browsers keep those for ever.
constexpr int drawing_revision = 1;
constexpr std::size_t reported_faults_max = 200;

// All that the prefabs have to say in a page.
std::string describe_looks(const art::Looks& looks) {
  std::string text;
  for (const auto& [number, look] : looks.items) {
    fmt::format_to(std::back_inserter(text), "{} {} {} {} {}", number, static_cast<int>(look.stand_in.shape),
                   look.stand_in.colour.rgb(), look.has_height, static_cast<int>(look.minimap));
    if (look.entry != nullptr)
      text += fmt::format(" {} {}", static_cast<int>(look.entry->sheet.choice), look.entry->name);
    text += '\n';
  }
  return text;
}

std::string describe_own_files(const OwnFiles& files) {
  std::string text = fmt::format("{} {}", files.stamp, files.is_named);
  for (const auto& numbers : files.renumbered) {
    text += '\n';
    for (const auto& [from, to] : numbers) fmt::format_to(std::back_inserter(text), "{} {} ", from, to);
  }
  return text;
}

}  // namespace

Gallery::Gallery(const Prefabs& prefabs, std::shared_ptr<const art::Art> art, std::unique_ptr<OwnFiles> files)
    : art_(std::move(art)), looks_(art::looks_of(prefabs, *art_)), files_(std::move(files)) {
  const std::array parts{std::to_string(drawing_revision), art_->digest, describe_looks(looks_),
                         files_ ? describe_own_files(*files_) : ""};
  edition_ = art::digest_of(std::vector<std::string_view>(parts.begin(), parts.end()));
}

const art::Entry* Gallery::entry_of(art::Kind kind, int number) const {
  if (kind == art::Kind::item) return looks_.items.contains(number) ? looks_.items.at(number).entry : nullptr;
  return art_->numbered(kind).contains(number) ? &art_->numbered(kind).at(number) : nullptr;
}

const DatLook* Gallery::own_look(art::Kind kind, int number) const {
  if (!files_ || (!files_->is_named && entry_of(kind, number) != nullptr)) return nullptr;
  return files_->find(kind, number);
}

std::vector<ArtPageId> Gallery::painted_pages() const {
  std::set<ArtPageId> pages;
  const auto add = [&](art::Kind kind, int number) {
    if (entry_of(kind, number) != nullptr && own_look(kind, number) == nullptr)
      pages.insert({kind, kind == art::Kind::item ? number / items_per_page : number});
  };
  for (const auto& [number, look] : looks_.items) add(art::Kind::item, number);
  for (const art::Kind kind : {art::Kind::outfit, art::Kind::effect, art::Kind::missile}) {
    for (const auto& [number, entry] : art_->numbered(kind)) add(kind, number);
  }
  return {pages.begin(), pages.end()};
}

void Gallery::report(const std::string& fault) {
  if (reported_.size() < reported_faults_max && reported_.insert(fault).second)
    log::warning("browsers are shown a stand-in: {}", fault);
}

std::optional<art::Sheet> Gallery::draw(art::Kind kind, int number, art::Painter& painter) {
  std::optional<art::Sheet> sheet;
  if (const DatLook* look = own_look(kind, number)) {
    auto read = sheet_of(*look, kind, files_->spr);
    if (read) return std::move(*read);
    report(fmt::format("the Tibia.spr in {}, for {} {}: {}", files_->folder.string(), art::noun_of(kind),
                       number, read.error().message));
  } else if (const art::Entry* entry = entry_of(kind, number)) {
    auto drawn = painter.draw(*entry);
    if (drawn)
      sheet = std::move(*drawn);
    else if (!painter.is_stopped())
      report(entry->fault(drawn.error().message).text());
  }

  if (kind != art::Kind::item) {
    const bool exists = number >= 1 && (kind == art::Kind::outfit || number <= art::effect_max);
    return sheet || !exists ? std::move(sheet) : art::numbered_stand_in(kind, number);
  }
  const auto item = looks_.items.find(number);
  if (item == looks_.items.end()) return std::nullopt;
  return item->second.fitted(sheet ? std::move(*sheet) : item->second.stand_in.draw());
}

}  // namespace tessera::net
