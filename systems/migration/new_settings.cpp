#include "systems/migration/new_settings.hpp"

#include <set>

#include "server/base/text.hpp"
#include "server/content/core_settings.hpp"

namespace tessera::migration {
namespace {

struct Counterpart {
  std::string_view key;
  std::string_view setting;
  std::string_view unit;  // of a length of time
};

constexpr auto counterparts = std::to_array<Counterpart>({
    {"serverName", "net.world_name"},
    {"motd", "net.motd"},
    {"ip", "net.public_address"},
    {"loginProtocolPort", "server.port"},
    {"maxPlayers", "queue.players_max"},
    {"maxPacketsPerSecond", "net.messages_per_second"},
    {"mapName", "tfs.map"},
    {"mapName", "status.map_name"},
    {"mapAuthor", "status.map_author"},
    {"ownerName", "status.owner"},
    {"ownerEmail", "status.email"},
    {"url", "status.url"},
    {"location", "status.location"},
    {"rateExp", "rates.experience"},
    {"rateSkill", "rates.skills"},
    {"rateMagic", "rates.magic"},
    {"rateLoot", "rates.loot"},
    {"staminaSystem", "stamina.is_on"},
    {"freePremium", "premium.free"},
    {"pzLocked", "pvp.block", "ms"},
    {"stairJumpExhaustion", "casting.calm_after_stairs", "ms"},
    {"timeBetweenActions", "use.delay", "ms"},
    {"timeBetweenExActions", "use.tool_delay", "ms"},
    {"kickIdlePlayerAfterMinutes", "idling.warning", "m"},
    {"marketOfferDuration", "market.lasts", "s"},
    {"premiumToCreateMarketOffer", "market.needs_premium"},
    {"classicEquipmentSlots", "slots.classic"},
    {"yellMinimumLevel", "yell.level"},
    {"maxMessageBuffer", "flood.lines"},
    {"vipFreeLimit", "friends.most"},
    {"vipPremiumLimit", "friends.most_with_premium"},
    {"depotFreeLimit", "depot.items_max"},
    {"depotPremiumLimit", "depot.premium_items_max"},
    {"deSpawnRange", "monsters.leash_floors"},
    {"deSpawnRadius", "monsters.leash"},
});

class SettingsConverter {
 public:
  SettingsConverter(const Value& config, const Settings& base, Report& report)
      : config_(config), base_(base), report_(report), made_{.in_force = base} {}

  NewSettings run() && {
    std::error_code ignored;
    sections_.set(
        "server.store",
        Value::of_text(std::filesystem::absolute(base_.get<ServerSettings>().store, ignored).string()));
    for (const auto& [key, setting, unit] : counterparts) {
      if (const Value* given = take(key))
        set(key, setting,
            unit.empty() ? *given : Value::of_text(fmt::format("{}{}", given->to_string(), unit)));
    }
    convert_ports();
    convert_fights();
    convert_houses();
    convert_stages();
    // TFS has 0 for any number.
    if (const auto offers = number("maxMarketOffersAtATimePerPlayer"))
      set("maxMarketOffersAtATimePerPlayer", "market.offers_max",
          Value::of_integer(*offers != 0 ? *offers : 1'000'000));
    report_the_rest();
    write_yaml();
    return std::move(made_);
  }

 private:
  const Value* take(std::string_view key) {
    taken_.emplace(key);
    return config_.find(key);
  }

  // TFS also takes a number in quotes.
  std::optional<std::int64_t> number(std::string_view key) {
    const Value* given = take(key);
    if (given == nullptr) return std::nullopt;
    const auto whole = given->kind == Value::Kind::integer ? given->integer : parse_integer(given->text);
    if (whole && *whole >= INT32_MIN && *whole <= INT32_MAX) return whole;
    refuse_key(key, "it is no whole number of 32 bits.");
    return std::nullopt;
  }

  void refuse_key(std::string_view key, std::string_view why) {
    report_.lose_named("values in config.lua that no setting takes", fmt::format("{}: {}", key, why));
  }

  void set(std::string_view key, std::string_view setting, Value value) {
    Value one;
    one.set(setting, value);
    Faults faults;
    Settings tried = made_.in_force;
    tried.apply(one, "config.lua", faults);
    if (faults.error_count() > 0) return refuse_key(key, faults.all().front().message);
    made_.in_force = std::move(tried);
    sections_.set(setting, std::move(value));
  }

  void convert_ports() {
    const std::int64_t first = made_.in_force.get<ServerSettings>().port;
    for (const auto& [key, ours] :
         {std::pair("statusProtocolPort", first), {"gameProtocolPort", first + 1}}) {
      if (number(key).value_or(ours) != ours) refuse_key(key, fmt::format("that port is {} here.", ours));
    }
  }

  // Before TFS 1.3 it was in milliseconds, which a number past `seconds_max` must be.
  std::optional<Duration> convert_length(std::string_view key, std::string_view setting,
                                         Duration seconds_max) {
    const auto given = number(key);
    if (!given) return std::nullopt;
    const Duration length = 1s * *given > seconds_max ? Duration(*given) : 1s * *given;
    set(key, setting, write_value(length));
    return length;
  }

  void convert_fights() {
    if (const Value* type = take("worldType")) {
      const std::string word = lower_case(type->text);
      set("worldType", "pvp.world",
          Value::of_text(word == "pvp"            ? "open"
                         : word == "no-pvp"       ? "optional"
                         : word == "pvp-enforced" ? "hardcore"
                                                  : word));
    }
    if (const auto level = number("protectionLevel"))
      set("protectionLevel", "pvp.level", Value::of_integer(std::max<std::int64_t>(*level, 1)));
    // With 0, nobody gets that skull.
    for (const auto& [key, setting] :
         {std::pair("killsToRedSkull", "pvp.red.day"), {"killsToBlackSkull", "pvp.black.day"}}) {
      if (const auto kills = number(key))
        set(key, setting, Value::of_integer(*kills != 0 ? *kills : INT32_MAX));
    }
    convert_length("whiteSkullTime", "pvp.block_after_kill", 12h);
    made_.kill_lasts =
        convert_length("timeToDecreaseFrags", "skulls.forget_every", 720h).value_or(made_.kill_lasts);
    if (const auto percent = number("deathLosePercent"); percent >= 0) {
      set("deathLosePercent", "death.low_level_percent", Value::of_integer(*percent));
      set("deathLosePercent", "death.formula_from", Value::of_integer(UINT16_MAX));
    }
  }

  void convert_houses() {
    if (const auto price = number("housePriceEachSQM")) {
      *price >= 0 ? set("housePriceEachSQM", "houses.price_per_tile", Value::of_integer(*price))
                  : set("housePriceEachSQM", "house_words.buy", Value::of_text(""));
    }
    const Value* period = take("houseRentPeriod");
    for (const auto& [word, length] :
         {std::pair("daily", "1d"), {"weekly", "7d"}, {"monthly", "30d"}, {"yearly", "365d"}}) {
      if (period != nullptr && lower_case(period->text) == word)
        set("houseRentPeriod", "houses.rent_period", Value::of_text(length));
    }
  }

  // Those of XML/stages.xml win, as in TFS. A level that is in no stage has the plain rate.
  void convert_stages() {
    const Value* table = take("experienceStages");
    if (table == nullptr || table->items.empty() || base_.origin("rates.stages") != "default") return;
    const auto field = [](const Value& map, std::string_view key) {
      const Value* found = map.find(key);
      return found != nullptr ? *found : Value::of_integer(1);
    };
    std::map<std::int64_t, Value> rates;
    for (const Value& stage : table->items) {
      rates[std::max<std::int64_t>(field(stage, "minlevel").integer, 1)] = field(stage, "multiplier");
      if (const Value* last = stage.find("maxlevel");
          last != nullptr && last->integer > 0 && last->integer < UINT16_MAX)
        rates.try_emplace(last->integer + 1, field(config_, "rateExp"));
    }
    Value stages = Value::list();
    for (const auto& [level, rate] : rates) {
      Value& stage = stages.items.emplace_back();
      stage.set("from_level", Value::of_integer(level));
      stage.set("rate", rate);
    }
    set("experienceStages", "rates.stages", std::move(stages));
  }

  // By name only, since one of them is the database's password.
  void report_the_rest() {
    constexpr std::size_t keys_per_line = 4;
    std::vector<std::string> keys;
    for (const Value& item : config_.items) {
      if (!taken_.contains(item.key) && !item.key.starts_with("mysql")) keys.push_back(item.key);
    }
    for (std::span rest(keys); !rest.empty();) {
      const auto line = rest.first(std::min(keys_per_line, rest.size()));
      report_.lose_named("keys in config.lua that have no setting", join(line, ", "), line.size());
      rest = rest.subspan(line.size());
    }
  }

  void write_yaml() {
    made_.yaml =
        "# Made by `tessera import tfs`. To take players from other machines, add `bind: 0.0.0.0` to "
        "`server`.\nrules: tfs\n";
    for (const Value& section : sections_.items) {
      made_.yaml += section.key + ":\n";
      for (const Value& field : section.items)
        made_.yaml += fmt::format("  {}: {}\n", field.key, field.to_string());
    }
  }

  const Value& config_;
  const Settings& base_;
  Report& report_;
  NewSettings made_;
  Value sections_;
  std::set<std::string, std::less<>> taken_;
};

}  // namespace

NewSettings convert_settings(const Value& config, const Settings& base, Report& report) {
  return SettingsConverter(config, base, report).run();
}

}  // namespace tessera::migration
