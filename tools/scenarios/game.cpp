#include "tools/scenarios/game.hpp"

#include "server/base/text.hpp"
#include "server/content/core_settings.hpp"
#include "server/store/keeper.hpp"
#include "server/world/verify.hpp"
#include "systems/death/death.hpp"
#include "systems/net/native/sessions.hpp"
#include "systems/net/pages.hpp"
#include "systems/net/screens.hpp"
#include "systems/sessions/session.hpp"
#include "systems/things/messages.hpp"
#include "tools/bot/item_types.hpp"

namespace tessera::scenarios {
namespace {

// Bounds one action, and a wait for the server to notice something.
constexpr Duration patience = 5min;
// In one step. A script may log in a loop.
constexpr std::size_t log_lines_max = 100'000;

// The timers by which the stock rules put off what a player has asked for. Their types are private.
bool puts_off_an_action(const Timers::Timer& timer) {
  const std::string& name = timer.event.type()->name;
  return name == "walk_on" || name == "use_is_due" || name == "push_is_due";
}

Result<Path> make_temporary_folder() {
  std::error_code error;
  std::string name = (std::filesystem::temp_directory_path(error) / "tessera-test-XXXXXX").string();
  if (!error && mkdtemp(name.data()) != nullptr) return name;
  return fail("cannot make a temporary folder for the store: {}",
              error ? error.message() : std::generic_category().message(errno));
}

Result<> take_news(Player& player) {
  const bot::Model& model = player.seat->model();
  const bot::Told& told = model.told();
  auto& [texts, text_windows, speech, house_lists, dialogs] = player.taken;
  for (; texts < told.texts.size(); ++texts) player.told.push_back(told.texts[texts].text);
  for (; text_windows < told.text_windows.size(); ++text_windows)
    player.read.push_back(told.text_windows[text_windows].text);
  for (; speech < told.speech.size(); ++speech) player.heard.push_back(told.speech[speech]);
  const bot::Society& society = model.society();
  for (; house_lists < society.house_lists.size(); ++house_lists)
    player.read.push_back(society.house_lists[house_lists].text);
  for (; dialogs < society.dialogs.size(); ++dialogs)
    player.asked.insert(player.asked.end(), {society.dialogs[dialogs].title, society.dialogs[dialogs].text});
  if (model.faults().empty()) return {};
  return fail("{}'s client cannot follow the server: {}", player.character.name, model.faults().front());
}

Result<> compare(const Pictures& pictures, const std::string& name) {
  if (pictures.shown == pictures.right) return {};
  const auto shown_lines = split(pictures.shown, '\n'), right_lines = split(pictures.right, '\n');
  const auto [found, expected] = std::ranges::mismatch(shown_lines, right_lines);
  return fail("{}'s client shows another picture than a fresh one would\nexpected: {}\nfound:    {}", name,
              expected != right_lines.end() ? *expected : "", found != shown_lines.end() ? *found : "");
}

class Sheet final : public net::Link {
 public:
  explicit Sheet(bot::Model blank) : model(std::move(blank)) {}
  std::size_t lane() const override { return 0; }
  std::string peer() const override { return {}; }
  void deliver(classic::ByteView payload) override { model.apply(payload); }
  void hang_up() override {}

  bot::Model model;
};

}  // namespace

Game::Game(const Stage& stage, const ClientKind& kind)
    : stage_(stage),
      version_(*kind.version),
      is_native_(kind.is_native),
      host_(kind.is_over_tcp ? host_over_tcp(kind) : host_in_process(kind)) {
  log::redirect([this](log::Level level, std::string_view text) {
    const std::scoped_lock lock(log_mutex_);
    if (log_.size() < log_lines_max) log_.push_back({level, std::string(text)});
    if (log_.size() == log_lines_max) log_.back() = {log::Level::error, "over the limit of lines to log"};
  });
}

Game::~Game() {
  host_.reset();
  log::redirect({});
  if (std::error_code error; !folder_.empty()) std::filesystem::remove_all(folder_, error);
}

classic::Item Game::item(const View& thing) const {
  const classic::Item shown = screens_->picture.item(thing);
  return is_native_ ? shown : screens_->dialects.of(version_).item(shown, thing);
}

Result<> Game::configure(Settings& settings) {
  auto assignments = host_->needs();
  if (!assignments) return tl::unexpected(assignments.error());
  assignments->insert(assignments->end(), {"server.store=" + (folder_ / "store.db").string(), "net.gather=0",
                                           "tfs_scripts.writes_files=false", "native.resume_time=0"});
  assignments->emplace_back("http.hosts=[]");  // or a pack could grant itself hosts, in a scenario's settings
  assignments->emplace_back("worlds.database=");  // its players must not get real accounts
  assignments->emplace_back("backup.every=0s");
  if (settings.origin("idling.warning") == "default") assignments->emplace_back("idling.warning=0s");
  if (settings.origin("server.seed") == "default") assignments->emplace_back("server.seed=1");
  Faults faults;
  for (const std::string& assignment : *assignments) {
    const auto layer = parse_assignment(assignment, "tessera test");
    if (!layer) return tl::unexpected(layer.error());
    settings.apply(layer->sections, layer->source, faults);
  }
  settings_ = settings;
  // Whatever the pack hides from its operator, a scenario must hear of warnings and may expect the rest.
  log::set_level(std::min(settings.get<LogSettings>().level, log::Level::info));
  return faults.error_count() == 0 ? Result<>() : fail("{}", faults.all().front().text());
}

void Game::join(System& system) {
  screens_ = &net::Screens::of(system);
  has_client_ = [this, &natives = native::Sessions::of(system)](Entity player) {
    return screens_->clients.of(player) != nullptr || natives.of(player) != nullptr;
  };
  system.observe<Flash>([this](const Flash& flash, const Sight&) {
    if (flash.effect != 0) flashes.emplace_back(flash.position, flash.effect);
  });
  fallen.clear();
  for (Player& player : players) player.last_corpse = {};
  system.observe<Died>([this](const Died& died, const Sight& sight) {
    fallen.insert(died.target);
    for (Player& player : players) {
      const Entity character = sight.world.find(Character{player.character.id});
      if (character && (character == died.actor || character == died.worst)) player.last_corpse = died.corpse;
    }
  });
  system.observe<Reloaded>([this](const Reloaded&, const Sight&) { ++reloads_ended_; });
  system.observe<ReloadFailed>([this](const ReloadFailed&, const Sight&) { ++reloads_ended_; });
}

Result<> Game::boot(Pack pack, Duration downtime) {
  item_types_ = is_native_ ? bot::item_types_of(pack.prefabs()) : bot::item_types_of(*pack.world, version_);
  auto keeper = Keeper::open(*pack.world, pack.settings);
  if (!keeper) return tl::unexpected(keeper.error());
  Engine::Options options = options_of(std::move(pack));
  options.keeper = std::move(*keeper);
  options.systems.push_back({"scenario_watch", [this](System& system) { join(system); }, __FILE__});
  return host_->boot(std::move(options), downtime).and_then([&] { return wait(0ms); });
}

Result<> Game::open(Pack pack, std::vector<CharacterEntry> characters) {
  const auto folder = make_temporary_folder();
  if (!folder) return tl::unexpected(folder.error());
  folder_ = *folder;
  if (auto configured = configure(pack.settings); !configured) return configured;
  for (CharacterEntry& character : characters) {
    if (auto enrolled = host_->enrol(character, pack.settings); !enrolled) return enrolled;
  }
  if (auto booted = boot(std::move(pack), 0ms); !booted) return booted;
  for (CharacterEntry& character : characters) {
    // The login gives it its group.
    const LoadCharacter load{.id = character.id, .name = character.name, .start = character.start};
    if (auto made = execute({load}); !made) return made;
    players.push_back({std::move(character)});
  }
  return {};
}

Result<> Game::restart(Duration downtime) {
  std::vector<Player*> returning;
  // The connections stay open through the stop.
  std::vector<std::shared_ptr<Seat>> seats;
  for (Player& player : players) {
    if (player.is_connected()) returning.push_back(&player);
    seats.push_back(std::move(player.seat));
  }
  if (auto stopped = host_->stop(); !stopped) return stopped;
  Pack pack = stage_.load();
  for (const Fault& fault : pack.faults.all()) {
    if (fault.is_error) return fail("{}", fault.text());
  }
  Result<> outcome = configure(pack.settings).and_then([&] { return boot(std::move(pack), downtime); });
  for (Player* player : returning) outcome = outcome.and_then([&] { return log_in(*player); });
  return outcome;
}

Result<> Game::reload() {
  const std::size_t before = reloads_ended_;
  return execute({Request{Reload{}}}).and_then([&] {
    return wait_until([&] { return reloads_ended_ > before; });
  });
}

Result<> Game::close() {
  // On the real clock the world may move on between a client's last news and the look at it.
  constexpr int looks = 10;
  for (const Player& player : players) {
    Result<> exact;
    for (int look = 0; look < looks && player.is_connected(); ++look) {
      exact = wait(0ms).and_then([&] { return check_picture(player); });
      if (exact) break;
    }
    if (!exact) return exact;
  }
  if (const auto breaches = verify(world()); !breaches.empty())
    return fail("the world does not verify: {}", breaches.front());
  return host_->stop();
}

// By screens of its own and not by a second login, which rules would hear of.
Result<> Game::check_picture(const Player& player) const {
  if (!player.is_connected()) return {};
  const View character = character_of(player);
  const std::string& name = player.character.name;
  if (const auto own = player.seat->own_pictures(world(), settings_, character)) return compare(*own, name);
  const auto sheet = std::make_shared<Sheet>(bot::Model(version_, item_types_));
  net::Screens fresh(world(), settings_);
  net::Client& client = fresh.clients.attach(sheet, version_, character);
  fresh.picture.send_map(client, character.place().position);
  for (const Entity worn : character.children()) fresh.update_slot(world()[worn].place());
  for (const Window& window : character.get_or<Windows>().open) {
    if (const auto page = net::page_of(world(), fresh.picture, window, client)) client.send(page->message);
  }
  fresh.mark(client, net::parts::all);
  fresh.tell_turns_and_stats(host_->engine().now());
  fresh.clients.detach(client);
  fresh.clients.flush(host_->engine().now(), 0ms);

  const bot::Model& model = player.seat->model();
  if (!model.has_dashboard_of(sheet->model)) return fail("{}'s client shows stale stats", name);
  return compare({model.picture({.windows = true}), sheet->model.picture({.windows = true})}, name);
}

Result<> Game::wait(Duration length) {
  Result<> outcome = host_->pass(length);
  for (Player& player : players) {
    if (outcome && player.seat) outcome = take_news(player);
  }
  return outcome;
}

Result<> Game::wait_until(const std::function<bool()>& is_done) {
  const Time end = host_->engine().now() + patience;
  Result<> outcome = wait(0ms);
  while (outcome && !is_done())
    outcome = host_->engine().now() < end ? wait(5ms) : fail("the server does not get it done.");
  return outcome.and_then([&] { return wait(0ms); });
}

Result<> Game::log_in(Player& player) {
  const auto refused = [&](const std::string& why) {
    return fail("{} cannot log in: {}", player.character.name, why);
  };
  auto seat = host_->connect(player.character, {item_types_, *screens_});
  if (!seat) return refused(seat.error().message);
  player.seat = std::move(*seat);
  player.taken = {};
  if (auto waited = wait(0ms); !waited) return waited;
  if (const auto& refusal = player.seat->model().told().refusal) return refused(*refusal);
  return {};
}

Result<> Game::disconnect(Player& player) {
  if (!player.is_connected()) return fail("{} is not logged in.", player.character.name);
  player.seat->close();
  // Over TCP the server hears of it a moment later.
  return wait_until([&] { return !has_client_(character_of(player)); });
}

Result<> Game::act(Player& player, const classic::ClientMessage& message) {
  if (!player.is_connected()) return fail("{} is not logged in.", player.character.name);
  if (auto sent = player.seat->send(message); !sent) return sent;
  const Engine& engine = host_->engine();
  const Time end = engine.now() + patience;
  const auto left_to_wait = [&]() -> std::optional<Duration> {
    if (!player.is_connected()) return std::nullopt;
    for (const Timers::Timer* timer : engine.timers().of(character_of(player))) {
      if (puts_off_an_action(*timer)) return std::max(timer->left(engine.now()), 1ms);
    }
    return std::nullopt;
  };
  Result<> outcome = wait(0ms);
  for (auto left = left_to_wait(); outcome && left; left = left_to_wait()) {
    if (engine.now() + *left > end)
      return fail("{} is not done after {} minutes.", player.character.name, patience / 1min);
    outcome = wait(*left);
  }
  // On the real clock the last timer may have fired after the clients' last news.
  return outcome.and_then([&] { return wait(0ms); });
}

Result<Result<>> Game::attempt(Commands commands) {
  const Result<> outcome = host_->engine().execute(std::move(commands));
  if (auto waited = wait(0ms); !waited) return tl::unexpected(waited.error());
  return Result<Result<>>(tl::in_place, outcome);
}

Result<> Game::execute(Commands commands) {
  const Result<Result<>> outcome = attempt(std::move(commands));
  if (!outcome) return tl::unexpected(outcome.error());
  return *outcome ? Result<>() : fail("it was refused: \"{}\"", outcome->error().message);
}

void Game::take_log(const Value* step) {
  const std::scoped_lock lock(log_mutex_);
  for (LogLine& line : std::exchange(log_, {})) {
    line.step = step;
    logged.push_back(std::move(line));
  }
}

void Game::forget() {
  logged.clear();
  flashes.clear();
  for (Player& player : players) {
    player.told.clear();
    player.read.clear();
    player.asked.clear();
    player.heard.clear();
  }
}

}  // namespace tessera::scenarios
