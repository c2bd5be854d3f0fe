#include "systems/editor/edit.hpp"

namespace tessera::editor {
namespace {

std::optional<Thing> copy_of(const Thing* thing) {
  return thing != nullptr ? std::optional(*thing) : std::nullopt;
}

Things copies_of(std::span<const Thing* const> things) {
  Things copies;
  for (const Thing* thing : things) copies.push_back(*thing);
  return copies;
}

bool is_sound(Layout& layout, Position at) {
  const auto things = layout.at(at);
  const auto is_held_here = [&](const Thing* thing) {
    return !thing->holder || (layout.find(thing->holder) != nullptr && layout.find(thing->holder)->at == at);
  };
  return std::ranges::all_of(things, is_held_here) &&
         std::ranges::count_if(things, [&](const Thing* thing) { return layout.is_ground(*thing); }) <= 1;
}

}  // namespace

Edit::~Edit() {
  for (auto& [key, step] : before_) step.before ? layout_.put(std::move(*step.before)) : layout_.erase(key);
}

Steps Edit::steps() const {
  Steps steps;
  for (const auto& [key, step] : before_) {
    auto after = copy_of(layout_.find(key));
    if (after != step.before) steps.push_back({step.before, std::move(after), step.is_incidental});
  }
  return steps;
}

void Edit::note(Key key) {
  if (!before_.contains(key)) before_[key] = {copy_of(layout_.find(key)), {}, is_dressing_};
}

void Edit::put(Thing thing) {
  note(thing.key);
  layout_.put(std::move(thing));
}

void Edit::erase(Key key) {
  note(key);
  layout_.erase(key);
}

void Edit::insert(const Things& things) {
  for (Thing thing : things) {
    if (const Thing* old = layout_.is_ground(thing) ? layout_.ground_at(thing.at) : nullptr) {
      thing.beneath = !thing.group ? PrefabId{} : old->group ? old->beneath : old->own.prefab;
      for (const Thing& member : copies_of(layout_.members_of(*old))) erase(member.key);
      erase(old->key);
    }
    put(std::move(thing));
  }
}

Result<Key> Edit::lay(const Blueprint& blueprint, Position at) {
  return layout_.instantiate(blueprint, at).map([&](const Things& things) {
    insert(things);
    return things.front().key;
  });
}

void Edit::remove(Key key) {
  const Thing* whole = layout_.find(key);
  if (whole == nullptr) return;
  const Things members = copies_of(layout_.members_of(*whole));
  erase(key);
  for (const Thing& member : members) erase(member.key);
  for (const Thing& member : members) {
    if (member.beneath) std::ignore = lay(member.beneath, member.at);
  }
}

Result<> Edit::move(Key key, Position to) {
  Things things = copies_of(layout_.members_of(*layout_.find(key)));
  things.insert(things.begin(), *layout_.find(key));
  const Position by = to - things.front().at;
  std::set<Key> moved;
  for (const Thing& thing : things) moved.insert(thing.key);
  things.front().holder = {};
  things.front().slot.reset();
  for (Thing& thing : things) {
    thing.at = thing.at + by;
    if (!thing.at.is_valid()) return fail("That is off the map.");
    thing.order = layout_.next_order();
    thing.beneath = {};
    if (!moved.contains(thing.group)) thing.group = {};
    if (thing.maker && !moved.contains(thing.maker)) {
      thing.maker = {};
      thing.given = {thing.own.prefab};
    }
  }
  remove(key);
  insert(things);
  return {};
}

// A part that its prefab no longer lists is taken to have moved to where that newly lists its like.
void Edit::shift_parts(const Thing& maker, const Things& fresh) {
  const auto listing = [&](const Thing& part) {
    return Thing::Listed{part.at - maker.at, layout_.head_of(part.given.prefab)};
  };
  Things dropped = copies_of(layout_.members_of(maker));
  std::erase_if(dropped, [&](const Thing& part) {
    return part.holder || part.maker != maker.key || layout_.is_ground(part) ||
           std::ranges::count(fresh.front().listed, listing(part)) > 0;
  });
  for (const Thing& made : std::span(fresh).subspan(1)) {
    if (made.holder || std::ranges::count(maker.listed, listing(made)) > 0) continue;
    const auto part = std::ranges::find(dropped, listing(made).prefab,
                                        [&](const Thing& each) { return listing(each).prefab; });
    if (part == dropped.end()) continue;
    Things whole = copies_of(layout_.members_of(*part));
    std::erase_if(whole, [&](const Thing& member) { return !member.holder || member.at != part->at; });
    whole.insert(whole.begin(), *part)->order = layout_.next_order();
    for (Thing& thing : whole) {
      thing.at = made.at;
      put(std::move(thing));
    }
    dropped.erase(part);
  }
}

Result<> Edit::follow(Key maker) {
  const Thing root = *layout_.find(maker);
  auto fresh = layout_.instantiate(root.own.prefab, root.at);
  if (!fresh) return tl::unexpected(fresh.error());
  if (root.holder && !layout_.prefabs()[root.own.prefab].parts.empty())
    return fail("A thing with parts cannot be inside another.");
  shift_parts(root, *fresh);
  const std::vector<const Thing*> old = layout_.match(root, *fresh);
  std::vector<Thing::Listed> erased = root.listed;
  const auto strike = [&](const Thing& thing) {
    const auto found =
        std::ranges::find(erased, Thing::Listed{thing.at - root.at, layout_.head_of(thing.given.prefab)});
    if (found == erased.end()) return false;
    erased.erase(found);
    return true;
  };
  std::vector<Key> dropped;
  for (const Thing* member : layout_.members_of(root)) {
    if (member->maker != maker) continue;
    strike(*member);
    if (std::ranges::count(old, member) == 0) dropped.push_back(member->key);
  }
  std::map<Key, Key> keys;
  for (std::size_t index = 0; index < old.size(); ++index) {
    const Thing& made = (*fresh)[index];
    if (old[index] != nullptr) {
      keys[made.key] = old[index]->key;
    } else if (strike(made) || (keys.contains(made.holder) && !keys.at(made.holder))) {
      keys[made.key] = {};
    }
  }
  Things added;
  for (Thing& made : *fresh) {
    rekey(made, keys);
    if (!made.key) continue;
    if (layout_.find(made.key) == nullptr) {
      added.push_back(made);
      continue;
    }
    Thing thing = *layout_.find(made.key);
    if (made.maker && !thing.maker) thing.given = thing.own;
    if (layout_.head_of(thing.given.prefab) != layout_.head_of(made.given.prefab)) {
      if (thing.own.prefab == thing.given.prefab) thing.own.prefab = made.given.prefab;
      thing.given.prefab = made.given.prefab;
    }
    if (thing.given.overrides != made.given.overrides) {
      thing.own.overrides = overrides_following(thing.own.overrides, thing.given.overrides,
                                                made.given.overrides, thing.own.prefab, layout_.prefabs());
      thing.given.overrides = made.given.overrides;
    }
    thing.listed = made.listed;
    thing.maker = made.maker;
    put(std::move(thing));
  }
  for (const Key key : dropped) {
    const auto part = copy_of(layout_.find(key));
    remove(key);
    if (part && part->beneath) std::ignore = lay(part->beneath, part->at);
  }
  insert(added);
  return {};
}

bool Edit::reverse(const Steps& steps) {
  const auto stands = [&](const Step& step) { return copy_of(layout_.find(step.thing().key)) == step.after; };
  if (!std::ranges::all_of(steps, [&](const Step& step) { return step.is_incidental || stands(step); }))
    return false;
  const bool is_exact = std::ranges::all_of(steps, stands);
  std::set<Position> tiles;
  for (const Step& step : steps) {
    if (step.is_incidental && !is_exact) continue;
    is_dressing_ = step.is_incidental;
    step.before ? put(*step.before) : erase(step.thing().key);
    tiles.insert({step.thing().at, step.before.value_or(step.thing()).at});
  }
  is_dressing_ = false;
  if (!is_exact) dress();
  return std::ranges::all_of(tiles, [&](Position at) { return is_sound(layout_, at); });
}

}  // namespace tessera::editor
