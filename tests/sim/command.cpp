// tessera sim
#include <cstdlib>
#include <ctime>

#include "server/app/subcommand.hpp"
#include "server/base/text.hpp"
#include "tests/sim/game.hpp"
#include "tests/sim/plants.hpp"

namespace tessera::sim {
namespace {

Result<std::int64_t> number_of(const Invocation& invocation, const std::string& option, std::int64_t least,
                               std::int64_t otherwise) {
  constexpr std::int64_t most = INT64_MAX / 2;
  const auto text = invocation.value(option);
  const auto number = text ? parse_integer(*text) : otherwise;
  if (!number || *number < least || *number > most)
    return fail("{} takes a whole number from {} to {}, not \"{}\".", option, least, most, text.value_or(""));
  return *number;
}

std::string plant_names() { return join(std::vector<std::string>(plants.begin(), plants.end()), ", "); }

Result<> simulate(const Invocation& invocation) {
  const auto first = number_of(invocation, "--seed", 0, 1), seeds = number_of(invocation, "--seeds", 1, 1),
             steps = number_of(invocation, "--steps", 1, 20'000);
  if (!first || !seeds || !steps) return tl::unexpected((!first ? first : !seeds ? seeds : steps).error());
  const std::string plant = invocation.value("--plant").value_or("");
  if (!plant.empty() && std::ranges::find(plants, plant) == plants.end())
    return fail("--plant takes one of {}, not \"{}\".", plant_names(), plant);
  // Only this load reports the pack's faults.
  if (const auto pack = invocation.load_pack(); !pack) return tl::unexpected(pack.error());
  // A daily reset goes by local time.
  setenv("TZ", "UTC0", 1);
  tzset();

  for (std::int64_t seed = *first; seed < *first + *seeds; ++seed) {
    Game game({static_cast<std::uint64_t>(seed), *steps, [&] { return invocation.inspect_pack(); }, plant});
    const auto hash = game.play();
    if (!hash) return tl::unexpected(hash.error());
    std::string line = fmt::format("seed {}: {} steps", seed, *steps);
    for (const auto& [what, count] : game.tally) line += fmt::format(", {} {}", count, what);
    fmt::print("{}\n{:016x}\n", line, *hash);
    std::fflush(stdout);
  }
  return {};
}

TESSERA_SUBCOMMAND(
    sim, .name = "sim",
    .help = "Play at random, with crashes and a bad disk, and check what must always hold",
    .options =
        {{.name = "--seed", .help = "The same one gives the same run (default: 1)", .placeholder = "N"},
         {.name = "--steps", .help = "How long a run is (default: 20000)", .placeholder = "N"},
         {.name = "--seeds", .help = "Run that many seeds in a row (default: 1)", .placeholder = "COUNT"},
         {.name = "--plant",
          .help = "Inject a fault, to see it caught: " + plant_names(),
          .placeholder = "NAME"}},
    .run = simulate);

}  // namespace
}  // namespace tessera::sim
