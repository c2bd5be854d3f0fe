// The two of the kill trial who exchange things. Their corner is in kill_pack/maps/trial.yaml.
#include <random>
#include <thread>

#include "tests/e2e/kill_round.hpp"

namespace tessera::test {
namespace {

class Dealer {
 public:
  Dealer(bot::Client& me, const std::string& name, std::mt19937& random)
      : me_(me), model_(me.model()), is_tenant_(name == "Uma"), random_(random) {}

  void settle_in() {
    use(top_of(market_locker), locker_window);
    use(listed(locker_window, stall_index), 2);
    use({classic::client::in_slot(3), model_.told().inventory.at(3).id}, bag_window);
    send(classic::client::Turn{classic::Direction::north});
  }

  void act() {
    std::this_thread::sleep_for(std::chrono::milliseconds(below(8)));
    const bot::Society& society = model_.society();
    if (society.counter_trade) return send(classic::client::TradeAccept{});
    // It gives the other some time to answer.
    if (society.own_trade && below(8) > 0) return;
    switch (below(8)) {
      case 0: return offer();
      case 1: return post();
      case 2: return say("!collect");
      case 3: return is_tenant_ ? furnish() : make_offer();
      case 4: return is_tenant_ && below(4) > 0 ? say(below(2) == 0 ? "!repay" : "!buyhouse") : make_offer();
      case 5: return answer(classic::market_own_offers);
      default: return answer(apple);
    }
  }

 private:
  using Pick = classic::client::Pick;
  static constexpr classic::Position market_locker{300, 302, 7}, mailbox{301, 302, 7}, parlour{299, 300, 7};
  static constexpr std::uint8_t locker_window = 0, bag_window = 1, stall_index = 2;
  static constexpr std::uint16_t apple = 222, parcel = 462;

  std::size_t below(std::size_t count) { return random_() % count; }
  void send(const classic::ClientMessage& message) { std::ignore = me_.send(message) && me_.catch_up(); }
  void say(const std::string& line) { send(classic::client::Say{.text = line}); }
  void use(const Pick& pick, std::uint8_t window) {
    send(classic::client::Use{pick.position, pick.item_id, pick.stack_position, window});
  }

  Pick top_of(classic::Position tile) const {
    const auto stack = model_.view().stack(tile);
    return {tile, std::get<classic::Item>(stack.back()).id, static_cast<std::uint8_t>(stack.size() - 1)};
  }
  Pick listed(std::uint8_t window, std::size_t index) const {
    const auto found = model_.windows().find(window);
    if (found == model_.windows().end() || index >= found->second.items.size()) return {};
    return {classic::client::in_window(window, static_cast<std::uint8_t>(index)),
            found->second.items[index].id};
  }
  Pick belonging() {
    const auto bag = model_.windows().find(bag_window);
    return bag == model_.windows().end() || bag->second.items.empty()
               ? Pick()
               : listed(bag_window, below(bag->second.items.size()));
  }

  void offer() {
    for (const auto& [id, other] : model_.view().creatures()) {
      if (id != model_.told().accepted->player_id) return send(classic::client::TradeOffer{belonging(), id});
    }
  }

  void post() {
    for (std::size_t index = 0; listed(bag_window, index).item_id != 0; ++index) {
      if (const Pick pick = listed(bag_window, index); pick.item_id == parcel)
        return send(classic::client::Move{pick, mailbox});
    }
  }

  void furnish() { send(classic::client::Move{belonging(), parlour, 100}); }

  // Vic buys dear and sells cheap, which pays Uma's rent.
  void make_offer() {
    const bool buys = below(2) == 0;
    send(classic::client::MarketCreate{buys ? classic::MarketSide::buy : classic::MarketSide::sell, apple,
                                       static_cast<std::uint16_t>(1 + below(5)),
                                       buys != is_tenant_ ? 9U : 1U});
  }

  // Takes a part of another's offer, or now and then cancels one of its own.
  void answer(std::uint16_t what) {
    send(classic::client::MarketBrowse{what});
    if (model_.society().market_lists.empty()) return;
    const auto& list = model_.society().market_lists.back();
    const auto& offers = below(2) == 0 ? list.buy : list.sell;
    if (offers.empty()) return;
    const classic::MarketKey key = offers[below(offers.size())].key;
    if (what == apple)
      return send(classic::client::MarketAccept{key, static_cast<std::uint16_t>(1 + below(2))});
    if (below(4) == 0) send(classic::client::MarketCancel{key});
  }

  bot::Client& me_;
  const bot::Model& model_;
  bool is_tenant_;
  std::mt19937& random_;
};

}  // namespace

void deal(Round& round, const std::string& name, unsigned seed) {
  std::mt19937 random(seed);
  while (auto me = round.enter(name)) {
    ++round.logins;
    Dealer dealer(*me, name, random);
    dealer.settle_in();
    for (std::size_t left = 10 + random() % 60; left > 0 && me->catch_up(); --left) dealer.act();
    EXPECT_THAT(me->model().faults(), ::testing::IsEmpty());
    me.reset();
    // So that the other also deals with one who has left memory.
    std::this_thread::sleep_for(std::chrono::milliseconds(random() % 4 == 0 ? 250 : 0));
  }
}

}  // namespace tessera::test
