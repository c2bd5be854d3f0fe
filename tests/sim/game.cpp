// The steps of a run.
#include "tests/sim/game.hpp"

#include "protocol/classic/frame.hpp"
#include "server/base/text.hpp"
#include "server/store/keeper.hpp"
#include "server/store/portrait.hpp"
#include "systems/creatures/player.hpp"
#include "systems/net/screens.hpp"
#include "systems/sessions/directory.hpp"

namespace tessera::sim {
namespace {

// Both are in the order of their names, so that the order of linking changes no run.
std::map<std::string, Action>& actions() {
  static std::map<std::string, Action> all;
  return all;
}

auto& invariant_makers() {
  static std::map<std::string, std::function<std::unique_ptr<Invariant>(Game&)>> all;
  return all;
}

const Action& any_action(Dice& dice) {
  static const std::vector<const Action*> lots = [] {
    std::vector<const Action*> all;
    for (const auto& [name, action] : actions()) all.insert(all.end(), action.weight, &action);
    return all;
  }();
  return *lots.at(dice.below(lots.size()));
}

// FNV-1a.
void mix(std::uint64_t& hash, std::string_view text) {
  for (const char byte : text) hash = (hash ^ static_cast<std::uint8_t>(byte)) * 0x100000001B3;
}

}  // namespace

bool add_actions(std::vector<Action> added) {
  for (const Action& action : added) actions().emplace(action.name, action);
  return true;
}

bool add_invariant(std::string name, std::function<std::unique_ptr<Invariant>(Game&)> make) {
  return invariant_makers().emplace(std::move(name), std::move(make)).second;
}

Game::Game(Setup given) : setup(std::move(given)), dice(setup.seed), disk("simulated disk", dice.next()) {
  for (const auto& [name, make] : invariant_makers()) invariants_.push_back(make(*this));
  log::redirect([this](log::Level level, std::string_view line) { hear_log(level, line); });
}

Game::~Game() {
  disk.die();
  running_.reset();
  log::redirect({});
}

Result<std::uint64_t> Game::play() {
  constexpr std::int64_t steps_per_move_max = 1000;
  choose_settings();
  come_up();
  while (!breach_ && step < setup.steps) take_step();

  // It ends with a clean stop, and one more boot to see what that has left.
  if (!breach_ && disk.is_dead()) go_down();
  if (!breach_) {
    heal_disk();
    disk.faults.fuse.reset();
    outage = Outage{.is_stop = true};
    go_down();
  }
  if (tally["moves"] < setup.steps / steps_per_move_max)
    breach(fmt::format("the players moved only {} items, which proves nothing", tally["moves"]));
  if (breach_) return fail("seed {}, step {}: {}", setup.seed, step, *breach_);

  std::uint64_t hash = 0xCBF29CE484222325;
  for (const auto& [key, text] : portray(world(), timers(), now())) mix(hash, text);
  return hash;
}

void Game::take_step() {
  constexpr int step_ms_max = 8;
  ++step;
  if (trouble_until_ && now() >= *trouble_until_) heal_disk();
  any_action(dice).run(*this);
  wait(Duration(dice.between(0, step_ms_max)));
  for (const auto& invariant : invariants_) invariant->stepped();
  if (!outage && step >= next_outage_) plan_outage();
  if (!outage || breach_ || durable <= planned_at_) return;

  if (!std::exchange(outage->has_begun, true)) disk.faults.fuse = outage->fuse;
  if (outage->is_stop || !outage->fuse || disk.is_dead()) go_down();
}

void Game::wait(Duration length) {
  std::erase_if(sessions, [&](const std::shared_ptr<Session>& session) {
    if (!session->is_open) running_->post(net::Disconnected{session});
    return !session->is_open;
  });
  running_->advance(length);
  if (is_healthy()) durable = sealed;
}

void Game::breach(const std::string& what) {
  if (!breach_) breach_ = what;
}

void Game::hear_log(log::Level level, std::string_view line) {
  constexpr std::array of_a_bad_disk{"changes wait in memory", "the world is paused", "the world goes on",
                                     "cannot be loaded: simulated disk: disk I/O error",
                                     "left for the next boot to fold"};
  const auto is_said = [&](const char* words) { return line.find(words) != std::string_view::npos; };
  const bool is_expected =
      (has_had_trouble_ || disk.is_dead()) && std::ranges::any_of(of_a_bad_disk, is_said);
  if (level >= log::Level::warning && !is_expected) breach(fmt::format("the log says: {}", line));
}

void Game::join(System& system) {
  screens_ = &net::Screens::of(system);
  system.service<CharacterDirectory>().find = [](const std::string& name) {
    std::optional<CharacterEntry> found;
    for (std::int64_t id = 1; id <= characters; ++id) {
      if (lower_case(name) == lower_case(name_of(id))) found = CharacterEntry{id, name_of(id)};
    }
    return found;
  };
  system.observe<Paused>([this](const Paused&, const Sight& sight) {
    paused_since_ = sight.now;
    count("pauses");
  });
  system.observe<Resumed>([this](const Resumed&, const Sight&) { paused_since_.reset(); });
  for (const auto& invariant : invariants_) invariant->join(system);
}

void Game::execute(Commands commands) {
  if (!is_paused()) std::ignore = running_->execute(std::move(commands));
}

Session& Game::connect(std::int64_t character) {
  const classic::Version& version =
      dice.chance(20) ? classic::versions().back() : one_of(classic::versions());
  const bool is_native = dice.chance(25);
  count(is_native ? "native connections" : fmt::format("connections of {}.x", version.number / 100));
  sessions.push_back(is_native ? std::make_shared<Session>(character, *screens_)
                               : std::make_shared<Session>(character, version, world()));
  sessions.back()->log_in(*running_, name_of(character));
  return *sessions.back();
}

void Game::resume(const std::shared_ptr<Session>& session, Duration away) {
  session->hang_up();
  wait(away);
  count("resumes");
  sessions.push_back(session->resumed(*running_));
}

void Game::send(const std::shared_ptr<Session>& session, classic::ClientMessage message) {
  session->send(*running_, std::move(message));
}

std::shared_ptr<Session> Game::any_player() {
  if (sessions.empty()) return nullptr;
  const auto& session = one_of(sessions);
  return session->is_playing() ? session : nullptr;
}

View Game::character_of(const Session& session) const { return world().find(Character{session.character}); }

void Game::trouble_disk(Duration length, std::optional<Disk::Faults> faults) {
  if (trouble_until_) return;
  trouble_until_ = now() + length;
  has_had_trouble_ = true;
  if (!faults) stalled_until_ = *trouble_until_;
  disk.faults.failing_percent = faults.value_or(Disk::Faults()).failing_percent;
  disk.faults.is_full = faults && faults->is_full;
}

void Game::heal_disk() {
  trouble_until_.reset();
  stalled_until_ = {};
  refusals_seen_ = disk.refusals();
  disk.faults.failing_percent = 0;
  disk.faults.is_full = false;
}

// After a failure it rests, as the store's thread would.
bool Game::is_stalled(Time now) {
  if (std::exchange(refusals_seen_, disk.refusals()) != disk.refusals()) stalled_until_ = now + 200ms;
  return now < stalled_until_;
}

}  // namespace tessera::sim
