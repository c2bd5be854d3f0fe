#include "tools/scenarios/run.hpp"

#include "server/base/text.hpp"
#include "server/content/core_settings.hpp"
#include "systems/accounts/names.hpp"
#include "systems/items/belongings.hpp"
#include "systems/items/money.hpp"
#include "systems/items/wearing.hpp"
#include "systems/movement/blocking.hpp"
#include "tools/scenarios/step.hpp"

namespace tessera::scenarios {
namespace {

constexpr std::size_t players_max = 100;
constexpr std::size_t steps_max = 10'000;
// A scenario that waits longer in all is skipped on the real clock.
constexpr Duration real_wait_max = 1min;
constexpr std::size_t log_lines_shown = 10;

const std::vector<Verb>& verbs() {
  static const std::vector<Verb> all = [] {
    std::vector<Verb> list;
    for (const auto& some : {player_verbs(), creature_verbs(), journey_verbs(), society_verbs(),
                             world_verbs(), expectation_verbs()})
      list.insert(list.end(), some.begin(), some.end());
    return list;
  }();
  return all;
}

struct Phrase {
  const Verb* verb = nullptr;
  const Value* argument = nullptr;  // null for a bare word, such as `restart`
};

// The first key that is a verb, since a later one may be a field of the same name.
Phrase phrase_of(const Value& written) {
  const auto find = [](const std::string& word) {
    const auto found = std::ranges::find(verbs(), word, &Verb::name);
    return found != verbs().end() ? &*found : nullptr;
  };
  for (const Value& entry : written.items) {
    if (const Verb* verb = find(entry.key)) return {verb, &entry};
  }
  return {find(written.text)};
}

bool is_expectation(const Value& written) {
  const Verb* verb = phrase_of(written).verb;
  return verb != nullptr && std::string_view(verb->name).starts_with("expect");
}

void report_no_verb(Step& step) {
  std::vector<std::string> known;
  for (const Verb& verb : verbs()) known.emplace_back(verb.name);
  const auto first = std::ranges::find_if(step.written.items, [](auto& entry) { return entry.key != "by"; });
  const std::string word = first != step.written.items.end() ? first->key : step.written.text;
  const std::string near = did_you_mean(word, known);
  step.reading.error(step.written,
                     fmt::format("{} is no step.{}", word.empty() ? show(step.written) : word,
                                 near.empty() ? " They are: " + join(known, ", ") + "." : near));
}

Result<> perform(Step& step) {
  const auto [verb, argument] = phrase_of(step.written);
  if (verb == nullptr) {
    report_no_verb(step);
    return {};
  }
  if (step.written.is_map() && !verb->takes_any_key) {
    std::vector<const char*> keys = verb->options;
    keys.push_back(verb->name);
    step.reading.check_keys(step.written, keys);
  }
  Value nothing;
  nothing.line = step.written.line;
  std::optional<Reading::Inside> inside;
  if (!verb->takes_any_key) inside.emplace(step.reading, verb->name);
  return verb->perform(step, argument != nullptr ? *argument : nothing);
}

// A lone value is where the player starts.
const Value* start_of(const Value& player) {
  return player.is_map() ? player.find("at") : player.is_null() ? nullptr : &player;
}

CharacterEntry read_character(Step& step) {
  const Value& written = step.written;
  const auto name = parse_character_name(written.key);
  if (!name) step.reading.error(written, name.error().message);
  CharacterEntry character{.name = name.value_or(written.key)};
  const Reading::Inside inside(step.reading, written.key);
  if (const Value* group = step.option("group")) {
    const Reading::Inside of_group(step.reading, "group");
    read_value(*group, character.group, step.reading);
  }
  if (const Value* start = start_of(written)) {
    const std::size_t errors = step.reading.error_count();
    character.start = step.subject(*start).position;
    if (!character.start && step.reading.error_count() == errors)
      step.reading.wrong(*start, "no mark or position.");
  } else if (!step.stage.scenario.map.is_null()) {
    step.reading.error(written,
                       fmt::format("say where on the map {0} starts, as in \"{0}: a\".", written.key));
  }
  return character;
}

// Each takes the place of what the prefab has in its slot.
Result<> dress(Step& step, Entity character, const Value& outfit) {
  const World& world = step.world();
  for (Blueprint& item : step.blueprints(outfit)) {
    const auto* wearable = world.view(item).get<Wearable>();
    if (wearable == nullptr && !item.slot) {
      if (item.prefab) step.reading.error(outfit, step.describe(world.view(item)) + " is not wearable.");
      continue;
    }
    if (!step.can_act()) continue;
    const std::uint8_t slot = item.slot ? *item.slot : slot_for(wearable->as);
    Commands commands;
    if (const View old = world.slot(character, slot)) commands.append(Destroy{old});
    commands.append(Spawn{std::move(item), in_slot(character, slot)});
    if (auto worn = step.game().execute(std::move(commands)); !worn) return worn;
  }
  return {};
}

// Before the first login, so that the rules for that see the character as it is described.
Result<> equip(Step& step, std::size_t index) {
  static constexpr std::array<std::string_view, 5> own_keys{"at", "group", "wears", "money", "carries"};
  if (!step.written.is_map()) return {};
  const Reading::Inside inside(step.reading, step.written.key);
  const Entity character =
      step.can_act() ? step.game().character_of(step.game().players.at(index)) : Entity();
  Result<> outcome = set_attributes(step, character, own_keys);
  if (const Value* outfit = step.option("wears"); outfit != nullptr && outcome)
    outcome = dress(step, character, *outfit);
  if (const Value* money = step.option("money")) {
    const std::int64_t wanted = step.reading.integer(*money, 0, INT32_MAX).value_or(0);
    const std::int64_t more = wanted - money_of(step.world(), character);
    if (outcome && step.can_act() && more != 0) {
      outcome = step.game().execute(more > 0 ? Commands{GiveMoney{character, more}}
                                             : Commands{Pay{character, -more}});
    }
  }
  const Value* carries = step.option("carries");
  for (Blueprint& item : carries != nullptr ? step.blueprints(*carries) : std::vector<Blueprint>()) {
    if (outcome && step.can_act()) outcome = step.game().execute({Give{character, std::move(item)}});
  }
  return outcome;
}

struct Plan {
  std::vector<CharacterEntry> characters;
  Duration waits{};
};

// Reads all of it with no game.
Plan rehearse(const Stage& stage, const World& world, Faults& faults) {
  const Scenario& scenario = stage.scenario;
  Plan plan;
  Reading reading(faults, scenario.file);
  const auto steps = Reading::items(scenario.steps);
  if (scenario.players.items.size() > players_max || steps.size() > steps_max) {
    faults.error(scenario.file, scenario.line,
                 fmt::format("over the limit of {} players or {} steps.", players_max, steps_max));
    return plan;
  }
  const Reading::Inside inside(reading, "players");
  for (const Value& written : reading.entries(scenario.players)) {
    Step step(written, stage, world, nullptr, faults);
    const CharacterEntry character = read_character(step);
    const auto name_of = [](const CharacterEntry& one) { return lower_case(one.name); };
    if (std::ranges::count(plan.characters, name_of(character), name_of) > 0)
      step.reading.error(written, "another player has this name.");
    plan.characters.push_back(character);
    std::ignore = equip(step, 0);
  }
  const std::size_t errors = faults.error_count();
  bool expects = false;
  for (const Value& written : steps) {
    Step step(written, stage, world, nullptr, faults);
    std::ignore = perform(step);
    expects = expects || step.expects;
    plan.waits += step.waits;
  }
  if (!expects && faults.error_count() == errors) {
    faults.error(scenario.file, scenario.line,
                 "the scenario expects nothing, so it would prove nothing. Add a step with \"expect\".");
  }
  return plan;
}

// The warnings of the rest of the pack are for `tessera check` to give, once.
std::optional<Pack> load(const Stage& stage, Scenario& scenario) {
  if (scenario.faults.error_count() > 0) return std::nullopt;
  Pack pack = stage.load();
  for (const Fault& fault : pack.faults.all()) {
    if (fault.is_error) scenario.faults.error(fault.file, fault.line, fault.message);
    if (!fault.is_error && fault.file == scenario.file)
      scenario.faults.warning(fault.file, fault.line, fault.message);
  }
  if (scenario.faults.error_count() > 0) return std::nullopt;
  return pack;
}

std::optional<std::string> first_lack(const Scenario& scenario, const ClientKind& kind) {
  for (const Value& written : Reading::items(scenario.steps)) {
    if (auto lacked = lacked_for(written, kind)) return lacked;
  }
  return std::nullopt;
}

class Performance {
 public:
  Performance(const Stage& stage, const ClientKind& kind)
      : stage_(stage), scenario_(stage.scenario), game_(stage, kind) {}

  // The lines that tell of its failure, or none.
  std::vector<std::string> play(Pack pack, const Plan& plan) {
    if (!went_well(nullptr, game_.open(std::move(pack), plan.characters)) || !admit_players())
      return failure_;
    // What happened at the logins is for the expectations that come first.
    bool has_expected = true;
    for (const Value& written : Reading::items(scenario_.steps)) {
      const bool expects = is_expectation(written);
      if (has_expected && !expects && !begin_afresh()) return failure_;
      has_expected = expects;
      if (!take(written, perform)) return failure_;
    }
    if (!begin_afresh()) return failure_;
    moment_ = "at the end";
    if (went_well(nullptr, game_.close())) begin_afresh();
    return failure_;
  }

 private:
  bool admit_players() {
    const std::vector<Value>& written = scenario_.players.items;
    for (std::size_t index = 0; index < written.size(); ++index) {
      if (!take(written[index], [&](Step& step) { return equip(step, index); })) return false;
    }
    for (std::size_t index = 0; index < written.size(); ++index) {
      if (!take(written[index], [&](Step& step) { return admit(step, game_.players[index]); })) return false;
    }
    return true;
  }

  // A login that finds no room goes on to another tile, where the steps would make no sense.
  Result<> admit(const Step& step, Player& player) {
    const auto& start = player.character.start;
    if (!start) return game_.log_in(player);
    const Verdict room = check_entry(step.world().at(*start), game_.character_of(player));
    if (!room) return fail("nobody can start at {}: {}", step.describe(*start), room.error().message);
    return game_.log_in(player);
  }

  bool take(const Value& written, const std::function<Result<>(Step&)>& action) {
    Faults faults;
    Step step(written, stage_, game_.world(), &game_, faults);
    const Result<> outcome = action(step);
    return went_well(&written, faults.error_count() > 0 ? fail("{}", faults.all().front().message) : outcome);
  }

  bool went_well(const Value* step, const Result<>& outcome) {
    game_.take_log(step);
    if (outcome) return true;
    failure_.push_back(heading(step));
    for (const std::string_view line : split(outcome.error().message, '\n'))
      failure_.push_back(fmt::format("  {}", line));
    add_context();
    return false;
  }

  // What the players were told and what was logged is often the cause.
  void add_context() {
    for (const Player& player : game_.players) {
      if (player.told.empty() || failure_.back().find(player.told.back()) != std::string::npos) continue;
      failure_.push_back(fmt::format("  {} was last told: {}", player.character.name, player.told.back()));
    }
    const std::size_t count = game_.logged.size();
    for (std::size_t index = 0, faults_shown = 0; index < count; ++index) {
      const LogLine& line = game_.logged[index];
      const bool is_fault = line.level >= log::Level::warning;
      if (index + log_lines_shown >= count || (is_fault && faults_shown++ < log_lines_shown))
        failure_.push_back(fmt::format("  logged {}: {}", write_value(line.level).text, line.text));
    }
  }

  bool begin_afresh() {
    for (const LogLine& line : game_.logged) {
      if (line.level >= log::Level::warning && !line.is_expected)
        return went_well(line.step, fail("the server logged what the scenario does not expect"));
    }
    game_.forget();
    return true;
  }

  std::string heading(const Value* step) const {
    if (step == nullptr) return fmt::format("{}:{}: {}", scenario_.file, scenario_.line, moment_);
    const auto steps = Reading::items(scenario_.steps);
    const auto found = std::ranges::find(steps, step, [](const Value& one) { return &one; });
    return fmt::format("{}:{}: {}", scenario_.file, step->line,
                       found != steps.end()
                           ? fmt::format("step {}, {}", found - steps.begin() + 1, show(*step))
                           : "setting up " + step->key);
  }

  const Stage& stage_;
  const Scenario& scenario_;
  Game game_;
  std::string_view moment_ = "at the boot";
  std::vector<std::string> failure_;
};

}  // namespace

void check(Scenario& scenario, const Pack& pack) {
  const Stage stage(scenario, *pack.source);
  if (scenario.map.is_null() && scenario.prefabs.is_null() && scenario.settings.is_null()) {
    if (scenario.faults.error_count() == 0) rehearse(stage, *pack.world, scenario.faults);
  } else if (const auto own = load(stage, scenario)) {
    rehearse(stage, *own->world, scenario.faults);
  }
}

Report run(Scenario& scenario, const PackSource& source, const ClientKind& kind) {
  const auto start = std::chrono::steady_clock::now();
  Report report{scenario.name, scenario.file, scenario.line};
  const Stage stage(scenario, source);
  auto pack = load(stage, scenario);
  const Plan plan = pack ? rehearse(stage, *pack->world, scenario.faults) : Plan();
  if (!pack || scenario.faults.error_count() > 0) {
    report.status = Report::Status::faulty;
    for (const Fault& fault : scenario.faults.all()) {
      if (fault.is_error) report.details.push_back(fault.text());
    }
  } else if (const auto lacked = first_lack(scenario, kind)) {
    report.status = Report::Status::skipped;
    report.details = {fmt::format("a client of {} has no {}", kind.name(), *lacked)};
  } else if (kind.is_over_tcp && plan.waits > real_wait_max) {
    report.status = Report::Status::skipped;
    report.details = {fmt::format("it waits {}s, and the limit on the real clock is {}s", plan.waits / 1s,
                                  real_wait_max / 1s)};
  } else {
    report.details = Performance(stage, kind).play(std::move(*pack), plan);
    if (!report.details.empty()) report.status = Report::Status::failed;
  }
  report.took = std::chrono::duration_cast<Duration>(std::chrono::steady_clock::now() - start);
  return report;
}

}  // namespace tessera::scenarios
