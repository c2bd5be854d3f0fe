#include "server/world/view.hpp"

namespace tessera {

const Attribute* View::find(const Type& type) const {
  if (prefab_ == nullptr) return nullptr;
  const Attribute* own = overrides_ != nullptr ? overrides_->find(type) : nullptr;
  if (own == nullptr) return prefab_->attributes.find(type);
  return own->has_value() ? own : nullptr;
}

const Attributes& View::overrides() const {
  static const Attributes none;
  return overrides_ != nullptr ? *overrides_ : none;
}

std::optional<std::size_t> Tile::index_of(Entity entity) const {
  for (std::size_t index = 0; index < size(); ++index) {
    if ((*this)[index].handle() == entity) return index;
  }
  return std::nullopt;
}

}  // namespace tessera
