// The keys of an items.xml entry that say what an item does in a fight.
#pragma once

#include "systems/combat/damage.hpp"
#include "systems/combat/weapons.hpp"
#include "systems/conditions/conditions.hpp"
#include "systems/maps/tfs/sheet.hpp"

namespace tessera::tfs {

class CombatKeys {
 public:
  explicit CombatKeys(Sheet& sheet) : sheet_(sheet) {}

  // `key` is in lower case. Returns whether it is one of these.
  bool read(std::string_view key, Tag attribute);
  // Once all are read, since several keys make one attribute.
  void add_to(Attributes& changes) const;

 private:
  bool read_weapon(std::string_view key);
  bool read_bonus(std::string_view key);
  bool read_absorption(std::string_view word);
  void read_field();
  void add_weapon(Attributes& changes) const;

  // These three are of the attribute that is being read.
  template <class R>
  R value() const {
    return sheet_.file.number(attribute_, "value", {R::least, R::most}).value_or(std::max(0, R::least));
  }
  bool is_set() const { return sheet_.file.flag(attribute_, "value").value_or(false); }
  std::string word() const;

  Sheet& sheet_;
  Tag attribute_;
  Attributes simple_;
  std::string weapon_type_;
  Weapon weapon_;
  std::uint8_t missile_ = 0;
  std::optional<int> hit_class_;
  std::optional<int> break_chance_;
  bool is_used_up_ = false;
  bool lands_ = false;
  Defence defence_;
  std::optional<Protection> protection_;
  Immunities immunities_;
  std::optional<Bonus> bonus_;
};

}  // namespace tessera::tfs
