// The effect of each request of a 10.98 client, over TCP. tests/integration/wrong_requests_test.cpp has the
// refusals.
#include "tests/e2e/server.hpp"
#include "tests/support/request_table.hpp"

namespace tessera::test::requests {
namespace {

using namespace classic::client;
using namespace std::chrono_literals;
using bot::Client;
using bot::Model;
using classic::ClientMessage;
using classic::MarketSide;
using classic::Position;
using classic::SpeechMode;
using enum classic::Direction;
using Check = std::function<bool(const Model&)>;

// Items of the default pack.
constexpr std::uint16_t table = 160, chair = 169, turned_chair = 170, locker = 175, lever = 200,
                        pulled_lever = 201, coin = 220, vial = 221, bag = 225, backpack = 228, letter = 229,
                        rope = 231, torch = 234, bundle = 445, market = 466;
constexpr std::uint8_t back = 3, ammunition = 10;

constexpr Position at(int x, int y) {
  return {static_cast<std::uint16_t>(x), static_cast<std::uint16_t>(y), 7};
}

// Ann starts at 100,100, Bob east of her and Cid south of her.
constexpr const char* yard = R"(
origin: [96, 96]
legend:
  ".": grass
  L: [grass, lever]
  C: [grass, chair]
  D: [grass, locker]
  W: [grass, letter]
  P: [grass, {prefab: spawner, spawner: pedlar}]
  E: [grass, {prefab: house entry, house_entry: {house: 1, name: Hut, town: 1}}]
  h: [grass, {prefab: house zone, house_zone: 1}]
  T: [grass, {prefab: house zone, house_zone: 1}, table]
floors:
  7: |
    ............
    ............
    ......P.....
    ...CLW......
    .......Ehh..
    ...D....hT..
    ............
    ............
    ............
    ............
)";

constexpr const char* yard_prefabs = R"(
player: {level: 20, capacity: 4000, premium: true, speed: 800}
table: {wrappable: wrapped furniture}
dummy: {extends: base creature, name: dummy, outfit: 128, health: {now: 90, max: 90}}
pedlar:
  extends: base npc
  name: Pia
  outfit: 128
  brain: {wanders_every: 0}
  conversation: {greeting: Hello.}
  shop: {offers: [{item: torch, buy: 2, sell: 1}]}
donkey: {steed: {look: 200, name: Donkey, speed: 20, locked: false}}
errand: {quest_entry: {name: Errand, quest: 50, missions: [{name: Run, quest: 50, text: Run along.}]}}
)";

// A line that starts with "!" sets the scene, and is answered with "ready".
constexpr const char* yard_script = R"lua(
local function setup(word, act)
  chat_command("!" .. word, function(player, argument)
    act(player, argument)
    player:tell("ready")
  end)
end
setup("goto", function(player, where)
  local x, y = where:match("(%d+) (%d+)")
  player:teleport_to({ x = tonumber(x), y = tonumber(y), z = 7 })
end)
setup("give", function(player, what) player:give(what) end)
setup("rich", function(player) player:give_money(50000) end)
setup("heap", function() for _ = 1, 40 do spawn("rope", { x = 99, y = 100, z = 7 }) end end)
setup("dummy", function() spawn("dummy", { x = 100, y = 104, z = 7 }) end)
setup("stock", function(player) spawn("rope", player:depot_chest()) end)
setup("errand", function(player) player:set_quest_value(50, 1) end)
setup("note", function(player) player:tell("noted: " .. json.encode(snapshot(player.fight_modes))) end)
chat_command("!die", function(player) run("damage", { target = player, amount = 100000 }) end)
chat_command("!ask", function(player)
  local answer = player:ask_dialog({ title = "Fruit", buttons = { "Take", "Leave" }, choices = { "apple", "bag" } })
  player:give(answer.choice)
end)
on("extended_opcode", { opcode = 50 }, function(message)
  message.actor:send_extended_opcode(51, message.data .. "!")
end)
before("use_with", { prefab = "vial" }, function(use) refuse("On " .. use.on.name.text .. ".") end)
)lua";

Check reads(std::string part) {
  return [part = std::move(part)](const Model& model) { return model.read(part); };
}
Check hears(std::string speaker, std::string line) {
  return [speaker = std::move(speaker), line = std::move(line)](const Model& model) {
    return model.heard(speaker, line);
  };
}
Check shows_on(Position position, std::uint16_t item) {
  return [=](const Model& model) { return model.view().find_item(position, item).has_value(); };
}
Check stands_at(Position position) {
  return [=](const Model& model) { return model.view().centre() == position; };
}
Check sees(std::string name, std::function<bool(const classic::CreatureBody&)> is_so) {
  return [name = std::move(name), is_so = std::move(is_so)](const Model& model) {
    const auto* creature = model.view().visible(name);
    return creature != nullptr && is_so(creature->body);
  };
}
Check shield_on(std::string name, std::set<int> shields) {
  return sees(std::move(name),
              [shields = std::move(shields)](auto& body) { return shields.contains(body.shield); });
}
Check window_of(std::uint8_t window, std::uint16_t item) {
  return [=](const Model& model) {
    return model.windows().contains(window) && model.windows().at(window).item.id == item;
  };
}

// In the backpack, which must be open in window 0.
int packed(const Model& model, std::uint16_t item) {
  int count = 0;
  for (const classic::Item& held : model.windows().at(0).items)
    count += held.id != item ? 0 : item == coin ? held.count : 1;
  return count;
}
Check packs(std::uint16_t item, int count) {
  return [=](const Model& model) { return packed(model, item) == count; };
}

Pick pick(const Client& player, Position tile, std::uint16_t item) {
  return {tile, item, player.model().view().find_item(tile, item).value()};
}
Pick pick(const Client& player, std::uint8_t window, std::uint16_t item) {
  const auto& items = player.model().windows().at(window).items;
  const auto found = std::ranges::find(items, item, &classic::Item::id);
  if (found == items.end()) throw std::runtime_error("no such item in that window");
  const auto index = static_cast<std::uint8_t>(found - items.begin());
  return {in_window(window, index), item, index};
}
Use use(const Pick& thing, std::uint8_t window = 0) {
  return {thing.position, thing.item_id, thing.stack_position, window};
}
std::uint32_t id_of(const Client& player) { return player.model().told().accepted.value().player_id; }

// A server with three players, which keeps count of the requests whose outcome has been checked.
class Yard {
 public:
  explicit Yard(std::vector<std::string> settings)
      : server(with_no_delays(std::move(settings)), write_pack()),
        ann(server.log_in("Ann")),
        bob(server.log_in("Bob", {.system = 10})),
        cid(server.log_in("Cid")) {
    set_up(cid, "!goto 96 96");
    set_up(bob, "!goto 101 100");
    set_up(cid, "!goto 100 101");
    for (Client* player : {&ann, &bob}) {
      send(*player, Use{in_slot(back), backpack});
      await(*player, window_of(0, backpack));
    }
  }

  void send(Client& player, const ClientMessage& request, int line = __builtin_LINE()) {
    require(player.send(request).has_value(), player, "it could not send", line);
  }
  void await(Client& player, const Check& check, int line = __builtin_LINE()) {
    require(player.wait_until(check, 20s), player, "it did not come about", line);
  }
  void catch_up(int line = __builtin_LINE()) {
    for (Client* player : {&ann, &bob, &cid})
      require(player->closed() || player->catch_up(), *player, "no answer", line);
  }
  void set_up(Client& player, const std::string& words, int line = __builtin_LINE()) {
    const auto readies = [](const Model& model) {
      return std::ranges::count(model.told().texts, "ready", &classic::server::Text::text);
    };
    const auto before = readies(player.model());
    send(player, Say{.text = words}, line);
    await(
        player, [&](const Model& model) { return readies(model) > before; }, line);
    catch_up(line);
  }

  // What the witness's client shows must be false before the request, and come true after it.
  void effect(Client& player, const ClientMessage& request, Client& witness, const Check& check,
              int line = __builtin_LINE()) {
    catch_up(line);
    require(!check(witness.model()), witness, "it was so before the request", line);
    send(player, request, line);
    await(witness, check, line);
    count(request);
  }
  void effect(Client& player, const ClientMessage& request, const Check& check, int line = __builtin_LINE()) {
    effect(player, request, player, check, line);
  }
  // For a request that gets no answer: `probe` shows that it has had its effect.
  void effect_shown_by(Client& player, const ClientMessage& request, const ClientMessage& probe,
                       const Check& check, int line = __builtin_LINE()) {
    send(player, request, line);
    catch_up(line);
    require(!check(player.model()), player, "it was so before the probe", line);
    send(player, probe, line);
    await(player, check, line);
    count(request);
  }
  // The client stays connected, and is told nothing.
  void ignored(Client& player, const ClientMessage& request, int line = __builtin_LINE()) {
    const auto seen = [&] {
      return std::pair(player.model().picture({.windows = true}), player.model().told().texts.size());
    };
    catch_up(line);
    const auto before = seen();
    send(player, request, line);
    require(player.catch_up() && seen() == before, player, "it was not ignored", line);
    count(request);
  }
  void count(const ClientMessage& request) { checked.insert(bytes_of(request).front()); }

 private:
  static std::vector<std::string> with_no_delays(std::vector<std::string> settings) {
    settings.insert(settings.begin(), {"net.gather=0", "net.messages_per_second=10000", "flood.lines=0",
                                       "use.delay=0", "use.tool_delay=0", "looks.mount_delay=0"});
    return settings;
  }

  std::string write_pack() const {
    pack_.write("pack.yaml",
                "extends: [{pack: '" + std::filesystem::absolute(harbour).string() + "', without: [maps]}]");
    pack_.write("maps/yard.yaml", yard);
    pack_.write("prefabs/yard.yaml", yard_prefabs);
    pack_.write("systems/yard.lua", yard_script);
    return pack_.path();
  }

  // It throws, since the rest of a story builds on each of its steps.
  void require(bool is_so, const Client& player, const std::string& fault, int line) const {
    if (is_so) return;
    std::string report = "line " + std::to_string(line) + ": " + fault;
    for (const auto& text : player.model().told().texts) report += "\n  told: " + text.text;
    for (const std::string& broken : player.model().faults()) report += "\n  fault: " + broken;
    throw std::runtime_error(report + "\n" + server.log());
  }

  TempFolder pack_;

 public:
  Server server;
  Client ann, bob, cid;  // Bob's passes for OTClient
  Opcodes checked;
};

void sessions(Yard& y) {
  const std::size_t pongs = y.ann.model().told().pongs;
  y.send(y.ann, Ping{});
  y.await(y.ann, [&](const Model& model) { return model.told().pongs == pongs + 1; });
  y.count(Ping{});

  EXPECT_THAT(y.bob.model().told().extended, ::testing::ElementsAre(classic::server::ExtendedOpcode{}));
  y.effect(y.bob, ExtendedOpcode{50, "ação"}, [](const Model& model) {
    return model.told().extended.back() == classic::server::ExtendedOpcode{51, "ação!"};
  });
  y.ignored(y.ann, ExtendedOpcode{50, "no OTClient"});
  EXPECT_TRUE(y.ann.model().told().extended.empty());
  for (const ClientMessage& request : std::vector<ClientMessage>{
           ResizeView{30, 30}, JoinAggression{id_of(y.bob)}, Thank{}, AskItemDetails{1, rope, 0}})
    y.ignored(y.ann, request);

  using enum StoreRequest::Kind;
  for (std::size_t refusals = 0;
       const auto kind : {transfer_coins, open, list_offers, buy, open_history, page_history}) {
    y.effect(y.ann, StoreRequest{kind},
             [&](const Model& model) { return model.society().store_errors.size() > refusals; });
    ++refusals;
  }
  y.effect(y.bob, StoreRequest{}, reads("no store"));

  y.send(y.bob, Say{.text = "!die"});
  y.await(y.bob, [](const Model& model) { return model.told().death.has_value(); });
  ASSERT_TRUE(y.bob.catch_up());
  y.send(y.bob, EnterWorld{});
  ASSERT_TRUE(y.bob.wait_until_closed());
  EXPECT_TRUE(y.server.log_in("Bob").model().playing());
  y.count(EnterWorld{});

  y.effect(y.cid, Logout{}, y.ann, [](const Model& model) { return model.view().visible("Cid") == nullptr; });
  EXPECT_TRUE(y.cid.wait_until_closed());
}

// A client answers pings only while it is being read, and only Ann's is.
void pings(Yard& y) {
  y.await(y.ann, [](const Model& model) { return model.view().visible("Bob") == nullptr; });
  const std::size_t answered = y.ann.model().told().pings;
  y.await(y.ann, [&](const Model& model) { return model.told().pings > answered; });
  EXPECT_TRUE(still_plays(y.ann));
  EXPECT_TRUE(y.bob.wait_until_closed());
  y.count(Pong{});
}

void walking(Yard& y) {
  y.set_up(y.ann, "!goto 102 103");
  for (const auto& [way, end] : {std::pair{north, at(102, 102)},
                                 {east, at(103, 102)},
                                 {south, at(103, 103)},
                                 {west, at(102, 103)},
                                 {south_east, at(103, 104)},
                                 {north_east, at(104, 103)},
                                 {north_west, at(103, 102)},
                                 {south_west, at(102, 103)}})
    y.effect(y.ann, Step{way}, stands_at(end));
  for (const auto way : {north, east, south, west})
    y.effect(y.ann, Turn{way}, y.bob, sees("Ann", [way](auto& body) { return body.direction == way; }));
  y.effect(y.ann, AutoWalk{{south, west}}, stands_at(at(101, 104)));

  // In one packet, so that no slowness of the test lets her get far.
  classic::Bytes both = bytes_of(AutoWalk{{west, west, west, west}});
  both.push_back(bytes_of(Stop{}).front());
  ASSERT_TRUE(y.ann.send_payload(both));
  EXPECT_FALSE(y.ann.wait_until(stands_at(at(99, 104)), 1500ms));
  y.count(Stop{});
}

void items(Yard& y) {
  Client& ann = y.ann;
  y.effect(ann, use(pick(ann, at(100, 99), lever)), y.bob, shows_on(at(100, 99), pulled_lever));
  y.effect(ann, Rotate{pick(ann, at(99, 99), chair)}, y.bob, shows_on(at(99, 99), turned_chair));
  y.effect(ann, Look{at(99, 99), turned_chair}, reads("You see a chair"));
  y.effect(ann, LookAtCreature{id_of(y.bob)}, reads("You see Bob"));
  y.effect(ann, UseWith{pick(ann, 0, vial), pick(ann, at(99, 99), turned_chair)}, reads("On chair."));
  y.effect(ann, UseOnCreature{pick(ann, 0, vial), id_of(y.bob)}, reads("On Bob."));
  y.effect(ann, Equip{torch}, [](const Model& model) { return model.told().inventory.contains(ammunition); });
  y.effect(ann, Move{pick(ann, 0, coin), at(101, 101), 5}, y.bob, shows_on(at(101, 101), coin));
  y.await(ann, packs(coin, 15));

  y.effect(ann, use(pick(ann, at(101, 99), letter)),
           [](const Model& model) { return !model.told().text_windows.empty(); });
  y.effect_shown_by(ann, WriteText{ann.model().told().text_windows.back().window, "ação"},
                    use(pick(ann, at(101, 99), letter)),
                    [](const Model& model) { return model.told().text_windows.back().text == "ação"; });

  y.set_up(ann, "!give bag");
  y.effect(ann, use(pick(ann, 0, bag), 1), window_of(1, bag));
  y.effect(ann, UpContainer{1}, window_of(1, backpack));
  const std::size_t described = ann.model().told().whole_containers;
  y.effect(ann, ResendContainer{1},
           [&](const Model& model) { return model.told().whole_containers > described; });
  y.effect(ann, CloseContainer{1}, std::not_fn(window_of(1, backpack)));

  y.set_up(ann, "!heap");
  y.effect(ann, BrowseField{at(99, 100)}, [](const Model& model) { return model.windows().size() == 2; });
  const auto [number, page] = *ann.model().windows().rbegin();
  EXPECT_EQ(page.size, 40);
  y.effect(ann, SeekInContainer{number, page.capacity},
           [number = number](const Model& model) { return model.windows().at(number).first > 0; });

  // The answer changes no picture, so it shows only in the count of messages that were no ping or its answer.
  const auto news = [](const Model& model) {
    return model.told().messages - model.told().pings - model.told().pongs;
  };
  y.catch_up();
  const std::size_t before = news(ann.model());
  y.effect(ann, ResendTile{at(100, 99)}, [&](const Model& model) { return news(model) > before; });
}

void fights(Yard& y) {
  Client& ann = y.ann;
  y.set_up(y.cid, "!goto 96 96");
  y.set_up(ann, "!dummy");
  const std::uint32_t dummy = ann.model().view().visible("dummy")->id;
  y.effect_shown_by(ann, FightModes{3, false, true}, Say{.text = "!note"}, reads("defensive"));
  y.effect(ann, Follow{dummy, 1}, stands_at(at(100, 103)));
  y.send(ann, Cancel{});
  y.set_up(ann, "!goto 100 100");
  EXPECT_FALSE(ann.wait_until(std::not_fn(stands_at(at(100, 100))), 1500ms));
  y.count(Cancel{});

  y.send(ann, FightModes{1, true, true});
  y.effect(ann, Attack{dummy, 2}, [](const Model& model) { return model.view().centre().value().y == 103; });
  y.await(ann, sees("dummy", [](auto& body) { return body.health_percent < 100; }));
}

void shops(Yard& y) {
  Client& ann = y.ann;
  const Check is_open = [](const Model& model) { return model.told().shop.has_value(); };
  y.await(ann, sees("Pia", [](auto&) { return true; }));
  y.effect(ann, Say{.text = "hi"}, hears("Pia", "Hello."));
  y.effect(ann, Say{.mode = SpeechMode::npc, .text = "trade"}, is_open);
  y.effect(ann, ShopLook{torch}, reads("You see a torch"));
  y.effect(ann, ShopBuy{torch, 0, 3}, packs(torch, 3));  // and one in her free slot
  y.await(ann, packs(coin, 14));
  y.effect(ann, ShopSell{torch, 0, 2, true}, packs(torch, 1));
  y.await(ann, packs(coin, 16));
  y.effect_shown_by(ann, ShopClose{}, ShopBuy{torch}, reads("not for sale"));
  y.send(ann, Say{.mode = SpeechMode::npc, .text = "trade"});
  y.catch_up();
  y.effect(ann, CloseNpcChannel{}, std::not_fn(is_open));
}

void chat(Yard& y) {
  constexpr std::uint16_t world_chat = 3;
  Client &ann = y.ann, &bob = y.bob;
  const auto is_in = [](std::uint16_t channel) -> Check {
    return [channel](const Model& model) { return model.society().channels.contains(channel); };
  };
  const auto line = [](std::uint16_t channel, const char* text) {
    return Say{SpeechMode::channel, "", channel, text};
  };
  y.effect(ann, Say{.mode = SpeechMode::whisper, .text = "psst"}, bob, hears("Ann", "psst"));
  y.effect(ann, Say{.mode = SpeechMode::yell, .text = "hey"}, bob, hears("Ann", "HEY"));
  y.effect(ann, OpenPrivate{"bob"},
           [](const Model& model) { return model.society().private_tabs.size() == 1; });
  y.effect(ann, Say{SpeechMode::private_message, "bob", 0, "for you"}, bob, hears("Ann", "for you"));
  y.effect(ann, ListChannels{}, [](const Model& model) {
    return model.society().channel_list && model.society().channel_list->channels.size() > 3;
  });
  for (Client* player : {&ann, &bob}) y.effect(*player, OpenChannel{world_chat}, is_in(world_chat));
  y.effect(ann, line(world_chat, "one"), bob, hears("Ann", "one"));
  y.send(bob, CloseChannel{world_chat});
  y.effect(ann, line(world_chat, "two"), hears("Ann", "two"));
  y.catch_up();
  EXPECT_THAT(bob.model().lines_in(world_chat), ::testing::Not(::testing::Contains("Ann: two")));
  y.count(CloseChannel{});

  y.effect(ann, CreateOwnChannel{},
           [](const Model& model) { return model.society().own_channel.has_value(); });
  const std::uint16_t own = ann.model().society().own_channel->channel;
  y.effect(ann, InviteToChannel{"Bob"}, bob, reads("invite"));
  y.effect(bob, OpenChannel{own}, is_in(own));
  y.effect(bob, line(own, "thanks"), ann, hears("Bob", "thanks"));
  y.effect(ann, ExcludeFromChannel{"Bob"}, bob, std::not_fn(is_in(own)));
  EXPECT_FALSE(y.cid.model().heard("Ann", "for you") || y.cid.model().heard("Bob", "thanks"));
}

void parties(Yard& y) {
  constexpr int none = 0, inviting = 1, invited = 2, member = 3, leader = 4;
  Client &ann = y.ann, &bob = y.bob, &cid = y.cid;
  y.effect(ann, PartyInvite{id_of(bob)}, bob, shield_on("Ann", {inviting}));
  y.effect(bob, PartyJoin{id_of(ann)}, ann, shield_on("Bob", {member}));
  y.effect(ann, PartyInvite{id_of(cid)}, shield_on("Cid", {invited}));
  y.effect(ann, PartyRevoke{id_of(cid)}, shield_on("Cid", {none}));
  y.effect(ann, PartyPassLead{id_of(bob)}, shield_on("Bob", {leader}));
  y.effect(bob, PartyShare{true}, ann, shield_on("Bob", {6, 8, 10}));
  y.effect(ann, PartyLeave{}, bob, shield_on("Ann", {none}));
}

void trades(Yard& y) {
  Client &ann = y.ann, &bob = y.bob;
  const Check has_offered = [](const Model& model) { return model.society().own_trade.has_value(); };
  y.effect(ann, TradeOffer{pick(ann, 0, rope), id_of(bob)}, has_offered);
  y.effect(ann, TradeReject{}, std::not_fn(has_offered));
  y.effect(ann, TradeOffer{pick(ann, 0, rope), id_of(bob)}, has_offered);
  y.effect(bob, TradeOffer{pick(bob, 0, coin), id_of(ann)}, ann,
           [](const Model& model) { return model.society().counter_trade.has_value(); });
  y.effect(ann, TradeLook{true, 0}, reads("You see 20 gold coins"));
  y.send(ann, TradeAccept{});
  y.effect(bob, TradeAccept{}, packs(rope, 2));
  y.await(bob, packs(coin, 0));
  y.await(ann, [](const Model& model) { return packed(model, coin) == 40 && packed(model, rope) == 0; });
}

void houses(Yard& y) {
  Client &ann = y.ann, &bob = y.bob;
  y.set_up(ann, "!rich");
  y.set_up(ann, "!goto 103 100");
  y.send(ann, Turn{east});
  y.send(ann, Say{.text = "!buyhouse"});
  y.effect(ann, AutoWalk{{east, east}}, stands_at(at(105, 100)));
  y.effect(ann, Wrap{pick(ann, at(105, 101), table)}, shows_on(at(105, 101), bundle));
  y.effect(ann, Wrap{pick(ann, at(105, 101), bundle)}, shows_on(at(105, 101), table));

  y.set_up(bob, "!goto 103 100");
  y.effect(bob, Step{east}, reads("not invited"));
  y.effect(ann, Say{.text = "!guests"},
           [](const Model& model) { return !model.society().house_lists.empty(); });
  const ClientMessage list = WriteHouseList{0, ann.model().society().house_lists.back().window, "Bob"};
  y.send(ann, list);
  y.effect(bob, Step{east}, stands_at(at(104, 100)));
  y.count(list);
}

void characters(Yard& y) {
  Client& ann = y.ann;
  y.effect(ann, AskOutfits{}, [](const Model& model) { return model.society().outfit_window.has_value(); });
  const auto window = *ann.model().society().outfit_window;
  const classic::Outfit chosen{
      .look = window.outfits.at(1).look, .head = 7, .mount = window.mounts.at(0).look};
  y.effect(ann, SetOutfit{chosen}, y.bob,
           sees("Ann", [&](auto& body) { return body.outfit.look == chosen.look && body.outfit.head == 7; }));
  y.effect(ann, Mount{true}, y.bob,
           sees("Ann", [&](auto& body) { return body.outfit.mount == chosen.mount; }));
  y.effect(ann, Mount{false}, y.bob, sees("Ann", [](auto& body) { return body.outfit.mount == 0; }));

  y.set_up(ann, "!errand");
  y.effect(ann, AskQuestLog{}, [](const Model& model) { return model.society().quest_log.has_value(); });
  const auto quest = ann.model().society().quest_log->quests.at(0);
  EXPECT_EQ(quest.name, "Errand");
  y.effect(ann, AskQuestLine{quest.quest},
           [](const Model& model) { return model.society().quest_line.has_value(); });
  EXPECT_EQ(ann.model().society().quest_line->missions.at(0).description, "Run along.");

  y.effect(ann, Say{.text = "!ask"}, [](const Model& model) { return !model.society().dialogs.empty(); });
  const auto dialog = ann.model().society().dialogs.back();
  y.effect(ann, AnswerModal{dialog.dialog, dialog.buttons.at(0).id, dialog.choices.at(1).id}, packs(bag, 1));
}

void friends_and_reports(Yard& y) {
  Client& ann = y.ann;
  const auto reported = [&](const ClientMessage& report, const char* words) {
    y.send(ann, report);
    EXPECT_TRUE(y.server.wait_for_log(words)) << words;
    y.count(report);
  };
  reported(ReportBug{ReportBug::Category::map, "a wall is missing", at(97, 97)}, "a wall is missing");
  reported(ReportCrash{"a", "b", "c", "it went dark"}, "it went dark");
  reported(ReportViolation{.name = "Bob", .comment = "he is rude"}, "he is rude");

  for (const char* name : {"Bob", "Cid"})
    y.effect(ann, AddVip{name}, [&](const Model& model) { return model.society().vip(name) != nullptr; });
  EXPECT_TRUE(ann.model().society().vip("Bob")->online);
  const ClientMessage edit = EditVip{ann.model().society().vip("Bob")->id, "ação", 3, true};
  const ClientMessage removal = RemoveVip{ann.model().society().vip("Cid")->id};
  y.send(ann, edit);
  y.send(ann, removal);
  y.catch_up();
  ann = y.server.log_in("Ann");
  y.await(ann, [](const Model& model) { return model.society().vip("Bob") != nullptr; });
  y.catch_up();
  EXPECT_EQ(ann.model().society().vip("Bob")->note, "ação");
  y.count(edit);
  EXPECT_EQ(ann.model().society().vip("Cid"), nullptr);
  y.count(removal);
}

void markets(Yard& y) {
  Client &ann = y.ann, &cid = y.cid;
  const auto lists = [](std::uint16_t what, std::size_t count) -> Check {
    return [=](const Model& model) {
      const auto& all = model.society().market_lists;
      return !all.empty() && all.back().what == what &&
             std::cmp_equal(
                 std::ranges::count_if(all.back().buy, [](auto& offer) { return offer.amount > 0; }), count);
    };
  };
  for (Client* player : {&ann, &cid}) {
    y.set_up(*player, "!rich");
    y.send(*player, use(pick(*player, at(99, 101), locker), 1));
    y.await(*player, [](const Model& model) { return model.windows().contains(1); });
    y.set_up(*player, "!stock");
    y.effect(*player, use(pick(*player, 1, market), 2),
             [](const Model& model) { return model.society().market.has_value(); });
  }
  y.effect(ann, MarketCreate{MarketSide::buy, rope, 2, 70},
           [](const Model& model) { return model.society().market.value().offers == 1; });
  y.effect(cid, MarketBrowse{rope}, lists(rope, 1));
  const auto offer = cid.model().society().market_lists.back().buy.at(0);
  EXPECT_EQ(offer.maker, "Ann");
  const std::int64_t balance = cid.model().society().market->balance;
  y.effect(cid, MarketAccept{offer.key, 1},
           [&](const Model& model) { return model.society().market.value().balance == balance + 70; });
  y.effect(ann, MarketBrowse{classic::market_own_offers}, lists(classic::market_own_offers, 1));
  y.effect(ann, MarketCancel{offer.key},
           [](const Model& model) { return model.society().market.value().offers == 0; });
  y.effect_shown_by(ann, MarketLeave{}, MarketBrowse{rope}, reads("not at the market"));
}

struct Story {
  const char* name;
  void (*tell)(Yard&);
  Opcodes checks;  // at least these
  std::vector<std::string> settings;
};
std::ostream& operator<<(std::ostream& out, const Story& story) { return out << story.name; }

const std::vector<Story> stories{
    {"Sessions",
     sessions,
     {0x0F, 0x14, 0x1D, 0x32, 0x33, 0x8E, 0xE7, 0xEF, 0xF3, 0xFA, 0xFB, 0xFC, 0xFD, 0xFE}},
    {"Pings", pings, {0x1E}, {"net.silence_timeout=4s", "net.ping_interval=500ms"}},
    {"Walking",
     walking,
     {0x64, 0x65, 0x66, 0x67, 0x68, 0x69, 0x6A, 0x6B, 0x6C, 0x6D, 0x6F, 0x70, 0x71, 0x72}},
    {"Items",
     items,
     {0x77, 0x78, 0x82, 0x83, 0x84, 0x85, 0x87, 0x88, 0x89, 0x8C, 0x8D, 0xC9, 0xCA, 0xCB, 0xCC}},
    {"Fights", fights, {0xA0, 0xA1, 0xA2, 0xBE}},
    {"Shops", shops, {0x79, 0x7A, 0x7B, 0x7C, 0x9E}},
    {"Chat", chat, {0x96, 0x97, 0x98, 0x99, 0x9A, 0xAA, 0xAB, 0xAC}},
    {"Parties", parties, {0xA3, 0xA4, 0xA5, 0xA6, 0xA7, 0xA8}},
    {"Trades", trades, {0x7D, 0x7E, 0x7F, 0x80}},
    {"Houses", houses, {0x8A, 0x8B}},
    {"Characters", characters, {0xD2, 0xD3, 0xD4, 0xF0, 0xF1, 0xF9}},
    {"FriendsAndReports", friends_and_reports, {0xDC, 0xDD, 0xDE, 0xE6, 0xE8, 0xF2}},
    {"Markets", markets, {0xF4, 0xF5, 0xF6, 0xF7, 0xF8}}};

class Requests : public ::testing::TestWithParam<Story> {};
INSTANTIATE_TEST_SUITE_P(Each, Requests, ::testing::ValuesIn(stories), ::testing::PrintToStringParamName());

TEST_P(Requests, HaveTheirEffects) {
  Yard played(GetParam().settings);
  GetParam().tell(played);
  EXPECT_THAT(played.checked, ::testing::IsSupersetOf(GetParam().checks));
}

TEST(RequestTable, EachOpcodeIsCheckedByAStory) {
  Opcodes checked;
  for (const Story& story : stories) checked.insert(story.checks.begin(), story.checks.end());
  EXPECT_EQ(checked, request_table);
}

TEST(RequestTable, HoldsAllThatTheDecoderKnows) {
  Opcodes known;
  for (int opcode = 0; opcode <= UINT8_MAX; ++opcode) {
    const classic::Bytes bytes{static_cast<std::uint8_t>(opcode)};
    classic::ByteView payload{bytes};
    const auto request = decode_client_message(payload, classic::versions().back());
    if (!request || !std::holds_alternative<Unhandled>(*request)) known.insert(opcode);
  }
  EXPECT_EQ(known, request_table);
}

}  // namespace
}  // namespace tessera::test::requests
