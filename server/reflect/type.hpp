// Describing a struct, once, makes it an attribute, event, command or section of the settings.
#pragma once

#include <any>
#include <boost/preprocessor/comparison/equal.hpp>
#include <boost/preprocessor/control/iif.hpp>
#include <boost/preprocessor/tuple/eat.hpp>
#include <span>
#include <string>

#include "server/base/result.hpp"
#include "server/reflect/codec.hpp"

namespace tessera {

class Transaction;

enum class Role : std::uint8_t { attribute, fact, request, command, settings };

// A struct states these as a member: `static constexpr Traits traits{.indexed = true};`
struct Traits {
  // Otherwise an attribute, or a timer for an event, is gone after a restart.
  bool saved = true;

  // Of attributes.
  bool indexed = false;     // each tile knows at once whether anything on it has one; at most 32 types
  bool findable = false;    // World::find and World::all know who has one
  bool coalesced = false;   // it changes often: the journal has its last value in each group, and no cause
  bool identifies = false;  // the store takes two prefabs with an equal one for one that was renamed

  // Of facts.
  // When sent, it is journalled, and its `source` and `target` share a history. An attribute that is
  // audited is journalled beside each move.
  bool audited = false;
  bool fleeting = false;  // as an input to a paused world, it is shown to observers and dropped

  // Scripts can read it or hear of it, but not make one: a forgery would mislead the server.
  bool sealed = false;
};

// One bit for each indexed attribute.
using Flags = std::uint32_t;

// What the engine knows of a described struct, which lives as long as the program, or of a declared one.
struct Type {
  struct Operations {
    Value (*write)(const std::any& object, const Prefabs* prefabs);
    void (*read)(const Value& value, std::any& object, Reading& reading);  // makes one if it is empty
    Entity (*actor)(const std::any& event);
    Entity (*target)(const std::any& event);
    Result<> (*run)(const std::any& command, Transaction& transaction);
    void (*describe)(Shape& shape, int depth);
    // Of an attribute with several fields.
    FieldSet (*differences)(const std::any& a, const std::any& b);
    void (*take)(const std::any& from, std::any& into, FieldSet fields);
  };

  Type(std::string_view cpp_name, const char* file, Role role, Traits traits, Operations operations);
  // One that a pack declares: see Types.
  Type(std::string name, Role role, Traits traits, std::size_t id);
  ~Type();
  Type(const Type&) = delete;
  Type& operator=(const Type&) = delete;

  std::string name;  // in snake case, as files spell it; a section of the settings drops "_settings"
  const char* file;  // where it is described
  Role role;
  Traits traits;
  Operations operations;
  std::size_t id = 0;  // dense, but in link order: for indexing only
  Flags flag = 0;
  bool is_declared = false;
  Shape shape;  // unless it is declared
};

// These three know only what C++ describes. `Prefabs::types` has a pack's own as well.
std::span<const Type* const> all_types();
const Type* find_type(Role role, std::string_view name);
std::vector<std::string> type_names(Role role);

// Fails if two of these share a name, or there are more indexed attributes than flags.
Result<> check_types(std::span<const Type* const> types);

template <class T>
concept Described = requires(const T* object) { tessera_type(object); };

template <Described T>
const Type& type_of() {
  return tessera_type(static_cast<const T*>(nullptr));
}

template <class T, Role role>
concept HasRole = Described<T> && (decltype(tessera_role(static_cast<const T*>(nullptr)))::value == role);

template <class T>
concept IsAttribute = HasRole<T, Role::attribute>;
template <class T>
concept IsFact = HasRole<T, Role::fact>;
template <class T>
concept IsRequest = HasRole<T, Role::request>;
template <class T>
concept IsEvent = IsFact<T> || IsRequest<T>;

template <class T>
constexpr Traits traits_of() {
  if constexpr (requires { Traits(T::traits); }) return T::traits;
  return {};
}

template <class T>
Entity actor_of([[maybe_unused]] const T& event) {
  if constexpr (requires { Entity(event.actor); }) return event.actor;
  return {};
}

// What effects are narrowed by: an event's `target`, or its `actor` if it has none.
template <class T>
Entity target_of(const T& event) {
  if constexpr (requires { Entity(event.target); }) return event.target;
  return actor_of(event);
}

template <class T, Role role>
constexpr Type::Operations operations_of() {
  Type::Operations operations{};
  operations.write = [](const std::any& object, const Prefabs* prefabs) {
    return write_value(std::any_cast<const T&>(object), prefabs);
  };
  operations.read = [](const Value& value, std::any& object, Reading& reading) {
    read_value(value, object.has_value() ? std::any_cast<T&>(object) : object.emplace<T>(), reading);
  };
  operations.describe = codec::describe<T>;
  if constexpr (role == Role::attribute && codec::field_count<T> > 1) {
    operations.differences = [](const std::any& a, const std::any& b) {
      const T &one = std::any_cast<const T&>(a), &other = std::any_cast<const T&>(b);
      FieldSet found = 0;
      codec::for_each(codec::Fields<T>{}, [&, index = std::size_t{0}](const char*, auto field) mutable {
        if (!codec::is_same(one.*field, other.*field)) found |= field_bit(index);
        ++index;
      });
      return found;
    };
    operations.take = [](const std::any& from, std::any& into, FieldSet fields) {
      const T& source = std::any_cast<const T&>(from);
      T& target = std::any_cast<T&>(into);
      codec::for_each(codec::Fields<T>{}, [&, index = std::size_t{0}](const char*, auto field) mutable {
        if ((fields & field_bit(index++)) != 0) target.*field = source.*field;
      });
    };
  } else if constexpr (role == Role::fact || role == Role::request) {
    operations.actor = [](const std::any& event) { return actor_of(std::any_cast<const T&>(event)); };
    operations.target = [](const std::any& event) { return target_of(std::any_cast<const T&>(event)); };
  } else if constexpr (role == Role::command) {
    operations.run = [](const std::any& command, Transaction& transaction) -> Result<> {
      return std::any_cast<const T&>(command).run(transaction);
    };
  }
  return operations;
}

}  // namespace tessera

// What reads and writes a struct takes long to compile, so that is done once: in the .cpp file that describes
// it, or for a header in a file that the build makes, which sets this to 1. See tessera_sources in cmake/.
#ifndef TESSERA_DEFINING_LEVEL
#define TESSERA_DEFINING_LEVEL 0
#endif

#define TESSERA_DEFINE_TYPE(ROLE, T)                                                                     \
  const ::tessera::Type tessera_type_##T(#T, __FILE__, ::tessera::Role::ROLE, ::tessera::traits_of<T>(), \
                                         ::tessera::operations_of<T, ::tessera::Role::ROLE>());

#define TESSERA_DESCRIBE(ROLE, T, ...)                                                                       \
  TESSERA_STRUCT(T, __VA_ARGS__)                                                                             \
  extern const ::tessera::Type tessera_type_##T;                                                             \
  BOOST_PP_IIF(BOOST_PP_EQUAL(__INCLUDE_LEVEL__, TESSERA_DEFINING_LEVEL), TESSERA_DEFINE_TYPE, BOOST_PP_EAT) \
  (ROLE, T) [[maybe_unused]] inline const ::tessera::Type& tessera_type(const T*) {                          \
    return tessera_type_##T;                                                                                 \
  }                                                                                                          \
  [[maybe_unused]] inline std::integral_constant<::tessera::Role, ::tessera::Role::ROLE> tessera_role(       \
      const T*) {                                                                                            \
    return {};                                                                                               \
  }

// Each goes after the struct, in its namespace, and lists its fields.

// Data on an entity. An empty one is a flag.
#define TESSERA_ATTRIBUTE(T, ...) TESSERA_DESCRIBE(attribute, T, __VA_ARGS__)
// A fact: it has happened, and all its effects hear of it.
#define TESSERA_EVENT(T, ...) TESSERA_DESCRIBE(fact, T, __VA_ARGS__)
// An event that asks: it can be amended or refused, and one effect acts on it.
#define TESSERA_REQUEST(T, ...) TESSERA_DESCRIBE(request, T, __VA_ARGS__)
// A command made of others. It has `Result<> run(Transaction&) const`.
#define TESSERA_COMMAND(T, ...) TESSERA_DESCRIBE(command, T, __VA_ARGS__)
// A section of the settings: `SpeechSettings` is `speech:`.
#define TESSERA_SETTINGS(T, ...) TESSERA_DESCRIBE(settings, T, __VA_ARGS__)
