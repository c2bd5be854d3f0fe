// Items neither appear nor vanish but by a deliberate act. Each transaction must balance, and the books
// must agree with a recount of the world and the offline characters.
#include "server/world/keeping.hpp"
#include "server/world/storage.hpp"
#include "tests/sim/game.hpp"
#include "tests/sim/warrants.hpp"

namespace tessera::sim {
namespace {

struct Licence {
  std::string_view system;
  bool may_make = false;
  bool may_destroy = false;
};

// Beside these, a new character brings its gear, and warrants.cpp lists the acts that make or destroy
// only certain things.
constexpr std::array licences{
    Licence{.system = "", .may_make = true},  // the simulation's own gifts
    Licence{.system = "admin_calls", .may_make = true, .may_destroy = true},
    Licence{.system = "decay", .may_destroy = true},
    Licence{.system = "editor_handover", .may_make = true, .may_destroy = true},  // but not on balance
    Licence{.system = "map_reset", .may_make = true, .may_destroy = true},
    Licence{.system = "prowling", .may_destroy = true},  // an obstacle that cannot be shoved
    Licence{.system = "quest_chests", .may_make = true},
};

Blueprint counted_part_of(const View& thing) {
  Blueprint part(thing.prefab());
  for (const Type* type : Goods::attributes()) {
    if (const Attribute* own = thing.overrides().find(*type)) part.overrides.set(*own);
  }
  return part;
}

class Conservation final : public Invariant {
 public:
  using Invariant::Invariant;

  void join(System& system) override {
    warrants_.join(system);
    system.on_commit([this](const Commit& commit) {
      balance(commit);
      for (const Change& change : commit.changes) {
        if (is_shelved(game.world(), change.entity)) note_shelved(game.world().outermost(change.entity));
      }
    });
  }

  void loaded() override {
    by_group_.erase(by_group_.upper_bound(game.durable), by_group_.end());
    books_ = by_group_.rbegin()->second;
    shelved_.clear();
    for (const Entity character : game.world().all<Shelf>()) note_shelved(game.world()[character]);
    recount();
  }

  void sealed() override {
    if (books_.numbers != by_group_.rbegin()->second.numbers) by_group_[game.sealed] = books_;
  }

  void stepped() override {
    constexpr int steps_per_recount = 200;
    if (game.step % steps_per_recount == 0) recount();
    const Goods surplus = std::exchange(handed_over_, {});
    for (const auto& [kind, number] : surplus.numbers)
      game.breach(
          fmt::format("items are not conserved: taking up the edits gives {:+} {}", number, name_of(kind)));
  }

 private:
  // Goes back through the changes, from how each entity is now.
  void balance(const Commit& commit) {
    const World& world = game.world();
    std::map<Entity, Blueprint> states;
    Goods made, turned;
    bool is_birth = false;
    for (auto change = commit.changes.rbegin(); change != commit.changes.rend(); ++change) {
      if (change->kind == Change::Kind::move) continue;
      const Type* attribute = change->attribute;
      if (attribute != nullptr && std::ranges::count(Goods::attributes(), attribute) == 0) continue;
      const View now = world[change->entity];
      Blueprint& state = states.try_emplace(change->entity, counted_part_of(now)).first->second;
      Goods& goods = change->kind == Change::Kind::transform ? turned : made;
      goods.add(world.view(state), 1);
      if (change->kind == Change::Kind::transform) {
        state.prefab = change->old_prefab;
      } else if (change->kind == Change::Kind::destroy) {
        state.prefab = change->prefab;
        state.overrides = change->overrides;
      } else if (change->kind == Change::Kind::spawn) {
        is_birth = is_birth || now.has<Character>();
        state = {};
      } else {
        state.overrides.erase(*attribute);
        if (change->before.type() != nullptr) state.overrides.set(change->before);
      }
      goods.add(world.view(state), -1);
    }
    books_.add(made, 1);
    books_.add(turned, 1);
    if (commit.system == "editor_handover") {
      handed_over_.add(made, 1);
      handed_over_.add(turned, 1);
    }
    const Warrants warrants = std::exchange(warrants_, {});
    // The scripts of a TFS pack make and take things inside any rule's transaction. The recount still holds.
    if (world.prefabs().types().find(Role::attribute, "tfs_events") != nullptr) return;
    made.add(warrants.exactly, -1);

    const auto licence =
        std::ranges::find(licences, commit.event.empty() ? "" : commit.system, &Licence::system);
    const Licence granted = licence != licences.end() ? *licence : Licence{.may_make = is_birth};
    for (const auto& [kind, number] : made.numbers) {
      if (number > 0 ? granted.may_make || number <= warrants.may_make[kind]
                     : granted.may_destroy || -number <= warrants.may_destroy[kind])
        continue;
      game.breach(fmt::format("items are not conserved: {} on {} {} {} {}", commit.system, commit.event,
                              number > 0 ? "made" : "destroyed", std::abs(number), name_of(kind)));
    }
  }

  void note_shelved(const View& character) {
    Goods& goods = shelved_[character.get_or<Shelf>().key] = {};
    goods.add_tree(game.world(), character);
  }

  void recount() {
    const World& world = game.world();
    Goods surplus;
    for (const Position position : world.touched_tiles()) {
      for (const View thing : world.at(position)) surplus.add_tree(world, thing);
      for (const Blueprint& thing : world.as_mapped(position)) surplus.add_tree(world, thing, -1);
    }
    for (const Record& record : Storage::of(world).records()) {
      if (record.alive && record.place == parked) surplus.add_tree(world, world[record.self]);
    }
    for (const auto& [key, goods] : shelved_) {
      if (!world.find(Shelf{key})) surplus.add(goods, 1);
    }
    surplus.add(books_, -1);
    for (const auto& [kind, number] : surplus.numbers)
      game.breach(fmt::format("items are not conserved: a recount finds {:+} {}", number, name_of(kind)));
  }

  std::string name_of(PrefabId kind) const { return kind ? game.world().prefabs()[kind].name : "in money"; }

  Goods books_;  // what there is beyond the pack's map
  std::map<std::int64_t, Goods> by_group_{{0, {}}};
  std::map<std::string, Goods> shelved_;
  Goods handed_over_;
  Warrants warrants_;
};

const bool added = add_invariant<Conservation>("conservation");

}  // namespace
}  // namespace tessera::sim
