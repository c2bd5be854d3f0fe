// Tells letters, parcels and labels by their names: a letter or a parcel is followed by its stamped self.
#include "systems/maps/tfs/stock_mail.hpp"

#include "systems/items/item.hpp"
#include "systems/items/writing.hpp"
#include "systems/mail/mail.hpp"
#include "systems/market/market.hpp"

namespace tessera::tfs {
namespace {

int first_id(const StockTypes& items, const auto& fits) {
  for (int id = 0; id < items.end(); ++id) {
    if (fits(id)) return id;
  }
  return -1;
}

// Nothing, if there is no such item or the pack has that prefab.
PrefabId define_copy(const StockTypes& items, std::string_view name, int id) {
  Prefabs& prefabs = items.pack.prefabs();
  if (!items[id].prefab() || prefabs.find(name)) return {};
  Attributes attributes = prefabs[items[id].prefab()].attributes;
  const PrefabId copy = prefabs.declare(name);
  prefabs.define(copy, std::move(attributes));
  return copy;
}

}  // namespace

void mark_mail(const StockTypes& items) {
  const bool types_mailboxes = first_id(items, [&](int id) { return items[id].has<Mailbox>(); }) >= 0;
  for (int id = 0; id < items.end(); ++id) {
    const std::string name = items.name(id);
    if (name == "mailbox" && !types_mailboxes) items.amend(id, Mailbox{});
    if (name == "label" && items[id].has<Writable>()) items.amend(id, AddressLabel{});
    if ((name == "letter" || name == "parcel") && items.name(id + 1) == "stamped " + name)
      items.amend(id, Mailable{items[id + 1].prefab()});
  }
}

void define_mail_prefabs(const StockTypes& items) {
  const auto called = [&](std::string_view name) {
    return first_id(items, [&](int id) { return items.name(id) == name; });
  };
  const auto stamped = [&](std::string_view name) {
    const int id =
        first_id(items, [&](int each) { return items[each].has<Mailable>() && items.name(each) == name; });
    return id < 0 ? id : id + 1;
  };
  Prefabs& prefabs = items.pack.prefabs();
  define_copy(items, "stamped letter", stamped("letter"));
  if (const PrefabId market = define_copy(items, "market", called("market")))
    prefabs.amend(market, MarketStall{});

  // Packs from before there was an inbox have no picture of one.
  const int own = called("your inbox");
  if (const PrefabId inbox = define_copy(items, "inbox", own >= 0 ? own : stamped("parcel"))) {
    Attributes attributes = prefabs[inbox].attributes;
    attributes.set(Name{"inbox", "your"});
    attributes.erase(type_of<Movable>());
    attributes.erase(type_of<Portable>());
    prefabs.define(inbox, std::move(attributes));
  }
}

}  // namespace tessera::tfs
