// The names that a script's text mentions, so that a slip is found before its line ever runs.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace tessera::lua {

struct Mention {
  enum class Kind : std::uint8_t {
    global_read,
    global_write,
    method_call,  // x:name(...)
    field_write,  // x.name = ..., {name = ...}, function x.name() and function x:name()
  };

  Kind kind = Kind::global_read;
  std::string name;
  int line = 0;
  // Of a call: each argument's text, where that argument is nothing but a string.
  std::vector<std::optional<std::string>> arguments;
};

// In the order of the source, which must compile.
std::vector<Mention> mentions_in(std::string_view source);

}  // namespace tessera::lua
