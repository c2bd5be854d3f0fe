// Argon2id hashes of passwords, in the usual text form, which carries its own salt and cost.
#pragma once

#include "server/content/settings.hpp"

namespace tessera {

struct HashCost {
  int memory_kib = 0;
  int passes = 0;

  bool operator==(const HashCost&) const = default;
};

HashCost hash_cost(const Settings& settings);

Result<std::string> hash_password(std::string_view password, HashCost cost);
bool password_matches(std::string_view password, const std::string& hash);
// A hash of the password that has this SHA-1, given in lower-case hexadecimal.
Result<std::string> wrap_sha1(std::string_view sha1, HashCost cost);

// If `hash` wraps a SHA-1, or is below `wanted` in memory or in passes, a cost that is below neither of the
// two.
std::optional<HashCost> stronger_cost(std::string_view hash, HashCost wanted);

// Letters and digits that nobody can guess.
std::string random_text(std::size_t length);
// In hexadecimal. It is quick, so it hides only a text that nobody can guess.
std::string digest_of(std::string_view secret);

}  // namespace tessera
