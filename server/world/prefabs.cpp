#include "server/world/prefabs.hpp"

#include <boost/unordered/unordered_flat_map.hpp>

#include "server/base/text.hpp"

namespace tessera {

struct Prefabs::Names : boost::unordered_flat_map<std::string, PrefabId> {};

Prefabs::Prefabs() : all_(1), names_(std::make_unique<Names>()) {}
Prefabs::~Prefabs() = default;
Prefabs::Prefabs(Prefabs&& other) noexcept = default;
Prefabs& Prefabs::operator=(Prefabs&& other) noexcept = default;

std::optional<PrefabId> Prefabs::find(std::string_view name) const {
  const auto found = names_->find(lower_case(name));
  return found != names_->end() ? std::optional(found->second) : std::nullopt;
}

std::string Prefabs::suggest(std::string_view name) const {
  std::vector<std::string> known;
  known.reserve(all_.size());
  for (const Prefab& prefab : all_) {
    if (!prefab.is_missing) known.push_back(prefab.name);
  }
  return did_you_mean(name, known);
}

PrefabId Prefabs::declare(std::string_view name) {
  const std::string key = lower_case(name);
  const auto [entry, is_new] = names_->try_emplace(key, PrefabId{static_cast<std::uint32_t>(all_.size())});
  if (!is_new) return entry->second;
  if (earlier_names_ && earlier_names_->contains(key)) {
    // Not if it was only another name for that prefab.
    if (const PrefabId id = earlier_names_->at(key); lower_case(all_[id.index].name) == key)
      entry->second = id;
  }
  all_.resize(std::max<std::size_t>(all_.size(), entry->second.index + 1));
  all_[entry->second.index] = {.name = std::string(name)};
  return entry->second;
}

void Prefabs::declare_missing(std::string_view name) { all_[declare(name).index].is_missing = true; }

void Prefabs::succeed(const Prefabs& earlier) {
  types_ = earlier.types_.successor();
  earlier_names_ = std::make_unique<Names>(*earlier.names_);
  for (const Prefab& prefab : std::span(earlier.all_).subspan(1))
    all_.push_back({.name = prefab.name, .is_missing = true});
}

void Prefabs::keep_earlier_names() {
  if (const auto earlier = std::move(earlier_names_)) names_->insert(earlier->begin(), earlier->end());
}

void Prefabs::define_group(PrefabId id, std::vector<Blueprint> parts, bool has_labels) {
  all_.at(id.index).parts = std::move(parts);
  all_.at(id.index).has_labels = has_labels;
}

void Prefabs::alias(std::string_view name, PrefabId id) { names_->try_emplace(lower_case(name), id); }

void Prefabs::define(PrefabId id, Attributes attributes, std::vector<Blueprint> children) {
  Prefab& prefab = all_.at(id.index);
  for (Attribute& attribute : attributes) attribute.inherit(0);
  prefab.flags = attributes.flags_over(0);
  prefab.attributes = Attributes(attributes);  // a copy has no room to spare, at any depth
  prefab.children = std::move(children);
}

void Prefabs::amend(PrefabId id, Attribute attribute) {
  Prefab& prefab = all_.at(id.index);
  attribute.inherit(0);
  prefab.attributes.set(std::move(attribute));
  prefab.flags = prefab.attributes.flags_over(0);
}

}  // namespace tessera
