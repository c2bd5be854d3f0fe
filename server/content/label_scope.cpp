#include "server/content/label_scope.hpp"

#include "server/base/text.hpp"
#include "server/world/references.hpp"

namespace tessera {
namespace {

void for_each_label(const Value& stated, const std::function<void(const Value&)>& visit) {
  if (const Value* label = stated.find("label")) visit(*label);
  for (const char* key : {"contains", "parts"}) {
    const Value* list = stated.find(key);
    if (list == nullptr) continue;
    for (const Value& item : Reading::items(*list)) for_each_label(item, visit);
  }
}

}  // namespace

void LabelScope::note(const Value& stated) {
  for_each_label(stated, [&](const Value& label) { names_[label_named(label.text)] = label.text; });
}

void LabelScope::define(const Blueprint& blueprint, const Value& stated, Reading& reading) {
  for_each_listed(blueprint, [&](const Blueprint& thing) {
    if (!thing.label || defined_.insert(thing.label).second || !doubled_.insert(thing.label).second) return;
    const Value* at = &stated;
    for_each_label(stated, [&](const Value& label) {
      if (label_named(label.text) == thing.label) at = &label;
    });
    reading.error(*at, fmt::format("the label \"{}\" is on more than one thing.", name_of(thing.label)));
  });
}

bool LabelScope::has(Entity label) const { return label == self_label || defined_.contains(label); }

void LabelScope::check(const Value& use, Reading& reading) const {
  if (has(label_named(use.text))) return;
  std::vector<std::string> known{"self"};
  for (const Entity label : defined_) known.push_back(name_of(label));
  reading.error(use,
                fmt::format("nothing here has the label \"{}\".{}", use.text, did_you_mean(use.text, known)));
}

std::string LabelScope::name_of(Entity label) const {
  const auto found = names_.find(label);
  return found != names_.end() ? found->second : spell_label(label);
}

void LabelScope::clear() {
  defined_.clear();
  doubled_.clear();
}

}  // namespace tessera
