// Reads one step, and finds what its words name.
//
// Each step is read twice by the same code: first with no game, which finds every fault of the file, and
// then when its turn comes. Without a game, each name of a thing gives a null entity.
#pragma once

#include "tools/scenarios/game.hpp"

namespace tessera::scenarios {

// What a name stands for.
struct Subject {
  enum class Kind : std::uint8_t { world, player, tile, thing };

  Kind kind = Kind::thing;
  Entity entity;  // of a tile, its top item
  std::optional<Position> position;
  std::size_t player = 0;
};

// Some things, as a scenario describes them: `apple`, `3 apple`, or `{prefab: key, action: 12}`.
struct Pattern {
  PrefabId prefab;  // any, if it is blank
  std::optional<int> count;
  std::vector<Value> attributes;
};

class Step {
 public:
  Step(const Value& written, const Stage& stage, const World& world, Game* game, Faults& faults);

  // Whether there is a game to act on, and nothing was wrong so far.
  bool can_act() const { return game_ != nullptr && faults_.error_count() == errors_before_; }
  Game& game() const { return *game_; }
  // A restart ends it.
  const World& world() const { return world_; }

  const Value* option(std::string_view key) const { return written.find(key); }
  // Reports one that is missing, with `example` of the whole step.
  const Value* required(std::string_view key, std::string_view example);

  // The index of the player that `by` names, or else of the first.
  std::size_t actor();
  std::size_t player(const Value& name);
  Subject subject(const Value& name);
  Entity thing(const Value& name);
  // For a tile, the one on it.
  Entity creature(const Value& name);
  Position tile(const Value& name);

  Pattern pattern(const Value& value, std::span<const std::string_view> skipped = {});
  bool matches(const View& thing, const Pattern& pattern);
  // From a list of blueprints, in which `3 apple` is as many piles or single things as it takes.
  std::vector<Blueprint> blueprints(const Value& value);

  // Read over what `thing` has of it: see read_attribute.
  std::optional<Attribute> attribute(const Value& entry, const View& thing);
  bool has(const View& thing, const Value& entry);
  // With an entity or a position wherever that type has one, in place of its name.
  Value resolved(Value fields, const Type& type);
  void refuse_if_sealed(const Value& name, const Type& type);

  // For messages.
  std::string describe(const View& thing) const;
  std::string describe(Position position) const;
  std::string describe(const Attribute& attribute) const;

  const Value& written;
  const Stage& stage;
  Reading reading;
  bool expects = false;  // it has turned out to be an expectation
  Duration waits{};

 private:
  std::optional<std::size_t> find_player(std::string_view name) const;
  std::optional<Position> mark(const Value& name);
  Subject search(const Value& name);
  std::vector<Entity> all_things();

  const World& world_;
  Game* game_;
  Faults& faults_;
  std::size_t errors_before_;
};

// All that it holds, at any depth, breadth first. Of a creature, what it carries.
std::vector<Entity> contents_of(const World& world, Entity holder);

struct Verb {
  const char* name;
  std::vector<const char*> options;
  // `argument` is the value after the verb. An error fails the scenario.
  Result<> (*perform)(Step& step, const Value& argument);
  bool takes_any_key = false;  // attributes or fields, which it checks itself
};

std::vector<Verb> player_verbs();
std::vector<Verb> creature_verbs();
std::vector<Verb> journey_verbs();
std::vector<Verb> society_verbs();
std::vector<Verb> world_verbs();
std::vector<Verb> expectation_verbs();

// Sets the step's attributes on an entity, but for these keys.
Result<> set_attributes(Step& step, Entity entity, std::span<const std::string_view> skipped);

}  // namespace tessera::scenarios
