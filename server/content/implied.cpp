#include "server/content/implied.hpp"

namespace tessera {
namespace {

// Types are named by functions, since they may not exist yet while the program starts.
std::vector<std::pair<const Type& (*)(), Implication>>& implications() {
  static std::vector<std::pair<const Type& (*)(), Implication>> all;
  return all;
}

Implication implication_of(const Type* type) {
  for (const auto& [subject, implication] : implications()) {
    if (&subject() == type) return implication;
  }
  return nullptr;
}

// Without what the entries state themselves.
Attributes implied_by_entries(const Value& entries, const Attributes& earlier, const Blueprint& thing,
                              Reading& reading) {
  const Prefabs& prefabs = *reading.prefabs();
  const View now(thing, prefabs);
  Attributes all;
  for (const Value& entry : entries.items) {
    const Type* type = prefabs.types().find(Role::attribute, entry.key);
    if (implication_of(type) == nullptr) continue;
    const Attribute *before = earlier.find(*type), *after = now.find(*type);
    const FieldSet fields = before != nullptr && after != nullptr ? ~after->inherited() : ~FieldSet{0};
    const auto implied = implied_by(before, after, fields, now, prefabs);
    if (!implied) reading.error(entry, implied.error().message);
    for (const Attribute& attribute : implied.value_or(Attributes())) {
      if (entries.find(attribute.type()->name) == nullptr) all.set(attribute);
    }
  }
  return all;
}

}  // namespace

bool register_implication(const Type& (*type)(), Implication implication) {
  implications().emplace_back(type, implication);
  return true;
}

Result<Attributes> implied_by(const Attribute* before, const Attribute* after, FieldSet fields,
                              const View& thing, const Prefabs& prefabs) {
  const Attribute* subject = after != nullptr ? after : before;
  const Implication implication = subject != nullptr ? implication_of(subject->type()) : nullptr;
  if (implication == nullptr) return Attributes();
  auto implied = implication(*subject, {thing, prefabs, *subject->type(), fields});
  if (after != nullptr) return implied;
  Attributes gone;
  for (const Attribute& old : implied.value_or(Attributes())) {
    const Attribute* own = thing.find(*old.type());
    if (own != nullptr && own->write(&prefabs) == old.write(&prefabs)) gone.set(Attribute(*old.type()));
  }
  return gone;
}

void add_implied(const Value& entries, const Attributes& earlier, Attributes& attributes, Reading& reading) {
  Blueprint whole;
  whole.overrides = attributes;
  for (const Attribute& implied : implied_by_entries(entries, earlier, whole, reading))
    implied.has_value() ? attributes.set(implied) : attributes.erase(*implied.type());
}

void add_implied(const Value& entries, Blueprint& blueprint, Reading& reading) {
  const Attributes& earlier = (*reading.prefabs())[blueprint.prefab].attributes;
  for (const Attribute& implied : implied_by_entries(entries, earlier, blueprint, reading)) {
    if (implied.has_value() || earlier.find(*implied.type()) != nullptr) blueprint.overrides.set(implied);
  }
}

void drop_ruled_out(PrefabId parent, Attributes& attributes, const Prefabs& prefabs) {
  const View model({}, parent, prefabs);
  for (const Attribute& own : prefabs[parent].attributes) {
    for (const Attribute& implied :
         implied_by(nullptr, &own, ~FieldSet{0}, model, prefabs).value_or(Attributes())) {
      if (!implied.has_value() && model.find(*implied.type()) == nullptr) attributes.erase(*implied.type());
    }
  }
}

}  // namespace tessera
