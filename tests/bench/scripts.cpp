// Usage: script_bench [ROUNDS], from the project's root.
// What scripts cost. The worlds of a comparison take turns, and each ratio is the median over the rounds.
#include <iostream>
#include <map>

#include "server/content/pack.hpp"
#include "server/engine/engine.hpp"
#include "server/prelude.hpp"
#include "systems/movement/step.hpp"
#include "systems/sessions/session.hpp"
#include "tests/support/program.hpp"
#include "tests/support/temp_folder.hpp"

namespace {

constexpr int inputs_per_round = 2000;

struct Tally {
  int count = 0;
  int step = 1;
};
TESSERA_ATTRIBUTE(Tally, count, step)

struct Knock {
  Entity actor;
  Entity target;
};
TESSERA_REQUEST(Knock, actor, target)

struct Join {
  Result<> run(Transaction& transaction) const {
    const Entity player = transaction.context().new_entity();
    return transaction.run({LoadCharacter{player, 1, "Ann"}, Request{LogIn{player}}, Set{player, Tally{}}});
  }
};
TESSERA_COMMAND(Join)

using Files = std::map<std::string, std::string>;

// Harbour with these scripts, and one player who has no client: so a step has the least to hide
// behind.
class Bench {
 public:
  explicit Bench(
      const Files& scripts, std::function<void(System&)> rule = [](System&) {}) {
    folder_.write("pack.yaml", test::harbour_extended());
    for (const auto& [name, text] : scripts) folder_.write("systems/" + name, text);
    Pack pack = load_pack(folder_.path());
    if (!pack.faults.all().empty()) throw std::runtime_error(pack.faults.all().front().text());
    Engine::Options options = options_of(std::move(pack));
    options.virtual_start = Time(24h);
    options.systems.push_back({"bench", std::move(rule), __FILE__});
    engine_ = Engine::boot(std::move(options)).value();
    if (const auto joined = engine_->execute(Join{}); !joined)
      throw std::runtime_error(joined.error().message);
    player_ = engine_->world().find(Character{1});
  }

  double step() {
    const auto x = [&] { return engine_->world()[player_].place().position.x; };
    return time([&](int index) {
      const int from = x();
      engine_->dispatch(Step{player_, index % 2 == 0 ? Direction::west : Direction::east});
      if (x() == from) throw std::runtime_error("a step was refused");
    });
  }

  double knock(int counted) {
    const auto count = [&] { return engine_->world()[player_].get_or<Tally>().count; };
    const int before = count();
    const double each = time([&](int) { engine_->dispatch(Knock{player_, player_}); });
    if (count() != before + counted * inputs_per_round) throw std::runtime_error("a knock was not counted");
    return each;
  }

 private:
  // In microseconds for each.
  static double time(const std::function<void(int)>& input) {
    const auto start = std::chrono::steady_clock::now();
    for (int index = 0; index < inputs_per_round; ++index) input(index);
    return std::chrono::duration<double, std::micro>(std::chrono::steady_clock::now() - start).count() /
           inputs_per_round;
  }

  test::TempFolder folder_;
  std::unique_ptr<Engine> engine_;
  Entity player_;
};

double median(std::vector<double> values) {
  std::ranges::sort(values);
  return values[values.size() / 2];
}

void compare(std::string_view what, int rounds, const std::function<double()>& base,
             const std::function<double()>& other) {
  std::vector<double> bases, others, ratios;
  for (int round = 0; round < rounds; ++round) {
    const bool base_first = round % 2 == 0;
    const double first = base_first ? base() : other(), second = base_first ? other() : base();
    bases.push_back(base_first ? first : second);
    others.push_back(base_first ? second : first);
    ratios.push_back(others.back() / bases.back());
  }
  std::cout << fmt::format("{:<58} {:6.2f} us {:6.2f} us  x{:.3f}\n", what, median(bases), median(others),
                           median(ratios));
}

// Half of them are for events that every step causes, though for other things than it meets.
Files many_handlers() {
  Files files;
  for (int file = 0; file < 500; ++file) {
    files[fmt::format("rule_{}.lua", file)] = fmt::format(R"(
      attribute("mark_{0}") event("alarm_{0}")
      local function handler(it) it.target:destroy() end
      on("use", {{action = {1}}}, handler)
      on("use_with", "mark_{0}", handler)
      before("move_item", {{action = {1}}}, handler)
      on("alarm_{0}", handler)
      before("say", {{text = "spell {0}"}}, handler)
      on("stepped_on", {{action = {1}}}, handler)
      on("stepped_off", {{action = {1}}}, handler)
      on("stepped_on", "mark_{0}", handler)
      before("step", "mark_{0}", handler)
      on("moved", "mark_{0}", handler))",
                                                          file, 10'000 + file);
  }
  return files;
}

void run(int rounds) {
  Bench bare({}), twin({}), loaded(many_handlers());
  compare(
      "a step, in two worlds that are alike", rounds, [&] { return bare.step(); },
      [&] { return twin.step(); });
  compare(
      "a step, without and with 5,000 handlers", rounds, [&] { return bare.step(); },
      [&] { return loaded.step(); });

  Bench idle({}, [](System& system) {
    system.on<Knock, Tally>([](const Knock&, const Context&) { return Commands(); });
  });
  Bench idle_lua(Files{{"knock.lua", "on('knock', 'tally', function() end)"}});
  compare(
      "a request whose handler does nothing, C++ and Lua", rounds, [&] { return idle.knock(0); },
      [&] { return idle_lua.knock(0); });

  Bench native({}, [](System& system) {
    system.on<Knock, Tally>([](const Knock& knock, const Tally& tally, const Context&) -> Commands {
      return {Set{knock.target, Tally{tally.count + tally.step, tally.step}}};
    });
  });
  Bench lua(Files{
      {"knock.lua", "on('knock', 'tally', function(_, tally) tally.count = tally.count + tally.step end)"}});
  compare(
      "one that reads two fields and sets one, C++ and Lua", rounds, [&] { return native.knock(1); },
      [&] { return lua.knock(1); });
}

}  // namespace

int main(int count, char** words) try {
  const std::span arguments(words, static_cast<std::size_t>(count));
  const auto rounds = arguments.size() > 1 ? parse_integer(arguments[1]) : 301;
  if (!rounds || *rounds < 1 || *rounds > 100'000) throw std::runtime_error("usage: script_bench [ROUNDS]");
  run(static_cast<int>(*rounds));
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
