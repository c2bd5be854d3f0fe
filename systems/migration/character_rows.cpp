// A character as it was at its last save.
#include "systems/creatures/creature.hpp"
#include "systems/death/losses.hpp"
#include "systems/looks/outfits.hpp"
#include "systems/maps/places.hpp"
#include "systems/migration/login_lock.hpp"
#include "systems/migration/migration.hpp"
#include "systems/npcs/payment.hpp"
#include "systems/progress/experience.hpp"
#include "systems/progress/vigour.hpp"
#include "systems/progress/vocations.hpp"
#include "systems/pvp/pvp.hpp"
#include "systems/sessions/membership.hpp"
#include "systems/sessions/session.hpp"
#include "systems/things/appearance.hpp"

namespace tessera::migration {
namespace {

class CharacterMaker {
 public:
  CharacterMaker(Migration& migration, std::int64_t id)
      : migration_(migration),
        id_(id),
        player_(migration.players.at(id)),
        row_(migration.old.rows("players", id).front()) {}

  Thing make() && {
    character_.id = player_.entity;
    character_.own.prefab = migration_.pack.prefabs().find("player").value_or(PrefabId{});
    character_.set(Character{id_}, character_shelf(id_), Name{player_.name}, OfAccount{player_.account});
    if (player_.group != Group::player) character_.set(Staff{player_.group}, SeesInvisible{});
    add_place();
    add_body();
    add_vocation();
    add_level();
    add_skills();
    add_bank();
    add_blessings();
    add_skull();
    add_deaths();
    add_lock();
    add_belongings(migration_, id_, character_);
    add_conditions(migration_, row_, character_);
    add_storage(migration_, row_, character_);
    add_membership(migration_, id_, character_);
    add_market_history(migration_, id_, character_);
    if (row_.number("save") == 0)
      migration_.report.change("characters with `save` off are saved", player_.name);
    return std::move(character_);
  }

 private:
  void add_place() {
    const auto* towns = migration_.pack.root().get<Towns>();
    std::optional<Position> temple;
    for (const Town& town : towns != nullptr ? std::span(towns->all) : std::span<const Town>()) {
      if (town.id != row_.number("town_id")) continue;
      character_.set(HomeTown{town.id});
      temple = town.temple;
    }
    if (!temple)
      migration_.report.change("characters of a town that the map lacks are of its first", player_.name);
    const auto axis = [&](std::string_view column) { return row_.number(column, -1, UINT16_MAX); };
    const Position last{axis("posx"), axis("posy"), axis("posz")};
    character_.set(Offline{last.is_valid() && !migration_.pack.at(last).empty() ? last : temple});
    if (row_.number("lastlogout") > 0) {
      const Time at = std::min(row_.time("lastlogout"), migration_.now);
      migration_.world.set_by_name(character_, "last_seen", one_field("at", write_value(at)));
    }
  }

  void add_body() {
    const int health_max = row_.number("healthmax", 1, INT32_MAX),
              mana_max = row_.number("manamax", 0, INT32_MAX);
    const auto colour = [&](std::string_view column) {
      return row_.number(column, 0, decltype(Outfit::head)::most);
    };
    constexpr std::array facings{Direction::north, Direction::east, Direction::south, Direction::west};
    character_.set(
        Health{row_.number("health", 1, health_max), health_max},
        Mana{row_.number("mana", 0, mana_max), mana_max},
        Capacity{row_.number("cap", 0, decltype(Capacity::ounces)::most)},
        Soul{row_.number("soul", 0, UINT8_MAX)}, Stamina{row_.number("stamina", 0, UINT16_MAX)},
        Sex{row_.number("sex") == 0 ? SexKind::female : SexKind::male},
        Facing{facings.at(row_.number("direction", 0, 3))},
        Outfit{static_cast<std::uint16_t>(row_.number("looktype", 0, UINT16_MAX)), colour("lookhead"),
               colour("lookbody"), colour("looklegs"), colour("lookfeet"), row_.number("lookaddons", 0, 3)});
  }

  void add_vocation() {
    const tfs::VocationNames& names = migration_.numbers.vocations;
    const auto found = names.by_id.find(row_.number("vocation", -1, INT32_MAX));
    if (found == names.by_id.end()) {
      return migration_.report.lose("vocations that XML/vocations.xml lacks",
                                    fmt::format("{} of {}", row_.number("vocation"), player_.name));
    }
    const auto plain = names.promoted_from.find(found->second);
    const std::string& name = plain != names.promoted_from.end() ? plain->second : found->second;
    if (plain != names.promoted_from.end()) character_.set(Promoted{});
    if (name != "none")
      character_.set(Vocation{name, aptitudes_of(migration_.pack.prefabs(), name).client_id});
  }

  // Where the two disagree, TFS goes by the level.
  void add_level() {
    const int level = row_.number("level", 1, decltype(Level::number)::most);
    std::int64_t experience = row_.number("experience");
    if (experience < experience_for(level) || experience > experience_for(level + 1))
      experience = experience_for(level);
    character_.set(Level{level, experience});
    Value listing = one_field("level", write_value(level));
    listing.set("experience", write_value(experience));
    listing.set("vocation", write_value(migration_.pack.view(character_.own).get_or<Vocation>().name));
    listing.set("last_login", write_value(row_.time("lastlogin")));
    migration_.world.set_by_name(character_, "listing", listing);
  }

  void add_skills() {
    constexpr std::array<std::string_view, all_skills.size()> columns{
        "skill_fist", "skill_club",      "skill_sword",   "skill_axe",
        "skill_dist", "skill_shielding", "skill_fishing", "maglevel"};
    Skills skills;
    for (const Skill skill : all_skills) {
      const std::string_view column = columns.at(static_cast<std::size_t>(skill));
      const std::string tries = skill == Skill::magic ? "manaspent" : fmt::format("{}_tries", column);
      skills[skill] = {row_.number(column, 0, UINT16_MAX), std::max<std::int64_t>(row_.number(tries), 0)};
    }
    character_.set(skills, TrainingTime{1s * row_.number("offlinetraining_time", 0, INT32_MAX)});
    if (const int index = row_.number("offlinetraining_skill", -1, INT32_MAX);
        index >= 0 && index < std::ssize(all_skills))
      migration_.world.set_by_name(character_, "in_training",
                                   one_field("skill", write_value(all_skills.at(index))));
  }

  void add_bank() {
    const std::int64_t had =
        std::clamp<std::int64_t>(row_.number("balance"), 0, INT64_MAX / 2) + player_.refund;
    const std::int64_t gold = std::min(had, BankBalance::most);
    if (gold < had) migration_.report.lose("gold past what a bank account holds", player_.name);
    if (gold > 0) character_.set(BankBalance{gold});
    migration_.report.count("gold in the bank", gold);
  }

  // A bit for each of five, and then one for the twist of fate.
  void add_blessings() {
    constexpr int plain_count = 5;
    const int bits = row_.number("blessings", 0, INT32_MAX);
    Blessings blessings{.twist_of_fate = (bits >> plain_count & 1) != 0};
    for (int bit = 0; bit < plain_count; ++bit) {
      if ((bits >> bit & 1) != 0) blessings.names.push_back(fmt::format("blessing {}", bit + 1));
    }
    if (bits != 0) character_.set(std::move(blessings));
    if (bits >> (plain_count + 1) != 0) migration_.report.lose("blessings past the sixth", player_.name);
  }

  // TFS keeps only the time at which all unjustified kills will be forgotten.
  void add_skull() {
    constexpr std::int64_t red = 4, black = 5, kills_max = 1000;
    const Time until = row_.time("skulltime");
    if (until <= migration_.now) return;
    if (const std::int64_t skull = row_.number("skull"); skull == red || skull == black)
      character_.set(Skull{skull == red ? SkullColour::red : SkullColour::black, until});
    const Duration every = migration_.kill_lasts;
    if (every <= 0ms) return;
    const std::int64_t count = std::min((until - migration_.now + every - 1ms) / every, kills_max);
    const Kill kill{.at = std::min(until - every * count, migration_.now), .is_open = false};
    character_.set(Kills{std::vector(static_cast<std::size_t>(count), kill)}, HasAggressed{});
  }

  void add_deaths() {
    Deaths deaths;
    for (const OldRow& death : migration_.old.rows("player_deaths", id_)) {
      deaths.all.push_back({death.time("time"), death.number("level", 0, INT32_MAX), death.text("killed_by"),
                            death.text("mostdamage_by"), death.number("is_player") != 0});
    }
    std::ranges::stable_sort(deaths.all, std::greater(), &DeathRecord::at);
    if (const auto listed = static_cast<std::size_t>(migration_.settings.get<DeathSettings>().listed);
        deaths.all.size() > listed) {
      migration_.report.lose("deaths before the last `death.listed`",
                             fmt::format("{} of {}", deaths.all.size() - listed, player_.name));
      deaths.all.resize(listed);
    }
    migration_.report.count("deaths", std::ssize(deaths.all));
    if (!deaths.all.empty()) character_.set(std::move(deaths));
  }

  void add_lock() {
    std::string notice = row_.number("deletion") != 0 ? "This character is marked for deletion." : "";
    for (const OldRow& lock : migration_.old.rows("player_namelocks", id_)) {
      notice = "This character's name is locked.";
      if (!lock.bytes("reason").empty()) notice += " Reason: " + lock.text("reason");
    }
    if (notice.empty()) return;
    migration_.report.change("characters that stay out until `login_locks.lifted` names them",
                             fmt::format("{}: {}", player_.name, notice));
    character_.set(LoginLock{std::move(notice)});
  }

  Migration& migration_;
  std::int64_t id_;
  const NewPlayer& player_;
  OldRow row_;
  Thing character_;
};

}  // namespace

void bring_character(Migration& migration, std::int64_t id) {
  migration.world.add(CharacterMaker(migration, id).make());
}

}  // namespace tessera::migration
