// How anything that can fail says so.
#pragma once

#include <fmt/core.h>

#include <string>
#include <tl/expected.hpp>

namespace tessera {

// A sentence for whoever asked: a player when a command is refused, an operator when a file is wrong.
struct Error {
  std::string message;
};

template <class T = void>
using Result = tl::expected<T, Error>;

template <class... Args>
[[nodiscard]] tl::unexpected<Error> fail(fmt::format_string<Args...> format, Args&&... args) {
  return tl::unexpected(Error{fmt::vformat(format, fmt::make_format_args(args...))});
}

}  // namespace tessera
