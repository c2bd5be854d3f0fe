// kill -9 at random moments, while bots pass things around, deal with each other, and log in and out.
//
// One more bot keeps the time: it writes rising numbers on a letter, and reads each back. The number that
// the store has after a kill tells how much of what clients had seen is gone.
#include <fmt/core.h>

#include <csignal>
#include <nlohmann/json.hpp>
#include <random>
#include <thread>

#include "tests/e2e/kill_round.hpp"

namespace tessera::test {
namespace {

using namespace std::chrono_literals;
using bot::Client;
using bot::Clock;
using bot::Model;
using classic::Position;
using nlohmann::json;
namespace client = classic::client;

constexpr auto roster = R"(pia,secret,Pia,99,100,7
quin,secret,Quin,101,100,7
ron,secret,Ron,99,101,7
sue,secret,Sue,101,101,7
tim,secret,Tim,104,99,7
uma,secret,Uma,300,301,7
vic,secret,Vic,301,301,7
)";
constexpr std::array passers{"Pia", "Quin", "Ron", "Sue"};
constexpr std::array dealers{"Uma", "Vic"};
constexpr Position locker{100, 101, 7}, desk{104, 98, 7};
constexpr std::array<Position, 4> tiles{{{100, 99, 7}, {100, 100, 7}, {100, 100, 7}, {100, 102, 7}}};
constexpr std::uint16_t bag = 225, backpack = 228, letter = 229;
constexpr int depot_slot = 100;

using Counts = std::map<std::string, int>;
const Counts on_the_map{{"apple", 30}, {"bag", 1}, {"coin", 90}, {"letter", 1}};

struct Saved {
  Counts counts = on_the_map;
  int last_number = 0;  // on the letter
  int in_depots = 0;
  Counts dealings;  // of each kind, by the pack's books
};

// Gold counts as coins, in a bank, in the market or rightly spent. So do the market's goods as what they are.
void count_holdings(json& attributes, Saved& saved) {
  const auto number = [&](const char* attribute, const char* field) {
    return attributes[attribute].is_object() ? attributes[attribute].value(field, 0) : 0;
  };
  saved.counts["coin"] += number("bank_balance", "gold") + number("books", "spent");
  saved.counts["apple"] += number("market_due", "amount");
  if (json& offer = attributes["market_offer"]; offer.is_object() && offer["side"] == "sell") {
    saved.counts["apple"] += number("market_offer", "amount");
  } else {
    saved.counts["coin"] += number("market_offer", "amount") * number("market_offer", "price");
  }
  for (const char* kind : {"trades", "mailings", "deals", "rents", "evictions"})
    saved.dealings[kind] += number("books", kind);
}

// A mark "map X,Y,Z N PREFAB" says that a thing is no longer the map's. While it lies in its old place,
// the mark names its row, which has only what play has changed.
Saved read_export(const std::string& lines) {
  Saved saved;
  std::map<int, json> rows;
  std::set<int> in_place;
  std::istringstream stream(lines);
  for (std::string text; std::getline(stream, text);) {
    const json line = json::parse(text);
    if (line["kind"] == "entity") rows[line["id"].get<int>()] = line;
    const std::string key = line.value("key", "");
    if (!key.starts_with("map ")) continue;
    const std::string prefab = key.substr(key.rfind(' ') + 1);
    saved.counts[prefab] -= on_the_map.at(prefab);
    in_place.insert(std::stoi(line["value"].get<std::string>()));
  }
  for (auto& [id, row] : rows) {
    const std::string prefab = row["prefab"];
    json& attributes = row["attributes"];
    const int as_mapped = in_place.contains(id) && !attributes.contains("count") ? on_the_map.at(prefab) : 1;
    const bool is_depot = row["place"].contains("slot") && row["place"]["slot"] >= depot_slot;
    count_holdings(attributes, saved);
    // The landlord writes the stamped ones.
    if (!is_depot && !prefab.empty() && prefab != "stamped letter")
      saved.counts[prefab] +=
          attributes["count"].is_object() ? attributes["count"].value("number", 1) : as_mapped;
    if (prefab == "letter")
      saved.last_number = std::stoi(attributes["inscription"]["text"].get<std::string>());
    if (row["place"].contains("in")) {
      const json& outer = rows.at(row["place"]["in"]["#"].get<int>())["place"];
      if (outer.contains("slot") && outer["slot"] == depot_slot) ++saved.in_depots;
    }
  }
  return saved;
}

void keep_time(Round& round) {
  auto tim = round.enter("Tim");
  if (!tim) return;
  const auto& shown = tim->model().told().text_windows;
  const auto read = [&] {
    const std::size_t before = shown.size();
    return tim->send(client::Use{desk, letter, 1}) &&
           tim->wait_until([&](const Model&) { return shown.size() > before; });
  };
  for (bool can_write = read(); can_write; std::this_thread::sleep_for(2ms)) {
    const std::string number = std::to_string(round.first_number + round.numbers);
    if (!tim->send(client::WriteText{shown.back().window, number}) || !read()) break;
    ASSERT_EQ(shown.back().text, number);
    round.read_back.push_back(Clock::now());
    ++round.numbers;
  }
  EXPECT_TRUE(round.is_over) << "the letter could not be read";
}

class Passer {
 public:
  Passer(Round& round, std::string name, unsigned seed)
      : round_(round), name_(std::move(name)), random_(seed) {}

  void operator()() {
    while (auto me = round_.enter(name_)) {
      ++round_.logins;
      for (std::size_t left = 5 + below(40); left > 0 && me->catch_up(); --left) act(*me);
      // Otherwise it just hangs up.
      if (below(2) == 0 && me->send(client::Logout{})) std::ignore = me->wait_until_closed();
      EXPECT_THAT(me->model().faults(), ::testing::IsEmpty());
    }
  }

 private:
  std::size_t below(std::size_t count) { return random_() % count; }

  static std::vector<client::Pick> in_reach(const Model& model) {
    std::vector<client::Pick> picks;
    for (const Position tile : tiles) {
      const auto stack = model.view().stack(tile);
      const auto* top = stack.size() > 1 ? std::get_if<classic::Item>(&stack[1]) : nullptr;
      if (top != nullptr && std::abs(tile.y - model.view().centre()->y) <= 1)
        picks.push_back({tile, top->id, 1});
    }
    for (const auto& [slot, item] : model.told().inventory) picks.push_back({client::in_slot(slot), item.id});
    for (const auto& [number, window] : model.windows()) {
      for (std::uint8_t index = 0; const classic::Item& item : window.items)
        picks.push_back({client::in_window(number, index++), item.id});
    }
    return picks;
  }

  Position goal(const Model& model) {
    const std::size_t lot = below(3);
    if (lot == 0) return tiles.at(below(tiles.size()));
    if (lot == 1) return client::in_slot(static_cast<std::uint8_t>(3 + below(4)));
    auto window = model.windows().begin();
    std::advance(window, below(model.windows().size()));
    return client::in_window(window->first, static_cast<std::uint8_t>(below(8)));
  }

  void act(Client& me) {
    std::this_thread::sleep_for(std::chrono::milliseconds(below(8)));
    const Model& model = me.model();
    if (!model.windows().contains(0)) {
      std::ignore =
          me.send(client::Use{locker, std::get<classic::Item>(model.view().stack(locker)[1]).id, 1});
      return;
    }
    if (const auto& window = model.windows().at(0); window.name == "locker") {
      std::ignore = me.send(client::Use{client::in_window(0, 0), window.items.at(0).id}) && me.catch_up();
      return;
    }
    const auto picks = in_reach(model);
    if (picks.empty()) return;
    const client::Pick pick = picks[below(picks.size())];
    if ((pick.item_id == bag || pick.item_id == backpack) && below(3) > 0) {
      const auto window = static_cast<std::uint8_t>(1 + below(3));
      std::ignore = me.send(client::Use{pick.position, pick.item_id, pick.stack_position, window});
      return;
    }
    const std::size_t complaints = model.told().texts.size();
    const bool is_answered =
        me.send(client::Move{pick, goal(model), static_cast<std::uint8_t>(1 + below(40))}) && me.catch_up();
    if (is_answered && model.told().texts.size() == complaints) ++round_.moves;
  }

  Round& round_;
  std::string name_;
  std::mt19937 random_;
};

// Returns the moment of the kill.
Clock::time_point play_and_kill(Server& server, Round& round, std::mt19937& random) {
  constexpr int moves_least = 20;
  std::vector<std::jthread> bots;
  bots.reserve(passers.size() + dealers.size() + 1);
  bots.emplace_back([&] { keep_time(round); });
  for (const char* name : passers) bots.emplace_back(Passer(round, name, random()));
  for (const char* name : dealers) bots.emplace_back(deal, std::ref(round), name, random());
  const auto is_lively = [&] { return round.moves >= moves_least && round.numbers > 0; };
  for (const auto deadline = Clock::now() + 60s; !is_lively() && Clock::now() < deadline;)
    std::this_thread::sleep_for(5ms);
  EXPECT_TRUE(is_lively());
  // Long enough that a loss above the limit could show.
  std::this_thread::sleep_for(300ms + std::chrono::microseconds(random() % 600'000));

  round.is_over = true;
  const auto moment = Clock::now();
  const Finished killed = server.kill();
  EXPECT_EQ(killed.status, 128 + SIGKILL) << killed.err;
  EXPECT_THAT(killed.err, ::testing::Not(::testing::HasSubstr(" error ")));
  return moment;
}

Saved inspect(const Server& server) {
  const Finished verified = run_tessera({"store", "verify", "--store", server.store()});
  EXPECT_EQ(verified.status, 0) << verified.err;
  const Finished exported = run_tessera({"store", "export", "--store", server.store()});
  EXPECT_EQ(exported.status, 0) << exported.err;
  return read_export(exported.out);
}

TEST(Kill, NothingIsDoubledOrLostAndOnlyAMomentIsGone) {
  const char* asked = std::getenv("TESSERA_KILLS");
  const int kills = asked != nullptr ? std::stoi(asked) : 10;
  // A busy machine can hold the store's thread up for any time, so only a trial that is asked for is strict.
  const Clock::duration loss_max = asked != nullptr ? 250ms : 10s;

  const TempFolder folder;
  Server server({}, "tests/e2e/kill_pack");
  ASSERT_EQ(run_tessera({"account", "import", folder.write("roster.csv", roster), "--store", server.store(),
                         "--set", "accounts.hash_memory_kib=8", "--set", "accounts.hash_passes=1"})
                .status,
            0);
  for (const char* name : passers) server.log_in(name);
  for (const char* name : dealers) server.log_in(name);
  server.log_in("Tim");
  ASSERT_EQ(server.stop().status, 0);
  Saved saved = inspect(server);
  const Counts at_first = saved.counts;
  ASSERT_GT(at_first.at("coin"), on_the_map.at("coin"));
  server.start();

  std::mt19937 random(std::random_device{}());
  Clock::duration worst{};
  int kill = 0, moves = 0, logins = 0, in_depots = 0;
  const auto has_seen_all = [&] {
    return in_depots > 0 &&
           std::ranges::all_of(saved.dealings, [](const auto& kind) { return kind.second > 0; });
  };
  while ((kill < kills || (!has_seen_all() && kill < kills + 100)) && !HasFailure()) {
    SCOPED_TRACE(fmt::format("kill {}", ++kill));
    Round round{server, saved.last_number + 1};
    const Clock::time_point moment = play_and_kill(server, round, random);
    saved = inspect(server);
    EXPECT_EQ(saved.counts, at_first);
    const int kept = saved.last_number + 1 - round.first_number;
    EXPECT_GE(kept, 0) << "what an earlier kill had left is gone";
    if (kept >= 0 && kept < round.numbers) worst = std::max(worst, moment - round.read_back.at(kept));
    EXPECT_LE(worst / 1ms, loss_max / 1ms);
    moves += round.moves;
    logins += round.logins;
    in_depots += saved.in_depots;
    server.start();
  }
  EXPECT_GT(saved.last_number, 0);
  EXPECT_GT(in_depots, 0);
  for (const auto& [kind, count] : saved.dealings) {
    EXPECT_GT(count, 0) << kind;
    fmt::print("{} {}, ", count, kind);
  }
  fmt::print("{} kills, {} moves, {} logins; the worst loss was {} ms\n", kill, moves, logins, worst / 1ms);
}

}  // namespace
}  // namespace tessera::test
