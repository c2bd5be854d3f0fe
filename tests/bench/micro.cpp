// Usage: micro_bench [OPTIONS OF Google Benchmark], from the project's root.
// The parts of an action, each by itself, on the default pack and a virtual clock.
#include <benchmark/benchmark.h>

#include "server/content/pack.hpp"
#include "server/engine/engine.hpp"
#include "server/prelude.hpp"
#include "server/store/journal.hpp"
#include "systems/movement/paths.hpp"
#include "systems/movement/step.hpp"
#include "systems/net/screens.hpp"

namespace {

constexpr Position square{100, 107, 7};

struct Ring {
  Entity actor;
};
TESSERA_REQUEST(Ring, actor)

class CountingLink final : public net::Link {
 public:
  std::size_t lane() const override { return 0; }
  std::string peer() const override { return "the benchmark"; }
  void deliver(classic::ByteView payload) override { bytes += std::ssize(payload); }
  void hang_up() override {}

  std::int64_t bytes = 0;
};

// One player on the town's square, with a classic client.
struct Town {
  Town() {
    Pack pack = load_pack("data");
    if (!pack.faults.all().empty()) throw std::runtime_error(pack.faults.all().front().text());
    Engine::Options options = options_of(std::move(pack));
    options.virtual_start = Time(24h);
    const auto join = [this](System& system) {
      screens = &net::Screens::of(system);
      system.on<Ring>([this](const Ring&, const Context&) {
        ++rings;
        return Commands();
      });
    };
    options.systems.push_back({"bench", join, __FILE__});
    engine = Engine::boot(std::move(options)).value();
    engine->dispatch(net::Admitted{link, &classic::nearest_version(1098), {1, "Ann", Group::player, square}});
    engine->advance(1s);
    player = engine->world().find(Character{1});
    if (position() != square) throw std::runtime_error("the player is not on the square");
  }

  Position position() const { return engine->world()[player].place().position; }
  void flush() const { screens->clients.flush(engine->now(), 0ms); }

  std::shared_ptr<CountingLink> link = std::make_shared<CountingLink>();
  net::Screens* screens = nullptr;
  std::int64_t rings = 0;
  std::unique_ptr<Engine> engine;
  Entity player;
};

Town& town() {
  static Town made;
  return made;
}

bool has_failed = false;

void check(benchmark::State& state, bool is_so, const char* otherwise) {
  if (!is_so) state.SkipWithError(otherwise);
  has_failed = has_failed || !is_so;
}

void dispatch(benchmark::State& state) {
  Town& world = town();
  const std::int64_t before = world.rings;
  while (state.KeepRunning()) world.engine->dispatch(Ring{world.player});
  check(state, world.rings - before == state.iterations(), "a request was not served");
}

// With its row of the map for the client.
void step(benchmark::State& state) {
  Town& world = town();
  std::int64_t taken = 0;
  while (state.KeepRunning()) {
    const Position from = world.position();
    world.engine->dispatch(Step{world.player, from == square ? Direction::west : Direction::east});
    world.flush();
    taken += world.position() != from ? 1 : 0;
  }
  check(state, taken == state.iterations(), "a step was refused");
}

void map_description(benchmark::State& state) {
  Town& world = town();
  const std::int64_t before = world.link->bytes;
  while (state.KeepRunning()) {
    world.screens->picture.send_map(*world.screens->clients.of(world.player), world.position());
    world.flush();
  }
  state.SetBytesProcessed(world.link->bytes - before);
  check(state, world.link->bytes > before, "nothing was sent");
}

// From the square to behind the temple's east wall.
void path_search(benchmark::State& state) {
  Town& world = town();
  std::optional<std::vector<Direction>> path;
  while (state.KeepRunning()) path = find_path_next_to(world.engine->world(), world.player, {107, 98, 7});
  check(state, path.has_value(), "there is no path");
}

// A tenth of a second of 1,000 walking players, written and compressed.
void journal_group(benchmark::State& state) {
  constexpr int steps = 200;
  store::Group group{.deeds = {{}}};
  for (int step = 0; step < steps; ++step) {
    const Position to{100 + step * 7 % 300, 100 + step * 13 % 300, 7};
    group.deeds[0].ops.push_back(
        {.kind = store::Op::Kind::move, .entity = 26L * step + 2, .to = to, .arrival = step + 1});
  }
  std::string packed;
  while (state.KeepRunning()) packed = store::pack_group(group);
  state.SetItemsProcessed(steps * state.iterations());
  const auto read = store::unpack_group(packed);
  check(state, read && read->deeds.at(0).ops.size() == steps, "the group cannot be read");
}

}  // namespace

BENCHMARK(dispatch);
BENCHMARK(step);
BENCHMARK(map_description);
BENCHMARK(path_search);
BENCHMARK(journal_group);

int main(int count, char** words) {
  benchmark::Initialize(&count, words);
  if (benchmark::ReportUnrecognizedArguments(count, words)) return 2;
  benchmark::RunSpecifiedBenchmarks();
  return has_failed ? 1 : 0;
}
