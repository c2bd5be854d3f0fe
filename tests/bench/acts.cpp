// Usage: acts_bench [DIVISOR], from the project's root. The divisor shrinks all sizes.
// How long the largest acts of one player hold the simulation, beside a busy tick in the same world.
#include <iostream>

#include "server/base/log.hpp"
#include "server/prelude.hpp"
#include "systems/creatures/creature.hpp"
#include "systems/items/depot.hpp"
#include "systems/items/item.hpp"
#include "systems/sessions/session.hpp"
#include "tests/bench/live_world.hpp"

namespace tessera::bench {
namespace {

namespace client = classic::client;

constexpr Duration tick = 50ms;  // a client's beat
constexpr int crowd_columns = 32, crowd_spacing = 7;
constexpr std::int64_t ann = 1, bob = 2, first_of_crowd = 10;
constexpr Position field{1000, 1000, 7}, porch{500, 500, 7};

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
                {"maps/porch.yaml", floor_of(porch, 8, 4, "grass")}},
               {"store.linger=100ms", "depot.items_max=60000"}) {}

  void run() {
    busy_tick();
    depot();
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
    std::cout << fmt::format("{:<62} {:7.2f} ms\n",
                             fmt::format("a busy tick: 50 ms of {} players walking", crowd),
                             busy_tick_.count());
  }

  void report(const std::string& what, const std::function<void()>& act) {
    const Milliseconds held = world_.measure(act).longest_turn;
    std::cout << fmt::format("{:<62} {:7.2f} ms  x{:.2f}", what, held.count(), held / busy_tick_)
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
