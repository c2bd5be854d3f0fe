// The item types of native clients. A type is a description and not a prefab: things that seem alike have
// one type, so its number gives no secret away, and a type never changes.
#pragma once

#include <map>

#include "server/engine/claims.hpp"
#include "server/world/world.hpp"
#include "systems/net/native/looks.hpp"
#include "systems/net/native/piece.hpp"

namespace tessera::native {

namespace v1 {
class Item;
}

// What is needed of an item to place it on a tile.
struct Shown {
  TypeNumber type = 0;
  std::uint16_t look = 0;
  std::uint8_t layer = 0;  // as clients number them
  bool is_loose = false;
  bool is_used_first = false;
  bool is_ground = false;
  bool blocks_walking = false;
  bool is_shunned = false;  // by paths that do not end on it
  bool is_still = false;    // it could be scenery: it is fixed, and its type says all about it
};

class Catalogue {
 public:
  // Past this many, an item that differs from its prefab in a new way is told as its prefab.
  static constexpr std::size_t types_max = 250'000;

  explicit Catalogue(const Prefabs& prefabs) : prefabs_(prefabs), likenesses_(prefabs) {}

  // After the prefabs have changed.
  void learn_prefabs();
  // Without them, nothing is told as usable. True if they are news, and then the prefabs must be learnt
  // again.
  bool learn_claims(const Claims& claims) { return std::exchange(claims_, claims) != claims; }

  const Likenesses& likenesses() const { return likenesses_; }

  Shown shown(const View& thing);
  // Adds its type to `types`.
  void describe(v1::Item* out, const View& item, TypeNumbers& types);
  // Types are numbered from 1 to this.
  TypeNumber size() const { return static_cast<TypeNumber>(definitions_.size()); }
  // The update that defines it.
  const Bytes& definition(TypeNumber type) const { return definitions_.at(type - 1); }

 private:
  std::optional<Shown> work_out(const View& thing, bool may_add);

  const Prefabs& prefabs_;
  Likenesses likenesses_;
  Claims claims_;
  std::vector<std::optional<Shown>> by_prefab_;
  std::map<std::string, TypeNumber> by_description_;
  std::vector<Bytes> definitions_;
};

}  // namespace tessera::native
