// Turns the saved items of one character or one house into things.
#pragma once

#include "systems/items/item.hpp"
#include "systems/migration/item_attributes.hpp"
#include "systems/migration/migration.hpp"

namespace tessera::migration {

// What lies deeper is set aside, so that the rest can still be put into a bag or a depot.
inline constexpr std::size_t item_depth_max = nesting_max - 16;

class ItemMaker {
 public:
  // `whose` is for the report.
  ItemMaker(Migration& migration, std::string whose) : migration_(migration), whose_(std::move(whose)) {}

  // `count` is also a liquid, or charges. Nothing if the pack lacks the type.
  std::optional<Thing> make(std::int64_t type, std::int64_t count, OldAttributes attributes);
  // In as few piles as it takes, among the strays.
  void make_piles(PrefabId type, std::int64_t count);
  // Of what was made and has no place.
  void set_aside(Thing item, const std::string& why);
  // After `read_item_attributes`.
  void report_unread(std::int64_t type, const OldAttributes& attributes, const BlobReader& blob);
  bool is_container(const Thing& item) const { return migration_.pack.view(item.own).has<Container>(); }

  // The caller finds them a place.
  std::vector<Thing> strays;

 private:
  Migration& migration_;
  std::string whose_;
};

// For the report: it, and all that it holds.
void count_items_of(Migration& migration, const Thing& thing);

}  // namespace tessera::migration
