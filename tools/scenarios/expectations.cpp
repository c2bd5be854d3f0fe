// The steps `expect` and `expect_not`. Each of their keys is one kind of claim, or else an attribute.
#include "server/base/text.hpp"
#include "systems/items/money.hpp"
#include "systems/items/wearing.hpp"
#include "systems/items/weight.hpp"
#include "systems/net/screens.hpp"
#include "tools/scenarios/step.hpp"

namespace tessera::scenarios {
namespace {

using Kind = Subject::Kind;

struct Finding {
  bool holds = false;
  std::string found;
};

// The last few, if they are many.
std::string listed(std::span<const std::string> parts) {
  constexpr std::size_t shown_max = 30;
  if (parts.size() > shown_max) return "..., " + join(parts.last(shown_max), ", ");
  return parts.empty() ? "nothing" : join(parts, ", ");
}

std::string listed(const Step& step, std::span<const Entity> things) {
  std::vector<std::string> names;
  for (const Entity thing : things) names.push_back(step.describe(step.world()[thing]));
  return listed(names);
}

bool is_empty_list(const Value& value) { return value.is_list() && value.items.empty(); }

// A whole text, or `{containing: PART}`.
class Wording {
 public:
  Wording(Step& step, const Value& value) : is_part_(value.is_map()) {
    if (is_part_) step.reading.check_keys(value, std::array{"containing"});
    const Value* part = value.find("containing");
    if (part != nullptr || value.items.empty() || !is_part_)
      step.reading.read(part != nullptr ? *part : value, text_);
  }
  bool fits(const std::string& line) const {
    return is_part_ ? line.find(text_) != std::string::npos : line == text_;
  }

 private:
  bool is_part_;
  std::string text_;
};

Finding among(Step& step, const Value& wanted, std::span<const std::string> lines) {
  std::vector<std::string> quoted;
  for (const std::string& line : lines) quoted.push_back('"' + line + '"');
  if (is_empty_list(wanted)) return {lines.empty(), listed(quoted)};
  const Wording wording(step, wanted);
  return {std::ranges::any_of(lines, [&](auto& line) { return wording.fits(line); }), listed(quoted)};
}

const Player& player_of(const Step& step, const Subject& subject) {
  static const Player nobody;
  return step.can_act() ? step.game().players.at(subject.player) : nobody;
}

// What lies on a tile, or is inside a thing at any depth.
std::vector<Entity> held_by(const Step& step, const Subject& subject) {
  if (subject.kind != Kind::tile) return contents_of(step.world(), subject.entity);
  std::vector<Entity> things;
  for (const View thing : step.world().at(subject.position.value())) things.push_back(thing);
  return things;
}

Finding count_among(Step& step, const Value& wanted, std::span<const Entity> things) {
  const World& world = step.world();
  const std::string found = listed(step, things);
  if (is_empty_list(wanted))
    return {std::ranges::all_of(things, [&](Entity one) { return world[one].has<Layer>(); }), found};
  const Pattern pattern = step.pattern(wanted);
  std::int64_t count = 0;
  for (const Entity thing : things) count += step.matches(world[thing], pattern) ? count_of(world[thing]) : 0;
  return {pattern.count ? count == *pattern.count : count > 0, found};
}

Finding at(Step& step, const Subject& subject, const Value& wanted) {
  return {subject.position == step.tile(wanted),
          subject.position ? step.describe(*subject.position) : "no tile"};
}

Finding is(Step& step, const Subject& subject, const Value& wanted) {
  if (is_empty_list(wanted)) step.reading.wrong(wanted, "no prefab.");
  return count_among(step, wanted, std::array{subject.entity});
}

Finding holds(Step& step, const Subject& subject, const Value& wanted) {
  return count_among(step, wanted, held_by(step, subject));
}

Finding wears(Step& step, const Subject& subject, const Value& wanted) {
  std::vector<Entity> worn = held_by(step, subject);
  std::erase_if(worn, [&](Entity one) {
    return step.world()[one].place().parent != subject.entity || !is_worn(step.world()[one]);
  });
  return count_among(step, wanted, worn);
}

Finding money(Step& step, const Subject& subject, const Value& wanted) {
  std::int64_t sum = 0;
  for (const Entity held : held_by(step, subject)) {
    const View thing = step.world()[held];
    if (const auto* coin = thing.get<Coin>()) sum += std::int64_t{coin->value} * count_of(thing);
  }
  return {step.reading.integer(wanted, 0, INT64_MAX) == sum, std::to_string(sum)};
}

Finding told(Step& step, const Subject& subject, const Value& wanted) {
  return among(step, wanted, player_of(step, subject).told);
}

Finding reads(Step& step, const Subject& subject, const Value& wanted) {
  return among(step, wanted, player_of(step, subject).read);
}

Finding asked(Step& step, const Subject& subject, const Value& wanted) {
  return among(step, wanted, player_of(step, subject).asked);
}

// Empty for a player who is not connected.
const bot::Society& society_of(const Step& step, const Subject& subject) {
  static const bot::Society none;
  const Player& player = player_of(step, subject);
  return player.is_connected() ? player.seat->model().society() : none;
}

// A client is told only how each item looks.
Finding offered(Step& step, const Subject& subject, const Value& wanted) {
  const auto items = society_of(step, subject).counter_trade.value_or(classic::server::TradeOffer{}).items;
  const std::string in_all = fmt::format("{} items in all", items.size());
  if (is_empty_list(wanted)) return {items.empty(), in_all};
  if (wanted.is_map())
    step.reading.wrong(wanted, "not a prefab's name, which is all that a trade window shows.");
  const Pattern pattern = step.pattern(wanted);
  if (!step.can_act()) return {};
  const View type({}, pattern.prefab, step.world().prefabs());
  const std::uint16_t id = step.game().item(type).id;
  int count = 0;
  for (const classic::Item& item : items) {
    if (item.id == id) count += type.has<Stackable>() ? item.count : 1;
  }
  return {pattern.count ? count == *pattern.count : count > 0,
          fmt::format("{} of those, and {}", count, in_all)};
}

Finding sees_online(Step& step, const Subject& subject, const Value& wanted) {
  std::vector<std::string> names;
  for (const auto& [id, vip] : society_of(step, subject).vips) {
    if (vip.online) names.push_back(vip.name);
  }
  return among(step, wanted, names);
}

// As the client shows it when asked now. Empty for a player who is not connected.
const bot::Society& after_asking(Step& step, const Subject& subject, const classic::ClientMessage& question) {
  if (player_of(step, subject).is_connected()) {
    const Result<> asked = step.game().act(step.game().players.at(subject.player), question);
    if (!asked) step.reading.error(step.written, asked.error().message);
  }
  return society_of(step, subject);
}

std::vector<classic::server::ListedQuest> quest_log_of(Step& step, const Subject& subject) {
  return after_asking(step, subject, classic::client::AskQuestLog{})
      .quest_log.value_or(classic::server::QuestLog{})
      .quests;
}

template <bool is_done>
Finding quests(Step& step, const Subject& subject, const Value& wanted) {
  std::vector<std::string> names;
  for (const auto& quest : quest_log_of(step, subject)) {
    if (quest.completed == is_done) names.push_back(quest.name);
  }
  return among(step, wanted, names);
}

Finding quest_says(Step& step, const Subject& subject, const Value& wanted) {
  std::vector<std::string> texts;
  for (const auto& quest : quest_log_of(step, subject)) {
    const auto& line = after_asking(step, subject, classic::client::AskQuestLine{quest.quest}).quest_line;
    if (!line) continue;
    for (const auto& mission : line->missions) texts.push_back(mission.description);
  }
  return among(step, wanted, texts);
}

// With or without the speaker.
Finding heard(Step& step, const Subject& subject, const Value& wanted) {
  std::vector<std::string> whole, words;
  for (const auto& speech : player_of(step, subject).heard) {
    whole.push_back(speech.speaker + ": " + speech.text);
    words.push_back(speech.text);
  }
  Finding finding = among(step, wanted, whole);
  finding.holds = finding.holds || (step.can_act() && among(step, wanted, words).holds);
  return finding;
}

Finding whether(Step& step, const Value& wanted, bool is_so, const std::string& state) {
  bool should_be = true;
  step.reading.read(wanted, should_be);
  return {is_so == should_be, is_so ? state : "not " + state};
}

Finding connected(Step& step, const Subject& subject, const Value& wanted) {
  return whether(step, wanted, player_of(step, subject).is_connected(), "connected");
}

Finding dead(Step& step, const Subject& subject, const Value& wanted) {
  return whether(step, wanted, player_of(step, subject).is_dead(), "dead");
}

Finding trading(Step& step, const Subject& subject, const Value& wanted) {
  const Player& player = player_of(step, subject);
  return whether(step, wanted, player.is_connected() && player.seat->model().told().shop, "trading");
}

Finding gone(Step& step, const Subject& subject, const Value& wanted) {
  return whether(step, wanted, !subject.entity, "gone");
}

Finding flash(Step& step, const Subject& subject, const Value& wanted) {
  const bool is_any = lower_case(wanted.text) == "true", is_none = lower_case(wanted.text) == "false";
  const auto number = is_any || is_none ? std::nullopt : step.reading.integer(wanted, 1, UINT8_MAX);
  if (!step.can_act()) return {};
  std::vector<std::string> seen;
  for (const auto& [position, effect] : step.game().flashes) {
    if (position == subject.position) seen.push_back(std::to_string(effect));
  }
  return {number ? std::ranges::count(seen, std::to_string(*number)) > 0 : seen.empty() == is_none,
          listed(seen)};
}

// A line that `expect` names no longer fails the scenario.
Finding logged(Step& step, const Subject&, const Value& wanted) {
  std::vector<std::string> lines;
  for (LogLine& line : step.can_act() ? std::span(step.game().logged) : std::span<LogLine>()) {
    lines.push_back(line.text);
    if (!is_empty_list(wanted) && Wording(step, wanted).fits(line.text)) line.is_expected = true;
  }
  return among(step, wanted, lines);
}

// On a tile, any of its things may be the one that has it.
Finding attribute(Step& step, const Subject& subject, const Value& entry) {
  const auto wanted = step.attribute(entry, {});
  if (!wanted || !step.can_act()) return {};
  bool holds = false;
  std::vector<std::string> found;
  for (const Entity one : subject.kind == Kind::tile ? held_by(step, subject) : std::vector{subject.entity}) {
    const View thing = step.world()[one];
    const Attribute* own = thing.find(*wanted->type());
    if (own == nullptr) continue;
    found.push_back(step.describe(*own));
    holds = holds || step.has(thing, entry);
  }
  return {wanted->has_value() ? holds : found.empty(), found.empty() ? "no " + entry.key : listed(found)};
}

using Check = Finding (*)(Step&, const Subject&, const Value&);

struct Claim {
  const char* key;
  Check check;
  std::vector<Kind> subjects;
  const char* about;
  bool takes_list = false;       // each of whose items is a claim of its own
  bool needs_no_entity = false;  // so it can be made of a player who is gone
};

const std::vector<Claim>& claims() {
  using enum Subject::Kind;
  constexpr const char* of_any = "a player, a tile or a thing";
  static const std::vector<Claim> all{{"at", at, {player, thing}, "a player or a thing"},
                                      {"is", is, {player, tile, thing}, of_any},
                                      {"holds", holds, {player, tile, thing}, of_any, true},
                                      {"wears", wears, {player, thing}, "a player or a thing", true},
                                      {"money", money, {player, tile, thing}, of_any},
                                      {"flash", flash, {player, tile, thing}, of_any, true},
                                      {"told", told, {player}, "a player", true, true},
                                      {"heard", heard, {player}, "a player", true, true},
                                      {"reads", reads, {player}, "a player", true, true},
                                      {"asked", asked, {player}, "a player", true, true},
                                      {"offered", offered, {player}, "a player", true, true},
                                      {"sees_online", sees_online, {player}, "a player", true, true},
                                      {"quest_open", quests<false>, {player}, "a player", true},
                                      {"quest_done", quests<true>, {player}, "a player", true},
                                      {"quest_says", quest_says, {player}, "a player", true},
                                      {"connected", connected, {player}, "a player", false, true},
                                      {"dead", dead, {player}, "a player", false, true},
                                      {"trading", trading, {player}, "a player", false, true},
                                      {"gone", gone, {thing}, "a thing with a label", false, true},
                                      {"logged", logged, {world}, "the world", true, true}};
  return all;
}

bool is_attribute(const Step& step, const std::string& key) {
  return step.world().prefabs().types().find(Role::attribute, key) != nullptr;
}

void report_unknown(Step& step, const Value& entry) {
  std::vector<std::string> own{"has"};
  for (const Claim& claim : claims()) own.emplace_back(claim.key);
  std::vector<std::string> known = step.world().prefabs().types().names(Role::attribute);
  known.insert(known.begin(), own.begin(), own.end());
  const std::string near = did_you_mean(entry.key, known);
  step.reading.error(
      entry, fmt::format("{} is an unknown key.{}", entry.key,
                         near.empty() ? " Known here: " + join(own, ", ") + ", and any attribute." : near));
}

template <bool is_wanted>
Result<> expect(Step& step, const Value& name) {
  step.expects = true;
  const std::size_t errors = step.reading.error_count();
  const Subject subject = step.subject(name);
  const bool is_known = step.reading.error_count() == errors;
  Result<> outcome;
  const auto judge = [&](Check check, const std::string& key, const Value& wanted) {
    const Finding finding = check(step, subject, wanted);
    if (!outcome || !step.can_act() || finding.holds == is_wanted) return;
    outcome = fail("expected: {}{} {}: {}\nfound:    {}", is_wanted ? "" : "not ", show(name), key,
                   show(wanted), finding.found);
  };

  std::size_t count = 0;
  for (const Value& entry : step.written.items) {
    if (&entry == &name) continue;
    ++count;
    const auto claim = std::ranges::find(claims(), entry.key, &Claim::key);
    const bool is_claim = claim != claims().end();
    if (is_known && !subject.entity && subject.kind != Kind::tile && !(is_claim && claim->needs_no_entity))
      step.thing(name);
    if (is_claim && std::ranges::count(claim->subjects, subject.kind) == 0) {
      if (is_known)
        step.reading.error(entry, fmt::format("\"{}\" is expected of {}.", entry.key, claim->about));
    } else if (is_claim) {
      const Reading::Inside inside(step.reading, entry.key);
      const bool is_several = claim->takes_list && entry.is_list() && !entry.items.empty();
      for (const Value& item : is_several ? std::span(entry.items) : std::span(&entry, 1))
        judge(claim->check, entry.key, item);
    } else if (entry.key == "has") {
      if (!entry.is_map() || entry.items.empty()) step.reading.wrong(entry, "no map of attributes.");
      for (const Value& inner : entry.is_map() ? std::span(entry.items) : std::span<const Value>())
        judge(attribute, inner.key, inner);
    } else if (is_attribute(step, entry.key)) {
      judge(attribute, entry.key, entry);
    } else {
      report_unknown(step, entry);
    }
  }
  if (count == 0) step.reading.error(step.written, "say what is expected, as in {expect: Ann, money: 10}.");
  return outcome;
}

}  // namespace

std::vector<Verb> expectation_verbs() {
  return {{"expect", {}, expect<true>, true}, {"expect_not", {}, expect<false>, true}};
}

}  // namespace tessera::scenarios
