// Finds what is wrong with the conversations, shops and services of a pack's prefabs.
#include <map>
#include <set>

#include "server/content/pack.hpp"
#include "server/prelude.hpp"
#include "systems/items/money.hpp"
#include "systems/items/weight.hpp"
#include "systems/magic/spells.hpp"
#include "systems/monsters/spawns.hpp"
#include "systems/npcs/bank.hpp"
#include "systems/npcs/conversation.hpp"
#include "systems/npcs/deals.hpp"
#include "systems/npcs/services.hpp"
#include "systems/npcs/travel.hpp"
#include "systems/progress/vocations.hpp"

namespace {

// Where in a prefab: an entry of the list `field` of an attribute.
struct Spot {
  const char* attribute = "";
  const char* field = "";
  std::size_t index = 0;
};

struct Flaw {
  PrefabId prefab;
  Spot spot;
  std::string message;
  bool is_error = false;
  bool is_of_a_ware = false;  // a foreign pack may have hundreds
};

class Inspector {
 public:
  explicit Inspector(const World& world) : world_(world), prefabs_(world.prefabs()) {
    for (PrefabId id; prefabs_.contains(id); ++id.index) {
      const auto* shop = View({}, id, prefabs_).get<Shop>();
      if (shop == nullptr) continue;
      for (const Offer& offer : shop->offers) {
        if (offer.sell) bids_.emplace(offer.item, Bid{id, &offer, offer.sell->value});
      }
    }
  }

  std::vector<Flaw> inspect() && {
    for (; prefabs_.contains(id_); ++id_.index) {
      const View npc({}, id_, prefabs_);
      if (const auto* conversation = npc.get<Conversation>()) inspect(*conversation);
      if (const auto* shop = npc.get<Shop>()) inspect(*shop);
      if (const auto* ferry = npc.get<Ferry>()) inspect(*ferry);
      if (const auto* teacher = npc.get<Teacher>()) inspect(*teacher);
      if (const auto* mentor = npc.get<Mentor>()) inspect(*mentor);
      if (npc.has<Creature>() && !npc.has<Conversation>())
        note_unreachable<Shop, Ferry, Bank, Teacher, Mentor, Promoter, Blesser, Healer>(npc);
    }
    return std::move(flaws_);
  }

 private:
  struct Bid {
    PrefabId npc;
    const Offer* offer = nullptr;
    int price = 0;
  };

  void warn_of_ware(Spot spot, std::string message) {
    flaws_.push_back({id_, spot, std::move(message), false, true});
  }
  void warn(Spot spot, std::string message) { flaws_.push_back({id_, spot, std::move(message)}); }
  void error(Spot spot, std::string message) { flaws_.push_back({id_, spot, std::move(message), true}); }

  template <class... Service>
  void note_unreachable(const View& npc) {
    for (const Type* service : {&type_of<Service>()...}) {
      if (npc.find(*service) == nullptr) continue;
      warn({service->name.c_str()},
           fmt::format("nobody can ask for its {}, since it has no conversation.", service->name));
    }
  }

  // Scripts may ask and answer topics too, so these are warnings.
  void inspect(const Conversation& conversation) {
    std::vector<std::string> asked, answered;
    for (const Keyword& keyword : conversation.keywords) {
      if (!keyword.asks.empty()) asked.push_back(lower_case(keyword.asks));
      if (!keyword.topic.empty()) answered.push_back(lower_case(keyword.topic));
    }
    for (std::size_t index = 0; index < conversation.keywords.size(); ++index) {
      const Spot spot{"conversation", "keywords", index};
      const std::string topic = lower_case(conversation.keywords[index].topic);
      const std::string asks = lower_case(conversation.keywords[index].asks);
      if (!topic.empty() && std::ranges::count(asked, topic) == 0)
        warn(spot, fmt::format("no keyword asks the topic \"{}\".{}", topic, did_you_mean(topic, asked)));
      if (!asks.empty() && std::ranges::count(answered, asks) == 0)
        warn(spot, fmt::format("no keyword has the topic \"{}\".{}", asks, did_you_mean(asks, answered)));
    }
    if (conversation.hello.empty()) warn({"conversation", "hello"}, "no word opens its conversation.");
  }

  void inspect(const Shop& shop) {
    for (std::size_t index = 0; index < shop.offers.size(); ++index) {
      const Spot spot{"shop", "offers", index};
      const Offer& offer = shop.offers[index];
      const View item({}, offer.item, prefabs_);
      const std::string& name = prefabs_[offer.item].name;
      if (!item.has<Item>()) {
        error(spot, offer.item ? fmt::format("it offers \"{}\", which is no item.", name)
                               : "an offer names no item.");
      } else if (!offer.buy && !offer.sell) {
        error(spot, fmt::format("its offer of \"{}\" has no price. Give it buy, sell or both.", name));
      } else if (offer.fluid && !item.has<Vessel>()) {
        error(spot, fmt::format("it offers \"{}\" with a fluid, but that is no vessel.", name));
      } else if (!item.has<Portable>()) {
        warn_of_ware(spot, fmt::format("it offers \"{}\", which nobody can carry.", name));
      } else if (const std::string gain = gain_from(offer, shop); !gain.empty()) {
        warn_of_ware(spot, gain + ", which makes money from nothing.");
      }
    }
  }

  Bid best_bid(const View& item) const {
    Bid best;
    for (auto [each, end] = bids_.equal_range(item.prefab()); each != end; ++each) {
      const Bid& bid = each->second;
      if (bid.price > best.price && fits_offer(prefabs_, item, *bid.offer)) best = bid;
    }
    return best;
  }

  // As money, or sold to whoever pays most.
  std::int64_t worth_of(const View& item) const {
    const int as_money = item.has<Coin>() ? item.get_or<Coin>().value.value : 0;
    return std::int64_t{std::max(as_money, best_bid(item).price)} * count_of(item);
  }

  // How a customer gains by that offer, if it does.
  std::string gain_from(const Offer& offer, const Shop& shop) const {
    const Blueprint ware = ware_of(prefabs_, offer);
    const View item = world_.view(ware);
    const std::string name = name_of(prefabs_, offer);
    const int value = item.has<Coin>() ? item.get_or<Coin>().value.value : 0;
    if (value > 0 && offer.sell && offer.sell->value > value)
      return fmt::format("it pays {} for {}, a coin worth {}", offer.sell->value, name, value);
    if (!offer.buy) return {};
    const int price = offer.buy->value;
    const std::string sale = fmt::format("it sells {} for {}", name, price);
    if (price < value) return fmt::format("{}, a coin worth {}", sale, value);
    for (const Offer& other : shop.offers) {
      if (other.sell && other.sell->value > price && fits_offer(prefabs_, item, other))
        return fmt::format("{} and buys it back for {}", sale, other.sell->value);
    }
    if (const Bid bid = best_bid(item); bid.price > price)
      return fmt::format("{} and \"{}\" buys it for {}", sale, prefabs_[bid.npc].name, bid.price);
    std::int64_t contents = 0;
    for (const Blueprint& piece : prefabs_[offer.item].children) contents += worth_of(world_.view(piece));
    return contents > price ? fmt::format("{} with contents that fetch {}", sale, contents) : "";
  }

  void inspect(const Ferry& ferry) {
    for (std::size_t index = 0; index < ferry.routes.size(); ++index) {
      const Spot spot{"ferry", "routes", index};
      const Route& route = ferry.routes[index];
      if (trim(route.name).empty()) {
        error(spot, "a route has no name, so nobody can ask for it.");
      } else if (world_.at(route.to).empty() && is_on_the_map()) {
        warn(spot,
             fmt::format("its route \"{}\" leads to {}, where there is no tile.", route.name, route.to));
      }
    }
  }

  // A pack with a map of its own may inherit a ferry that it does not use.
  bool is_on_the_map() const {
    const auto is_chosen = [this](const auto& spawn) {
      return std::ranges::count(spawn.choices, id_, &SpawnChoice::creature) > 0;
    };
    const auto is_it = [this](Entity thing) { return world_[thing].prefab() == id_; };
    const auto spawns_it = [&](Entity thing) { return is_chosen(world_[thing].get_or<Spawner>()); };
    return std::ranges::any_of(world_.root().get_or<SpawnPoints>().all, is_chosen) ||
           std::ranges::any_of(world_.all_with(type_of<Ferry>()), is_it) ||
           std::ranges::any_of(world_.all_with(type_of<Spawner>()), spawns_it);
  }

  void inspect(const Teacher& teacher) {
    for (std::size_t index = 0; index < teacher.lessons.size(); ++index) {
      const Spot spot{"teacher", "lessons", index};
      const PrefabId id = teacher.lessons[index].spell;
      const auto* spell = View({}, id, prefabs_).get<Spell>();
      if (spell == nullptr) {
        error(spot, fmt::format("it teaches \"{}\", which is no spell.", prefabs_[id].name));
      } else if (!spell->needs_learning) {
        warn(spot, fmt::format("it teaches \"{}\", which has no needs_learning.", prefabs_[id].name));
      }
    }
  }

  void inspect(const Mentor& mentor) {
    for (std::size_t index = 0; index < mentor.vocations.size(); ++index) {
      const std::string name = "vocation " + mentor.vocations[index];
      const auto id = prefabs_.find(name);
      if (id && View({}, *id, prefabs_).has<Aptitudes>()) continue;
      error({"mentor", "vocations", index},
            fmt::format("there is no prefab \"{}\" with aptitudes.{}", name, prefabs_.suggest(name)));
    }
  }

  const World& world_;
  const Prefabs& prefabs_;
  std::multimap<PrefabId, Bid> bids_;  // by item
  PrefabId id_;
  std::vector<Flaw> flaws_;
};

struct Source {
  std::string file;
  int line = 0;
};

// The last layer that states that list, or else the attribute, of that very prefab.
std::optional<Source> source_of(const Flaw& flaw, std::span<const Document> documents,
                                const Prefabs& prefabs) {
  std::optional<Source> source;
  for (const Document& document : documents) {
    for (const Value& entry : document.value.items) {
      const Value* attribute =
          prefabs.find(entry.key) == flaw.prefab ? entry.find(flaw.spot.attribute) : nullptr;
      if (attribute == nullptr) continue;
      const Value* list = attribute->is_map() ? attribute->find(flaw.spot.field) : attribute;
      const auto items = list != nullptr ? Reading::items(*list) : std::span<const Value>();
      if (flaw.spot.index < items.size()) source = Source{document.file, items[flaw.spot.index].line};
      if (!source) source = Source{document.file, attribute->line};
    }
  }
  return source;
}

}  // namespace

TESSERA_PACK_LOADER(npc_checks, verify) {
  const std::vector<Flaw> flaws = Inspector(*pack.world).inspect();
  if (flaws.empty()) return;
  Faults reported_already;
  const std::vector<Document> documents = pack.documents("prefabs", reported_already);
  const auto text_of = [&](const Flaw& flaw) {
    return fmt::format("\"{}\": {}", pack.prefabs()[flaw.prefab].name, flaw.message);
  };
  std::set<std::string> located;
  std::vector<const Flaw*> others;
  for (const Flaw& flaw : flaws) {
    const auto source = source_of(flaw, documents, pack.prefabs());
    if (!source) {
      others.push_back(&flaw);
      continue;
    }
    located.insert(flaw.message);
    flaw.is_error ? pack.faults.error(source->file, source->line, text_of(flaw))
                  : pack.faults.warning(source->file, source->line, text_of(flaw));
  }
  // These are inherited, and so told of where they are written, or come from a foreign pack, which must still
  // load.
  Value wares = Value::list();
  for (const Flaw* flaw : others) {
    if (located.contains(flaw->message)) continue;
    flaw->is_of_a_ware ? wares.push(Value::of_text(text_of(*flaw)))
                       : pack.faults.warning(pack.folder.string(), 0, text_of(*flaw));
  }
  if (wares.items.empty()) return;
  const std::size_t more = wares.items.size() - 1;
  pack.faults.warning(
      pack.folder.string(), 0,
      wares.items.front().text +
          (more == 0 ? "" : fmt::format(" `check --json` lists {} more under doubtful_offers.", more)));
  pack.facts.set("doubtful_offers", std::move(wares));
}
