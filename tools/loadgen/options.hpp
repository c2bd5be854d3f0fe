// The command line.
#pragma once

#include <netinet/in.h>

#include <charconv>
#include <string>
#include <type_traits>
#include <utility>
#include <vector>

#include "tools/loadgen/wire.hpp"

namespace loadgen {

template <class Number = int>
Number parse_number(const std::string& text, std::type_identity_t<Number> least,
                    std::type_identity_t<Number> most) {
  int value = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
  if (error != std::errc{} || end != text.data() + text.size() || std::cmp_less(value, least) ||
      std::cmp_greater(value, most))
    throw std::runtime_error("'" + text + "' is not a number from " + std::to_string(least) + " to " +
                             std::to_string(most));
  return static_cast<Number>(value);
}

struct Options {
  std::string host = "127.0.0.1", workload = "spread", roster, items;
  u16 port = 0;
  size_t bots = 0;  // 0: the whole roster
  size_t logins_at_once = 16;
  int warmup = 5, seconds = 30, server_pid = 0, login_pause = 0;
  u32 seed = 1;
  sockaddr_in address{};

  // Throws the usage, or what is wrong with a value.
  explicit Options(const std::vector<std::string>& args);
};

}  // namespace loadgen
