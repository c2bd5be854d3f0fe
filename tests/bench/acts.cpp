// Usage: acts_bench [DIVISOR], from the project's root. The divisor shrinks all sizes.
// How long the largest acts of one player hold the simulation, beside a busy tick in the same world.
#include <iostream>

#include "server/base/log.hpp"
#include "server/prelude.hpp"
#include "systems/creatures/creature.hpp"
#include "systems/houses/dealings.hpp"
#include "systems/houses/estate.hpp"
#include "systems/houses/lists.hpp"
#include "systems/items/depot.hpp"
#include "systems/items/holders.hpp"
#include "systems/items/item.hpp"
#include "systems/market/market.hpp"
#include "systems/npcs/payment.hpp"
#include "systems/sessions/session.hpp"
#include "tests/bench/live_world.hpp"

namespace tessera::bench {
namespace {

namespace client = classic::client;

constexpr Duration tick = 50ms;  // a client's beat
constexpr int crowd_columns = 32, crowd_spacing = 7;
constexpr std::int64_t ann = 1, bob = 2, cid = 3, first_of_crowd = 10;
constexpr Position field{1000, 1000, 7}, porch{500, 500, 7}, mansion{500, 504, 7};
constexpr int mansion_side = 20;
constexpr HouseId mansion_id = 50;
constexpr auto porch_furniture = R"(place:
  - {at: [501, 501, 7], prefab: locker}
  - {at: [505, 503, 7], prefab: house entry, house_entry: {house: 50, name: Mansion}}
)";

std::string floor_of(Position origin, int width, int height, std::string_view tile) {
  std::string map =
      fmt::format("origin: [{}, {}]\nlegend: {{'.': {}}}\nfloors:\n  7: |\n", origin.x, origin.y, tile);
  for (int row = 0; row < height; ++row)
    map += "    " + std::string(static_cast<std::size_t>(width), '.') + "\n";
  return map;
}

View character(const Context& ctx, std::int64_t id) { return ctx.world.find(Character{id}); }
Blueprint item(const Context& ctx, std::string_view name) { return ctx.world.prefabs().find(name).value(); }

class Acts {
 public:
  explicit Acts(int divisor)
      : divisor_(divisor),
        world_({{"maps/field.yaml", floor_of(field, 240, 240, "grass")},
                {"maps/mansion.yaml", floor_of(mansion, mansion_side, mansion_side,
                                               "[grass, {prefab: house zone, house_zone: 50}]")},
                {"maps/porch.yaml", floor_of(porch, 8, 4, "grass") + porch_furniture}},
               {"store.linger=100ms", "depot.items_max=60000", "inbox.items_max=60000",
                "houses.rent_period=0s", "market.offers_max=1000000"}) {}

  void run() {
    busy_tick();
    depot();
    house();
    market();
  }

 private:
  // Each steps to and fro twice a second, and about six others see it.
  void busy_tick() {
    const int crowd = 1000 / divisor_, ticks = std::max(200 / divisor_, 20), ticks_per_step = 10;
    for (int index = 0; index < crowd; ++index) {
      world_.log_in(first_of_crowd + index, field + Position{2 + index % crowd_columns * crowd_spacing,
                                                             2 + index / crowd_columns * crowd_spacing, 0});
    }
    world_.wait_for_login(first_of_crowd + crowd - 1);
    world_.run([&](const Context& ctx) {
      Commands commands;
      for (int index = 0; index < crowd; ++index)
        commands.append(Set{character(ctx, first_of_crowd + index), Speed{600}});
      return commands;
    });
    const Load load = world_.measure([&] {
      const auto start = std::chrono::steady_clock::now();
      const int steps = ticks / ticks_per_step * crowd;
      for (int step = 0; step < steps; ++step) {
        std::this_thread::sleep_until(start + std::chrono::microseconds(tick) * ticks * step / steps);
        world_.send(
            first_of_crowd + step % crowd,
            client::Step{step / crowd % 2 == 0 ? classic::Direction::east : classic::Direction::west});
      }
    });
    busy_tick_ = load.total / ticks;
    std::cout << fmt::format("{:<78} {:7.2f} ms\n",
                             fmt::format("a busy tick: 50 ms of {} players walking", crowd),
                             busy_tick_.count());
  }

  void report(const std::string& what, const std::function<void()>& act) {
    const Milliseconds held = world_.measure(act).longest_turn;
    std::cout << fmt::format("{:<78} {:7.2f} ms  x{:.2f}", what, held.count(), held / busy_tick_)
              << std::endl;
  }

  void leave(std::int64_t id) {
    world_.send(id, client::Logout{});
    world_.wait_until("a character left memory", [&](const Context& ctx) { return !character(ctx, id); });
  }

  void depot() {
    constexpr int per_bag = 20;
    const int bags = 10'000 / per_bag / divisor_;
    world_.log_in(ann, porch);
    world_.wait_for_login(ann);
    for (int count = 0; count < bags; ++count) {
      world_.run([&](const Context& ctx) -> Commands {
        Blueprint bag = item(ctx, "backpack");
        bag.children.assign(per_bag - 1, entity(item(ctx, "apple").prefab, Count{5}));
        const Entity made = ctx.new_entity();
        return {Spawn{std::move(bag), parked, made}, Deposit{character(ctx, ann), made}};
      });
    }
    const std::string owner = fmt::format("with {} items in the depot: ", bags * per_bag);
    report(owner + "logging out", [&] { leave(ann); });
    report(owner + "logging in", [&] {
      world_.log_in(ann);
      world_.wait_for_login(ann);
    });
  }

  template <class Make>
  void ask(std::int64_t id, Make request) {
    world_.run(
        [&](const Context& ctx) { return Commands{Request{request(character(ctx, id).handle(), ctx)}}; });
  }

  static Position room(int index) {
    return mansion + Position{index % mansion_side, index / mansion_side % mansion_side, 0};
  }

  void move_out(const std::string& what, int items) {
    int before = 0;
    const auto received = [](const Context& ctx) {
      return count_items(ctx.world, ctx.world.slot(character(ctx, bob), inbox_slot), 1'000'000);
    };
    world_.run([&](const Context& ctx) {
      before = received(ctx);
      return Commands();
    });
    report(fmt::format("moving out of a house with {} {}", items, what), [&] {
      ask(bob, [](Entity me, const Context&) { return LeaveHouse{me, mansion_id}; });
      world_.wait_until("the house was emptied",
                        [](const Context& ctx) { return !is_shut(ctx.world, mansion_id); });
    });
    world_.wait_until("all reached the inbox",
                      [&](const Context& ctx) { return received(ctx) >= before + items; });
  }

  void house() {
    const int items = 10'000 / divisor_, guests = std::max(100 / divisor_, 1);
    const auto move_in = [&] {
      ask(bob, [](Entity me, const Context&) { return SetHouseOwner{{}, mansion_id, me}; });
    };
    const auto set_list = [&](const std::string& last_line) {
      std::string text, pattern;
      while (pattern.size() < house_list_line_max - 4) pattern += "*?";
      while (text.size() + house_list_line_max < house_list_text_max - 10) text += pattern + "*#\n";
      ask(bob, [&](Entity me, const Context&) { return SetHouseList{me, mansion_id, {}, text + last_line}; });
    };
    world_.log_in(bob, porch + Position{1, 0, 0});
    world_.wait_for_login(bob);
    move_in();
    set_list("*");
    for (int index = 0; index < guests; ++index) {
      world_.run([&](const Context& ctx) {
        return Commands{Move{character(ctx, first_of_crowd + index), room(index * 3)}};
      });
    }
    const std::string crowded = fmt::format("the longest list, with {} guests inside: ", guests);
    report(crowded + "changing it", [&] { set_list("Player *"); });
    report(crowded + "striking all off", [&] {
      set_list("Nobody");
      world_.wait_until("the guests were put out", [&](const Context& ctx) {
        return !house_at(ctx.world, character(ctx, first_of_crowd + guests - 1).place());
      });
    });
    for (int index = 0; index < guests; ++index) leave(first_of_crowd + index);

    for (int index = 0; index < items; ++index)
      world_.run([&](const Context& ctx) { return Commands{Spawn{item(ctx, "rope"), room(index)}}; });
    move_out("loose items", items);

    move_in();
    std::vector<Entity> bags;
    for (int index = 0; index < items; ++index) {
      world_.run([&](const Context& ctx) {
        const Place place =
            index == 0 ? Place(room(0)) : inside(bags[static_cast<std::size_t>(index - 1) / 20]);
        return Commands{Spawn{item(ctx, "backpack"), place, bags.emplace_back(ctx.new_entity())}};
      });
    }
    move_out("items in one bag", items);
  }

  void market() {
    const int offers = 100'000 / divisor_;
    const auto create = [](MarketSide side, const char* ware, int amount, int price) {
      return [=](Entity me, const Context& ctx) {
        return CreateOffer{me, side, item(ctx, ware).prefab, amount, price};
      };
    };
    const auto open = [](Entity me, const Context&) { return OpenMarket{me}; };
    world_.log_in(cid, porch + Position{2, 0, 0});
    world_.wait_for_login(cid);
    world_.run([](const Context& ctx) {
      return Commands{Set{character(ctx, cid), BankBalance{1'000'000'000}},
                      Set{character(ctx, ann), BankBalance{1'000'000}},
                      Set{character(ctx, bob), BankBalance{1'000'000}}};
    });
    ask(cid, open);
    for (int index = 0; index < offers; ++index)
      ask(cid, create(MarketSide::buy, "apple", 100, 1 + index % 50));

    const std::string busy = fmt::format("with {} offers for one ware: ", offers);
    report(busy + "their maker lists its own",
           [&] { ask(cid, [](Entity me, const Context&) { return BrowseOwnOffers{me}; }); });
    leave(cid);
    report(busy + "the depot's owner opens the market", [&] { ask(ann, open); });
    report(busy + "browses", [&] {
      ask(ann, [](Entity me, const Context& ctx) { return BrowseMarket{me, item(ctx, "apple").prefab}; });
    });
    Entity offer;
    world_.run([&](const Context& ctx) {
      offer = ctx.world.all_with(type_of<MarketOffer>()).at(0);
      return Commands();
    });
    report(busy + "sells to their offline maker", [&] {
      ask(ann, [&](Entity me, const Context&) { return AcceptOffer{me, offer, 100}; });
      world_.wait_until("the offer was taken", [&](const Context& ctx) { return !ctx.world[offer]; });
    });
    const int piles = 640 / divisor_;
    report(busy + fmt::format("offers {} piles", piles),
           [&] { ask(ann, create(MarketSide::sell, "apple", piles * 5, 99)); });
  }

  int divisor_;
  LiveWorld world_;
  Milliseconds busy_tick_{};
};

}  // namespace
}  // namespace tessera::bench

int main(int count, char** words) try {
  const std::span arguments(words, static_cast<std::size_t>(count));
  const auto divisor = arguments.size() > 1 ? parse_integer(arguments[1]) : 1;
  if (!divisor || *divisor < 1 || *divisor > 100) throw std::runtime_error("usage: acts_bench [DIVISOR]");
  log::redirect([](log::Level level, std::string_view line) {
    if (level >= log::Level::warning) std::cerr << line << '\n';
  });
  bench::Acts(static_cast<int>(*divisor)).run();
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
