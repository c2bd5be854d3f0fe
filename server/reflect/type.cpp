#include "server/reflect/type.hpp"

#include <algorithm>
#include <map>

#include "server/base/text.hpp"

namespace tessera {
namespace {

constexpr int flags_max = std::numeric_limits<Flags>::digits;

std::vector<const Type*>& registry() {
  static std::vector<const Type*> types;
  return types;
}

int count_indexed(std::span<const Type* const> types) {
  return static_cast<int>(
      std::ranges::count_if(types, [](const Type* type) { return type->traits.indexed; }));
}

// Facts and requests share their names.
std::string_view family(Role role) {
  switch (role) {
    case Role::attribute: return "attributes";
    case Role::fact:
    case Role::request:
    case Role::command: return "events or commands";  // a script's `run` finds both by name alone
    case Role::settings: break;
  }
  return "sections of the settings";
}

const Value& fields_of(const std::any& object) { return std::any_cast<const Value&>(object); }

Entity entity_named(const std::any& event, std::string_view field) {
  const Value* found = fields_of(event).find(field);
  return found != nullptr ? found->entity : Entity();
}

constexpr Type::Operations declared_operations{
    .write = [](const std::any& object, const Prefabs*) { return fields_of(object); },
    .actor = [](const std::any& event) { return entity_named(event, "actor"); },
    .target =
        [](const std::any& event) {
          const Entity target = entity_named(event, "target");
          return target ? target : entity_named(event, "actor");
        },
    .differences =
        [](const std::any& a, const std::any& b) {
          FieldSet found = 0;
          for (std::size_t index = 0; const Value& field : fields_of(a).items) {
            const Value* other = fields_of(b).find(field.key);
            if (other == nullptr || *other != field) found |= field_bit(index);
            ++index;
          }
          return found;
        },
    .take =
        [](const std::any& from, std::any& into, FieldSet fields) {
          for (std::size_t index = 0; Value & field : std::any_cast<Value&>(into).items) {
            const Value* other =
                (fields & field_bit(index++)) != 0 ? fields_of(from).find(field.key) : nullptr;
            if (other != nullptr) field = *other;
          }
        }};

}  // namespace

Type::Type(std::string name, Role role, Traits traits, std::size_t id)
    : name(std::move(name)),
      file(""),
      role(role),
      traits(traits),
      operations(declared_operations),
      id(id),
      is_declared(true) {}

Type::~Type() = default;

Type::Type(std::string_view cpp_name, const char* file, Role role, Traits traits, Operations operations)
    : name(snake_case(cpp_name)), file(file), role(role), traits(traits), operations(operations) {
  constexpr std::string_view suffix = "_settings";
  if (role == Role::settings && name.ends_with(suffix)) name.resize(name.size() - suffix.size());
  if (const int bit = count_indexed(registry()); traits.indexed && bit < flags_max) flag = Flags{1} << bit;
  operations.describe(shape, 0);
  id = registry().size();
  registry().push_back(this);
}

std::span<const Type* const> all_types() { return registry(); }

const Type* find_type(Role role, std::string_view name) {
  for (const Type* type : registry()) {
    if (type->role == role && type->name == name) return type;
  }
  return nullptr;
}

std::vector<std::string> type_names(Role role) {
  std::vector<std::string> names;
  for (const Type* type : registry()) {
    if (type->role == role) names.push_back(type->name);
  }
  std::ranges::sort(names);
  return names;
}

Result<> check_types(std::span<const Type* const> types) {
  std::map<std::pair<std::string_view, std::string_view>, const Type*> seen;
  for (const Type* type : types) {
    const auto [first, is_new] = seen.try_emplace({family(type->role), type->name}, type);
    if (!is_new) {
      return fail("two {} are named \"{}\": in {} and in {}", family(type->role), type->name,
                  first->second->file, type->file);
    }
  }
  if (const int indexed = count_indexed(types); indexed > flags_max) {
    return fail("{} attributes are indexed; at most {} can be", indexed, flags_max);
  }
  return {};
}

}  // namespace tessera
