// One edition of the art that browsers are sent. It refers to nothing of the world.
#pragma once

#include <set>

#include "systems/art/looks.hpp"
#include "systems/art/painter.hpp"
#include "systems/net/web/art_own_files.hpp"

namespace tessera::net {

inline constexpr int items_per_page = 16;

struct ArtPageId {
  art::Kind kind = art::Kind::item;
  int number = 0;
  auto operator<=>(const ArtPageId&) const = default;
};

class Gallery {
 public:
  // `files` may be null.
  Gallery(const Prefabs& prefabs, std::shared_ptr<const art::Art> art, std::unique_ptr<OwnFiles> files);

  const std::string& edition() const { return edition_; }
  const art::Art& art() const { return *art_; }
  // Those that show any of the pack's entries, and so are slow to draw.
  std::vector<ArtPageId> painted_pages() const;

  // Nothing, if there is no such look. What has a fault gets a stand-in, and is logged once.
  // For one thread at a time.
  std::optional<art::Sheet> draw(art::Kind kind, int number, art::Painter& painter);

 private:
  const DatLook* own_look(art::Kind kind, int number) const;
  const art::Entry* entry_of(art::Kind kind, int number) const;
  void report(const std::string& fault);

  std::shared_ptr<const art::Art> art_;
  art::Looks looks_;
  std::unique_ptr<OwnFiles> files_;
  std::string edition_;
  std::set<std::string> reported_;
};

// An ArtIndex and an ArtPage of protocol/native/art.proto.
std::string encode_art_index(const Gallery& gallery);
std::string encode_art_page(Gallery& gallery, ArtPageId page, art::Painter& painter);

}  // namespace tessera::net
