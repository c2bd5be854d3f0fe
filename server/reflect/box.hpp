// A described struct of any type, held by value.
#pragma once

#include "server/reflect/type.hpp"

namespace tessera {

class Box {
 public:
  Box() = default;
  // Of that type, but with no value yet.
  explicit Box(const Type& type) : type_(&type) {}
  template <Described T>
  explicit Box(T object) : type_(&type_of<T>()), object_(std::move(object)) {}

  const Type* type() const { return type_; }
  bool has_value() const { return object_.has_value(); }

  // Null unless it holds a T.
  template <Described T>
  const T* get() const {
    return type_ == &type_of<T>() ? std::any_cast<T>(&object_) : nullptr;
  }
  // Throws unless it holds a T.
  template <Described T>
  T& as() {
    return std::any_cast<T&>(object_);
  }
  template <Described T>
  const T& as() const {
    return std::any_cast<const T&>(object_);
  }

  Value write(const Prefabs* prefabs) const {
    return has_value() ? type_->operations.write(object_, prefabs) : Value();
  }
  // Over the fields it has, or over the defaults. It must have a type.
  void read(const Value& value, Reading& reading);

 protected:
  const std::any& object() const { return object_; }
  std::any& object() { return object_; }

 private:
  const Type* type_ = nullptr;
  std::any object_;
};

class Attribute : public Box {
 public:
  Attribute() = default;
  explicit Attribute(const Type& type) : Box(type) {}
  template <IsAttribute T>
  Attribute(T attribute) : Box(std::move(attribute)) {}

  // Among an entity's overrides, the fields that are only copies of its prefab's, and follow those.
  // In a Set, the fields to leave as they are.
  FieldSet inherited() const { return inherited_; }
  void inherit(FieldSet fields) { inherited_ = fields; }
  // Without those fields.
  Value write_own(const Prefabs* prefabs) const;

  // Both take one of the same type, and need values.
  FieldSet differences(const Attribute& other) const;
  void take(const Attribute& from, FieldSet fields);

 private:
  FieldSet inherited_ = 0;
};

class Event : public Box {
 public:
  Event() = default;
  explicit Event(const Type& type) : Box(type) {}
  template <IsEvent T>
  Event(T event) : Box(std::move(event)) {}

  Entity actor() const { return has_value() ? type()->operations.actor(object()) : Entity(); }
  Entity target() const { return has_value() ? type()->operations.target(object()) : Entity(); }
};

class SystemCommand : public Box {
 public:
  explicit SystemCommand(const Type& type) : Box(type) {}
  template <HasRole<Role::command> T>
  SystemCommand(T command) : Box(std::move(command)) {}

  Result<> run(Transaction& transaction) const;
};

}  // namespace tessera
