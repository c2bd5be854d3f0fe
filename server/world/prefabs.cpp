#include "server/world/prefabs.hpp"

#include <boost/unordered/unordered_flat_map.hpp>

#include "server/base/text.hpp"

namespace tessera {

struct Prefabs::Names : boost::unordered_flat_map<std::string, PrefabId> {};

Prefabs::Prefabs() : all_(1), names_(std::make_unique<Names>()) {}
Prefabs::~Prefabs() = default;

std::optional<PrefabId> Prefabs::find(std::string_view name) const {
  const auto found = names_->find(lower_case(name));
  return found != names_->end() ? std::optional(found->second) : std::nullopt;
}

std::string Prefabs::suggest(std::string_view name) const {
  std::vector<std::string> known;
  known.reserve(all_.size());
  for (const Prefab& prefab : all_) known.push_back(prefab.name);
  return did_you_mean(name, known);
}

PrefabId Prefabs::declare(std::string_view name) {
  const PrefabId next{static_cast<std::uint32_t>(all_.size())};
  const auto [entry, is_new] = names_->try_emplace(lower_case(name), next);
  if (is_new) all_.push_back({.name = std::string(name)});
  return entry->second;
}

void Prefabs::alias(std::string_view name, PrefabId id) { names_->try_emplace(lower_case(name), id); }

void Prefabs::define(PrefabId id, Attributes attributes, std::vector<Blueprint> children) {
  Prefab& prefab = all_.at(id.index);
  prefab.flags = attributes.flags_over(0);
  prefab.attributes = std::move(attributes);
  prefab.children = std::move(children);
}

void Prefabs::amend(PrefabId id, Attribute attribute) {
  Prefab& prefab = all_.at(id.index);
  prefab.attributes.set(std::move(attribute));
  prefab.flags = prefab.attributes.flags_over(0);
}

}  // namespace tessera
