// An NPC's walk, and what its <parameters> say of its words, its shop and its routes.
#include "server/base/text.hpp"
#include "systems/maps/tfs/creature_files.hpp"
#include "systems/monsters/brain.hpp"
#include "systems/movement/pushing.hpp"
#include "systems/npcs/conversation.hpp"
#include "systems/npcs/travel.hpp"

namespace tessera::tfs {
namespace {

// One entry of a list such as "rope,2120,50;pick,2553,10".
struct Row {
  std::string_view whole;
  std::vector<std::string_view> cells;

  std::string_view text(std::size_t index) const { return index < cells.size() ? trim(cells[index]) : ""; }
  std::optional<int> number(std::size_t index, int most = Price::most) const {
    const auto given = parse_integer(text(index));
    return given && *given >= 0 && *given <= most ? std::optional(static_cast<int>(*given)) : std::nullopt;
  }
};

class Parameters {
 public:
  explicit Parameters(Sheet& sheet) : sheet(sheet) {
    for (const Tag tag : sheet.children(sheet.child(sheet.root(), "parameters"))) {
      sheet.skip(tag);
      unread_[sheet.word(tag, "key")] = tag;
    }
  }

  Sheet& sheet;
  Tag last;  // that was taken

  std::optional<std::string_view> take(const std::string& key) {
    const auto found = unread_.extract(key);
    if (!found) return std::nullopt;
    last = found.mapped();
    return text_of(last, "value").value_or("");
  }

  void take_line(const std::string& key, std::string& line) {
    constexpr std::string_view tag = "|PLAYERNAME|";
    const auto given = take(key);
    if (!given) return;
    line = *given;
    for (auto at = line.find(tag); at != std::string::npos; at = line.find(tag, at))
      line.replace(at, tag.size(), "$name");
  }

  std::vector<Row> take_rows(const std::string& key) {
    std::vector<Row> rows;
    for (const std::string_view row : split(take(key).value_or(""), ';')) {
      if (!trim(row).empty()) rows.push_back({trim(row), split(row, ',')});
    }
    return rows;
  }

  // Scripts may switch a module on too, so only a 0 switches it off.
  bool is_off(const std::string& module) { return take(module) == "0"; }

  void reject(const Row& row, std::string_view form) const {
    sheet.file.warn(last, fmt::format("\"{}\" is not \"{}\", and is left out.", row.whole, form));
  }

  void omit_unread() const {
    for (const auto& [key, tag] : unread_) sheet.omit(tag, fmt::format("the NPC parameter \"{}\"", key));
  }

 private:
  std::map<std::string, Tag> unread_;
};

Conversation read_conversation(Parameters& parameters) {
  Conversation conversation;
  parameters.take_line("message_greet", conversation.greeting);
  parameters.take_line("message_farewell", conversation.farewell);
  parameters.take_line("message_walkaway", conversation.walk_away);
  parameters.take_line("message_idletimeout", conversation.timeout);
  if (parameters.is_off("module_keywords")) return conversation;
  int number = 0;
  for (const Row& row : parameters.take_rows("keywords")) {
    std::string reply;
    parameters.take_line(fmt::format("keyword_reply{}", ++number), reply);
    // There, a line must hold all of them. Here they count as one phrase.
    std::string phrase;
    for (std::size_t index = 0; index < row.cells.size(); ++index)
      phrase += " " + lower_case(row.text(index));
    if (reply.empty() || trim(phrase).empty()) {
      parameters.sheet.omit(parameters.last, "a keyword with no reply");
    } else {
      conversation.keywords.push_back({.words = {std::string(trim(phrase))}, .say = {std::move(reply)}});
    }
  }
  return conversation;
}

// Its subtype is a fluid or charges, by the item.
Offer offer_of(const Prefabs& prefabs, PrefabId item, std::optional<int> subtype) {
  const View type({}, item, prefabs);
  Offer offer{item};
  if (type.has<Vessel>()) {
    if (subtype) offer.fluid = fluid_numbered(*subtype);
  } else if (subtype > 0 && !type.has<Stackable>() && (type.has<Charges>() || *subtype > 1)) {
    offer.charges = std::min(*subtype, 1'000'000);
  }
  return offer;
}

void add_word(Offer& offer, std::string_view word) {
  if (!word.empty() && word != offer.name && std::ranges::find(offer.words, word) == offer.words.end())
    offer.words.emplace_back(word);
}

void read_offers(Parameters& parameters, bool is_for_sale, std::vector<Offer>& offers) {
  Sheet& sheet = parameters.sheet;
  for (const Row& row : parameters.take_rows(is_for_sale ? "shop_buyable" : "shop_sellable")) {
    const auto id = row.number(1);
    const auto price = row.number(2);
    if (!id || !price) {
      parameters.reject(row, "name,id,price");
      continue;
    }
    const PrefabId item = sheet.item_numbered(parameters.last, *id);
    if (!item) continue;
    Offer offer = offer_of(sheet.prefabs, item, row.number(is_for_sale ? 3 : 4));
    offer.name = row.text(is_for_sale ? 4 : 3);
    if (offer.name.empty() && offer.fluid) offer.name = row.text(0);
    const std::string name = offer.name;
    auto same = std::ranges::find_if(offers, [&](const Offer& each) {
      return each.item == item && each.fluid == offer.fluid && each.charges == offer.charges;
    });
    if (same == offers.end()) same = offers.insert(same, std::move(offer));
    add_word(*same, name);
    add_word(*same, row.text(0));
    std::optional<Price>& stated = is_for_sale ? same->buy : same->sell;
    if (stated && stated->value != *price) {
      sheet.file.warn(parameters.last,
                      fmt::format("\"{}\" replaces the price of {} that an earlier row gave this item.",
                                  row.whole, stated->value));
    }
    stated = *price;
  }
}

// Each gets a prefab that comes filled. A client asks for a ware by its look, so one look is one offer.
void read_filled_containers(Parameters& parameters, std::string_view npc, std::vector<Offer>& offers) {
  constexpr int contents_max = 100;
  Sheet& sheet = parameters.sheet;
  Prefabs& prefabs = sheet.prefabs;
  const auto look_of = [&](PrefabId item) { return View({}, item, prefabs).get_or<Item>().shown_as(); };
  for (const Row& row : parameters.take_rows("shop_buyable_containers")) {
    const auto price = row.number(3);
    if (!row.number(1) || !row.number(2) || !price) {
      parameters.reject(row, "name,container,id,price");
      continue;
    }
    const PrefabId container = sheet.item_numbered(parameters.last, *row.number(1));
    const PrefabId item = sheet.item_numbered(parameters.last, *row.number(2));
    if (!container || !item) continue;
    const auto* room = View({}, container, prefabs).get<Container>();
    if (room == nullptr || std::ranges::any_of(offers, [&](const Offer& each) {
          return each.buy && look_of(each.item) == look_of(container);
        })) {
      sheet.omit(
          parameters.last,
          fmt::format("the offer \"{}\", which needs a container unlike the other wares", row.text(0)));
      continue;
    }
    const Offer one = offer_of(prefabs, item, row.number(4));
    Blueprint piece(item);
    if (one.fluid) piece.overrides.set(Liquid{*one.fluid});
    if (one.charges) piece.overrides.set(Charges{*one.charges});
    std::vector<Blueprint> contents(static_cast<std::size_t>(std::min<int>(room->capacity, contents_max)),
                                    piece);
    Attributes attributes = prefabs[container].attributes;
    const PrefabId filled = prefabs.declare(fmt::format("{} of npc {}", prefabs[container].name, npc));
    prefabs.define(filled, std::move(attributes), std::move(contents));
    offers.push_back(
        {.item = filled, .buy = *price, .name = std::string(row.text(row.text(5).empty() ? 0 : 5))});
    add_word(offers.back(), row.text(0));
  }
}

void read_shop(Parameters& parameters, std::string_view npc, Attributes& attributes) {
  if (parameters.is_off("module_shop")) return;
  Shop shop;
  read_offers(parameters, true, shop.offers);
  read_offers(parameters, false, shop.offers);
  read_filled_containers(parameters, npc, shop.offers);
  if (shop.offers.empty()) return;
  shop.words = {"trade", "offer"};
  parameters.take_line("message_sendtrade", shop.opening);
  attributes.set(std::move(shop));
}

void read_routes(Parameters& parameters, Attributes& attributes) {
  if (parameters.is_off("module_travel")) return;
  Ferry ferry;
  for (const Row& row : parameters.take_rows("travel_destinations")) {
    const auto x = row.number(1, Position::xy_max);
    const auto y = row.number(2, Position::xy_max);
    const auto z = row.number(3, Position::z_max);
    const auto fare = row.number(4);
    if (row.text(0).empty() || !x || !y || !z || !fare) {
      parameters.reject(row, "name,x,y,z,fare");
      continue;
    }
    const std::string premium = lower_case(row.text(5));
    ferry.routes.push_back({.name = std::string(row.text(0)),
                            .to = {*x, *y, *z},
                            .fare = *fare,
                            .premium = premium == "true" || premium == "yes" || premium == "1"});
  }
  if (!ferry.routes.empty()) attributes.set(std::move(ferry));
}

}  // namespace

Attributes read_npc(Sheet& sheet, std::string_view key, bool runs_scripts) {
  const Tag root = sheet.root();
  Attributes attributes = read_looks(sheet, CreatureKind::npc, key);
  attributes.set(
      Brain{.is_hostile = false,
            .roams = sheet.size(root, "walkradius", 1000).value_or(2),
            .wanders_every = Duration(sheet.size(root, "walkinterval", 86'400'000).value_or(1500))});
  if (!sheet.flag(root, "pushable").value_or(true)) attributes.set(Unpushable{});
  sheet.accept(root, "floorchange", 0);
  sheet.accept(root, "attackable", 0);
  if (runs_scripts && !sheet.word(root, "script").empty()) {
    // The adapter reads these.
    sheet.text(root, "speechbubble");
    if (const Tag parameters = sheet.child(root, "parameters")) sheet.skip(parameters);
    return attributes;
  }
  // That one only hands the parameters to the stock library.
  if (const std::string script = sheet.word(root, "script"); !script.empty() && script != "default.lua")
    sheet.omit(root, fmt::format("the script \"{}\"", script));

  Parameters parameters(sheet);
  attributes.set(read_conversation(parameters));
  read_shop(parameters, key, attributes);
  read_routes(parameters, attributes);
  parameters.omit_unread();
  return attributes;
}

}  // namespace tessera::tfs
