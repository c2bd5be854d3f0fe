// The .lua files among the program's sources. Each runs before any pack's, in the order of their paths, and
// its globals are everybody's. One named *.d.lua only annotates what C++ provides, and is not run.
#pragma once

#include <span>
#include <string_view>

namespace tessera::lua {

struct Library {
  std::string_view path;
  std::string_view source;

  // See adapters.hpp.
  bool is_of_adapter() const { return path.find("/adapter/") != std::string_view::npos; }
};

std::span<const Library> libraries();
bool register_library(Library library);

}  // namespace tessera::lua
