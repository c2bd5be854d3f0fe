// A run's boots, stops and crashes.
#include "server/store/keeper.hpp"
#include "server/store/verify.hpp"
#include "systems/items/item.hpp"
#include "systems/sessions/session.hpp"
#include "tests/sim/game.hpp"

namespace tessera::sim {
namespace {

// What the pack or the user has set stays.
Result<> apply_defaults(Settings& settings, const std::string& assignment) {
  if (settings.origin(assignment.substr(0, assignment.find('='))) != "default") return {};
  return parse_assignment(assignment, assignment).and_then([&](const SettingsLayer& layer) -> Result<> {
    Faults faults;
    settings.apply(layer.sections, layer.source, faults);
    return faults.error_count() == 0 ? Result<>() : fail("{}", faults.all().front().text());
  });
}

}  // namespace

// Short times, so that a few minutes see all that a week would.
void Game::choose_settings() {
  const std::map<std::string, std::vector<std::string>> choices{
      {"store.interval", {"50ms", "100ms", "200ms"}},
      {"store.fold_interval", {"500ms", "2s", "5s"}},
      {"store.checkpoint_interval", {"500ms", "3s"}},
      {"store.retention", {"0s", "1s", "4s"}},
      {"store.linger", {"0s", "300ms", "3s"}},
      {"store.unsaved_time_max", {"500ms", "2s"}},
      {"store.unsaved_changes_max", {"100", "500000"}},
      {"map.reset", {"never", "never", "never", "boot", "daily"}},
      {"depot.items_max", {"5", "2000"}},
      {"houses.grace", {"500ms", "5s"}},
      {"houses.price_per_tile", {"1", "10"}},
      {"houses.rent_period", {"2s", "10s"}},
      {"houses.slice_items", {"1", "100"}},
      {"inbox.items_max", {"8", "2000", "2000"}},
      {"flood.lines", {"0", "0", "4"}},
      {"market.lasts", {"2s", "20s"}},
      {"market.piles_delivered_max", {"1", "100"}},
      {"movement.first_speed", {"700", "1500"}},
      {"native.resume_time", {"0s", "200ms", "2s"}},
      {"net.gather", {"0ms", "10ms"}},
      {"pushing.delay", {"50ms"}},
      {"pvp.block", {"300ms", "3s"}},
      {"pvp.block_after_kill", {"3s"}},
      {"pvp.calm_after_login", {"100ms"}},
      {"pvp.world", {"open", "open", "optional", "hardcore"}},
      {"corpses.owned_for", {"200ms"}},
      {"rates.loot", {"1", "5"}},
      {"use.delay", {"0ms", "50ms"}},
      {"use.tool_delay", {"0ms", "100ms"}}};
  for (const auto& [key, values] : choices) settings_.push_back(key + "=" + one_of(values));
  settings_.push_back(fmt::format("server.seed={}", dice.below(1'000'000'000)));
  // Shortly before the daily reset.
  boot_time_ = Time(std::chrono::sys_days(std::chrono::year(2030) / 1 / 1)) + 5h + 59min;
}

void Game::plan_outage() {
  constexpr std::array fuses_max{4, 30, 120};
  outage.emplace();
  outage->is_stop = dice.chance(30);
  outage->loses_power = dice.chance(50);
  if (dice.chance(outage->is_stop ? 50 : 80)) outage->fuse = dice.between(0, one_of(fuses_max));
  planned_at_ = sealed;
}

void Game::go_down() {
  if (outage->is_stop && !disk.is_dead()) {
    running_->dispatch(Stopping{});
    const Result<> closed = keeper_->close(now());
    if (closed) durable = sealed;
    if (!closed && is_healthy()) breach("a stop on a healthy disk failed: " + closed.error().message);
  } else {
    disk.die();
  }
  boot_time_ = now() + Duration(dice.between(0, 20'000));
  running_.reset();
  count(!disk.is_dead() ? "stops" : outage->loses_power ? "power losses" : "kills");
  if (outage->loses_power) disk.lose_power();
  come_up();
}

// In a copy, so that the server finds the files as the crash left them. Returns the last group.
Result<std::int64_t> Game::inspect_store() {
  Disk copy("copy of the disk", disk);
  auto ledger = sqlite::Database::open_on(copy.name(), store::world_part()).and_then(store::Ledger::open);
  if (!ledger) return tl::unexpected(ledger.error());
  const auto census = store::verify(*ledger, store::Depth::history);
  copy.die();
  return census.map([&](const store::Census&) { return ledger->progress().number; });
}

Result<> Game::boot() {
  auto pack = setup.load_pack();
  if (!pack) return tl::unexpected(pack.error());
  Faults none;  // it must not touch real accounts
  pack->settings.apply(parse_assignment("worlds.database=", "sim").value().sections, "sim", none);
  for (const std::string& assignment : settings_) {
    if (auto applied = apply_defaults(pack->settings, assignment); !applied) return applied;
  }
  prefabs = &pack->prefabs();

  Keeper::Simulation simulation{.vfs = disk.name(),
                                .is_stalled = [this](Time now) { return is_stalled(now); }};
  simulation.on_seal = [this](std::int64_t group) {
    sealed = group;
    for (const auto& invariant : invariants_) invariant->sealed();
  };
  for (std::int64_t id = 1; id <= characters; ++id) simulation.preloaded.push_back(character_shelf(id).key);
  auto keeper = Keeper::open(*pack->world, pack->settings, std::move(simulation));
  if (!keeper) return tl::unexpected(keeper.error());
  keeper_ = std::move(*keeper);

  Engine::Options options = options_of(std::move(*pack));
  options.virtual_start = boot_time_;
  options.keeper = keeper_;
  options.systems.push_back({"simulation", [this](System& system) { join(system); }, __FILE__});
  options.on_loaded = [this](const Engine& engine) {
    engine_ = &engine;
    for (const auto& invariant : invariants_) invariant->loaded();
  };
  return Engine::boot(std::move(options)).map([&](std::unique_ptr<Engine> engine) {
    running_ = std::move(engine);
  });
}

void Game::come_up() {
  sessions.clear();
  paused_since_.reset();
  outage.reset();
  has_had_trouble_ = false;
  const auto gap_max = static_cast<int>(std::clamp<std::int64_t>(setup.steps / 3, 200, 7000));
  next_outage_ = step + dice.between(1, gap_max);

  for (bool may_crash = dice.chance(20); !breach_; may_crash = false) {
    disk.revive();
    heal_disk();
    const auto found = inspect_store();
    if (!found) return breach(found.error().message);
    if (*found < durable)
      return breach(fmt::format("group {} was durable, but the store ends at {}", durable, *found));
    sealed = durable = *found;

    if (may_crash) disk.faults.fuse = dice.between(0, step == 0 ? 60 : 3);
    const Result<> booted = boot();
    if (!disk.is_dead()) {
      if (!booted) breach(booted.error().message);
      break;
    }
    running_.reset();
    disk.lose_power();
    count("power losses");
  }
  disk.faults.fuse.reset();
  for (std::int64_t id = 1; id <= characters && !breach_; ++id) {
    if (dice.chance(70)) connect(id);
  }
}

}  // namespace tessera::sim
