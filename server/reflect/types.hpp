// The types of one world: those that C++ describes, and those that its pack declares.
#pragma once

#include <functional>
#include <memory>

#include "server/reflect/type.hpp"

namespace tessera {

// Its objects are Values, with the fields in the order of the shape.
struct Declaration {
  Shape shape;
  Traits traits;
  std::string file;
  int line = 0;
  std::function<Result<>(const Value& command, Transaction& transaction)> run;
};

// A declared Type lives as long as its world, through any number of reloads. What it means is asked here.
// One that the pack no longer declares is retired: its values are kept, and no name finds it.
class Types {
 public:
  Types();
  ~Types();
  Types(Types&& other) noexcept;
  Types& operator=(Types&& other) noexcept;

  const Type* find(Role role, std::string_view name) const;
  // A fact or a request.
  const Type* find_event(std::string_view name) const;
  // Sorted.
  std::vector<std::string> names(Role role) const;
  // By role, then by name.
  std::vector<const Type*> all() const;
  // Ids run below this.
  std::size_t size() const;

  const Shape& shape(const Type& type) const;
  // Null for a type of C++, and for a retired one.
  const Declaration* declaration(const Type& type) const;

  // Fails if the name is taken.
  Result<const Type*> declare(Role role, const std::string& name, Declaration declaration);
  // The attribute of that name, retired or not. It is made, as retired, if there is none.
  const Type& keep_attribute(const std::string& name);
  const Type* find_kept_attribute(std::string_view name) const;

  // For the next version of the pack: the same types, all retired. It changes none of them until `settle`.
  Types successor() const;
  // Gives each type the traits that it is declared with now.
  void settle();

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace tessera
