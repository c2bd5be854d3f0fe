#include "server/reflect/types.hpp"

#include <map>

namespace tessera {
namespace {

using Name = std::pair<Role, std::string_view>;

const Type* find_described(Role role, std::string_view name) {
  static const auto index = [] {
    std::map<Name, const Type*> all;
    for (const Type* type : all_types()) all.emplace(Name{type->role, type->name}, type);
    return all;
  }();
  const auto found = index.find({role, name});
  return found != index.end() ? found->second : nullptr;
}

}  // namespace

struct Types::State {
  struct Entry {
    std::shared_ptr<Type> type;
    std::optional<Declaration> declaration;
  };

  std::vector<Entry> entries;  // in the order of their ids
  std::map<Name, std::size_t> by_name;

  const Entry* find(Role role, std::string_view name) const {
    const auto found = by_name.find({role, name});
    return found != by_name.end() ? &entries[found->second] : nullptr;
  }

  Entry& obtain(Role role, const std::string& name, Traits traits) {
    if (const auto found = by_name.find({role, name}); found != by_name.end()) return entries[found->second];
    entries.push_back({std::make_shared<Type>(name, role, traits, all_types().size() + entries.size())});
    by_name.emplace(Name{role, entries.back().type->name}, entries.size() - 1);
    return entries.back();
  }
};

Types::Types() : state_(std::make_unique<State>()) {}
Types::~Types() = default;
Types::Types(Types&& other) noexcept = default;
Types& Types::operator=(Types&& other) noexcept = default;

const Type* Types::find(Role role, std::string_view name) const {
  const State::Entry* entry = state_->find(role, name);
  return entry != nullptr && entry->declaration ? entry->type.get() : find_described(role, name);
}

const Type* Types::find_event(std::string_view name) const {
  const Type* fact = find(Role::fact, name);
  return fact != nullptr ? fact : find(Role::request, name);
}

std::vector<const Type*> Types::all() const {
  std::vector<const Type*> types(all_types().begin(), all_types().end());
  for (const State::Entry& entry : state_->entries) {
    if (entry.declaration) types.push_back(entry.type.get());
  }
  std::ranges::sort(types, {}, [](const Type* type) { return Name{type->role, type->name}; });
  return types;
}

std::vector<std::string> Types::names(Role role) const {
  std::vector<std::string> found;
  for (const Type* type : all()) {
    if (type->role == role) found.push_back(type->name);
  }
  return found;
}

std::size_t Types::size() const { return all_types().size() + state_->entries.size(); }

const Declaration* Types::declaration(const Type& type) const {
  if (!type.is_declared || type.id >= size()) return nullptr;
  const auto& declaration = state_->entries[type.id - all_types().size()].declaration;
  return declaration ? &*declaration : nullptr;
}

const Shape& Types::shape(const Type& type) const {
  const Declaration* declared = declaration(type);
  return declared != nullptr ? declared->shape : type.shape;
}

Result<const Type*> Types::declare(Role role, const std::string& name, Declaration declaration) {
  const Type* twin = role == Role::attribute ? find(role, name) : find_event(name);
  if (twin == nullptr && role != Role::attribute) twin = find(Role::command, name);
  if (twin != nullptr) {
    const char* kind = role == Role::attribute       ? "an attribute"
                       : twin->role == Role::command ? "a command"
                                                     : "an event";
    if (const Declaration* first = this->declaration(*twin))
      return fail("\"{}\" is {} already, from {}:{}.", name, kind, first->file, first->line);
    return fail("\"{}\" is {} of the server's own. Use it as it is, or choose another name.", name, kind);
  }
  State::Entry& entry = state_->obtain(role, name, declaration.traits);
  entry.declaration = std::move(declaration);
  return entry.type.get();
}

const Type& Types::keep_attribute(const std::string& name) {
  const Type* described = find_described(Role::attribute, name);
  return described != nullptr ? *described : *state_->obtain(Role::attribute, name, {}).type;
}

const Type* Types::find_kept_attribute(std::string_view name) const {
  const State::Entry* entry = state_->find(Role::attribute, name);
  return entry != nullptr ? entry->type.get() : find_described(Role::attribute, name);
}

Types Types::successor() const {
  Types next;
  next.state_->by_name = state_->by_name;
  for (const State::Entry& entry : state_->entries) next.state_->entries.push_back({entry.type});
  return next;
}

void Types::settle() {
  for (const State::Entry& entry : state_->entries) {
    if (entry.declaration) entry.type->traits = entry.declaration->traits;
  }
}

}  // namespace tessera
