// YAML to Values. This is the only place that knows the library.
#pragma once

#include "server/base/faults.hpp"
#include "server/base/files.hpp"
#include "server/reflect/value.hpp"

namespace tessera {

// Limits on one file, aliases expanded.
inline constexpr std::size_t yaml_depth_max = 200;
inline constexpr std::size_t yaml_values_max = 2'000'000;

// Both give nothing, and report why, if it is not well-formed, repeats a key or passes a limit.
std::optional<Value> parse_yaml(std::string_view text, const std::string& file, Faults& faults);
std::optional<Value> read_yaml(const Path& path, Faults& faults);

}  // namespace tessera
