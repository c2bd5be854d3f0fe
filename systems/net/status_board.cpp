#include "systems/net/status_board.hpp"

#include "server/base/text.hpp"
#include "server/content/core_settings.hpp"
#include "server/prelude.hpp"
#include "server/tasks/pool.hpp"
#include "systems/net/settings.hpp"
#include "systems/net/versions.hpp"
#include "systems/progress/rates.hpp"
#include "systems/sessions/online.hpp"
#include "systems/sessions/session.hpp"
#include "systems/staff/ghost.hpp"
#include "systems/time/tick.hpp"

namespace {

using namespace tessera::net;

// Of the world: the most players that have been online at once.
struct PlayerRecord {
  static constexpr Traits traits{.sealed = true};
  std::int64_t players = 0;
};
TESSERA_ATTRIBUTE(PlayerRecord, players)

struct Census {
  status::Status status;
  Time started;
  bool is_serving = false;
  bool has_stale_players = true;
  bool is_posted = false;
};

status::Status stated_status(const Settings& settings) {
  const auto& stated = settings.get<StatusSettings>();
  const auto& network = settings.get<NetSettings>();
  const auto& rates = settings.get<RatesSettings>();
  const auto served = served_versions(settings.get<ClientsSettings>());
  const Type* queue = find_type(Role::settings, "queue");
  const Value limits = queue != nullptr ? settings.section(*queue).write(nullptr) : Value();
  const Value* limit = limits.find("players_max");
  return {.name = network.world_name,
          .address = network.public_address,
          .location = stated.location,
          .url = stated.url,
          .motd = network.motd,
          .port = public_port(settings, login_port_offset),
          .software = "Tessera",
          .release = TESSERA_VERSION,
          .client = stated.client.empty() && served ? dotted(served->back()->number) : stated.client,
          .owner = stated.owner,
          .email = stated.email,
          .players_max = limit != nullptr ? limit->integer : 0,
          .experience_rate = rates.experience,
          .skill_rate = rates.skills,
          .loot_rate = rates.loot,
          .magic_rate = rates.magic,
          .map_name = stated.map_name.empty() ? network.world_name : stated.map_name,
          .map_author = stated.map_author,
          .map_width = stated.map_width,
          .map_height = stated.map_height,
          .is_named_online = stated.lists_players ? std::optional(false) : std::nullopt};
}

void count_creature(Census& census, const View& creature, int more) {
  if (!creature.has<Creature>() || is_player(creature)) return;
  const bool is_npc = creature.get_or<Creature>().kind == CreatureKind::npc;
  (is_npc ? census.status.npcs : census.status.monsters) += more;
  census.is_posted = false;
}

void count_players(status::Status& status, const World& world, bool lists_them) {
  status.online = 0;
  status.players.clear();
  for (const Entity online : players_online(world)) {
    const View player = world[online];
    if (player.has<Ghost>()) continue;
    ++status.online;
    if (lists_them) status.players.push_back({player.get_or<Name>().text, player.get_or<Level>().number});
  }
  status.peak = std::max(status.online, world.root().get_or<PlayerRecord>().players);
}

}  // namespace

classic::Bytes StatusBoard::answer(const status::Poll& poll, const std::string& reached_at, Time now) const {
  std::unique_lock lock(mutex_);
  const auto posted = status_;
  const Time started = started_;
  lock.unlock();
  if (!posted) return {};
  status::Status told = *posted;
  told.uptime_seconds = (now - started) / 1s;
  if (told.address.empty()) told.address = reached_at;
  if (told.is_named_online) {
    told.is_named_online = !poll.name.empty() && std::ranges::any_of(told.players, [&](const auto& player) {
      return lower_case(player.name) == lower_case(poll.name);
    });
  }
  return status::answer(poll, told);
}

void StatusBoard::post(status::Status status, Time started) {
  auto posted = std::make_shared<const status::Status>(std::move(status));
  const std::scoped_lock lock(mutex_);
  status_.swap(posted);
  started_ = started;
}

TESSERA_SYSTEM(net_status) {
  const auto& stated = system.settings<StatusSettings>();
  if (!stated.answers) return;
  const World& world = system.world();
  const Settings& settings = system.all_settings();
  auto& board = system.service<StatusBoard>();
  auto& census = system.service<Census>();

  const auto refresh = [&] {
    const bool counts = std::exchange(census.has_stale_players, false);
    if (counts) count_players(census.status, world, stated.lists_players);
    if (!std::exchange(census.is_posted, true) || counts) board.post(census.status, census.started);
  };
  system.on_serve([&, refresh](TaskPool& tasks) -> Result<> {
    census = {stated_status(settings), tasks.now(), true};
    for (const Entity creature : world.all_with(type_of<Creature>()))
      count_creature(census, world[creature], 1);
    refresh();
    return {};
  });

  system.observe<Spawned, Creature>(
      [&](const Spawned& made, const Sight&) { count_creature(census, world[made.target], 1); });
  system.observe<Destroyed, Creature>(
      [&](const Destroyed& gone, const Sight&) { count_creature(census, world.view(gone.last), -1); });
  const auto stale = [&](const auto&, const Sight&) { census.has_stale_players = true; };
  system.observe<Changed<Offline>>(stale);
  system.observe<Changed<Ghost>>(stale);
  system.observe<Changed<Level>>([&](const Changed<Level>& change, const Sight&) {
    if (change.before == nullptr || change.after == nullptr || change.before->number != change.after->number)
      census.has_stale_players = true;
  });

  system.observe<Tick>([&, refresh](const Tick&, const Sight&) {
    if (census.is_serving) refresh();
  });
  system.on<Tick>([&](const Tick&, const Context& ctx) -> Commands {
    if (census.status.peak <= ctx.world.root().get_or<PlayerRecord>().players) return {};
    return {Set{ctx.world.root(), PlayerRecord{census.status.peak}}};
  });
}
