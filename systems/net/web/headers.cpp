#include "systems/net/web/headers.hpp"

#include <algorithm>
#include <charconv>

#include "server/base/text.hpp"

namespace tessera::net {
namespace {

std::optional<char> hex_byte(std::string_view digits) {
  unsigned char value = 0;
  const auto read = std::from_chars(digits.begin(), digits.end(), value, 16);
  if (digits.size() != 2 || read.ptr != digits.end()) return std::nullopt;
  return static_cast<char>(value);
}

bool is_zero_weight(std::string_view parameter) {
  return parameter.starts_with("q=") && parameter.find_first_not_of("0.", 2) == std::string_view::npos;
}

std::string_view without_weakness(std::string_view etag) {
  return etag.starts_with("W/") ? etag.substr(2) : etag;
}

}  // namespace

std::string percent_decoded(std::string_view path) {
  std::string decoded;
  while (!path.empty()) {
    const auto byte = path.front() == '%' ? hex_byte(path.substr(1, 2)) : std::nullopt;
    decoded += byte.value_or(path.front());
    path.remove_prefix(byte ? 3 : 1);
  }
  return decoded;
}

bool allows_gzip(std::string_view accept_encoding) {
  const std::string codings = lower_case(accept_encoding);
  bool allows_any = false;
  for (const std::string_view coding : split(codings, ',')) {
    const std::size_t end = coding.find(';');
    const std::string_view name = trim(coding.substr(0, end));
    const bool is_allowed = end == std::string_view::npos || !is_zero_weight(trim(coding.substr(end + 1)));
    if (name == "gzip") return is_allowed;
    if (name == "*") allows_any = is_allowed;
  }
  return allows_any;
}

bool lists_etag(std::string_view if_none_match, std::string_view etag) {
  return std::ranges::any_of(split(if_none_match, ','), [&](std::string_view listed) {
    return trim(listed) == "*" || without_weakness(trim(listed)) == without_weakness(etag);
  });
}

}  // namespace tessera::net
