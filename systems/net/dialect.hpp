// The pack's items, outfits, effects and speeds, as clients of one version are to be told them.
#pragma once

#include <map>
#include <set>

#include "protocol/classic/things.hpp"
#include "systems/movement/speed.hpp"
#include "systems/net/client_art.hpp"
#include "systems/net/item_map.hpp"

namespace tessera::net {

class Dialect {
 public:
  // Without `art`, clients have the pack's.
  Dialect(const classic::Version& version, const Prefabs& prefabs, std::shared_ptr<const ClientArt> art,
          std::shared_ptr<const ItemMap> items, SpeedLaw law);

  // `shown` is how the pack shows `thing`. See MappedItem for what is crowded.
  classic::Item item(classic::Item shown, const View& thing, bool is_crowded = false) const {
    return keeps_items_ || shown.id == 0 ? shown : mapped_item(shown, thing, is_crowded);
  }
  bool has_own_art() const { return art_ != nullptr; }
  // These take the pack's client id.
  const MappedItem& item_type(std::uint16_t id) const;
  // 0 where there is only a stand-in.
  std::uint16_t own_item(std::uint16_t id) const { return item_type(id).is_stand_in ? 0 : item_type(id).id; }

  classic::CreatureBody body(classic::CreatureBody body) const;
  classic::Outfit outfit(classic::Outfit outfit) const;
  // Of an outfit or a mount. 0 where the client lacks it.
  std::uint16_t own_look(std::uint16_t look) const;
  // The other way round.
  std::uint16_t packs_look(std::uint16_t look) const;
  std::uint8_t effect(std::uint8_t effect) const;
  std::uint8_t missile(std::uint8_t missile) const;
  // The speed at which the client takes as long for a step as the server does.
  std::int64_t speed(std::int64_t speed) const;
  std::uint8_t skull(std::uint8_t skull) const;

  // For the looks that the pack's prefabs have and the client lacks.
  const std::map<std::uint16_t, std::uint16_t>& look_stand_ins() const { return look_stand_ins_; }

 private:
  classic::Item mapped_item(classic::Item shown, const View& thing, bool is_crowded) const;
  void choose_look_stand_ins(const Prefabs& prefabs);

  const classic::Version* version_;
  std::shared_ptr<const ClientArt> art_;
  std::shared_ptr<const ItemMap> items_;
  SpeedLaw law_;
  bool keeps_items_;
  std::map<std::uint16_t, std::uint16_t> look_stand_ins_;
  std::set<std::uint16_t> looks_offered_;
  std::uint16_t any_look_ = 1;
};

class Dialects {
 public:
  Dialects(const World& world, SpeedLaw law);

  // It stays where it is for as long as this does.
  const Dialect& of(const classic::Version& version);
  // Whether some clients have an item in another layer than the pack. It takes the pack's client id.
  bool misplaces(std::uint16_t id) const { return misplaced_.contains(id); }
  bool misplaces_any() const { return !misplaced_.empty(); }
  // After the prefabs have changed.
  void learn_prefabs();

 private:
  Dialect make(const classic::Version& version) const;

  const World& world_;
  SpeedLaw law_;
  std::vector<std::shared_ptr<const ClientArt>> arts_;
  std::map<const ClientArt*, std::shared_ptr<const ItemMap>> items_;  // null is for the pack's own art
  std::set<std::uint16_t> misplaced_;
  std::map<const classic::Version*, Dialect> dialects_;
};

}  // namespace tessera::net
