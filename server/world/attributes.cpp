#include "server/world/attributes.hpp"

namespace tessera {

void Attributes::set(Attribute attribute) {
  const auto old = std::ranges::find(all_, attribute.type(), &Attribute::type);
  if (old == all_.end()) {
    all_.push_back(std::move(attribute));
  } else {
    *old = std::move(attribute);
  }
}

void Attributes::erase(const Type& type) {
  std::erase_if(all_, [&](const Attribute& attribute) { return attribute.type() == &type; });
}

Flags Attributes::flags_over(Flags base) const {
  for (const Attribute& attribute : all_) {
    base = attribute.has_value() ? base | attribute.type()->flag : base & ~attribute.type()->flag;
  }
  return base;
}

}  // namespace tessera
