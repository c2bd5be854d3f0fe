// Hashes passwords, with libsodium.
#include "systems/accounts/passwords.hpp"

#include <openssl/evp.h>
#include <sodium.h>

#include <boost/locale/encoding_utf.hpp>
#include <stdexcept>

#include "server/base/text.hpp"
#include "systems/accounts/accounts_settings.hpp"

namespace tessera {
namespace {

void start_sodium() {
  static const bool started = sodium_init() >= 0;
  if (!started) throw std::runtime_error("libsodium cannot start");
}

// A hash reads $argon2id$v=19$m=19456,t=2,p=1$SALT$HASH.
int number_after(std::string_view hash, std::string_view label) {
  const auto at = hash.find(label);
  if (at == std::string_view::npos) return 0;
  hash.remove_prefix(at + label.size());
  const auto number = parse_integer(hash.substr(0, hash.find(','))).value_or(0);
  return static_cast<int>(std::clamp<std::int64_t>(number, 0, INT_MAX));
}

// Before a hash that is of the password's SHA-1.
constexpr std::string_view sha1_mark = "$sha1";

bool is_hash_of(std::string_view text, const std::string& hash) {
  start_sodium();
  return crypto_pwhash_str_verify(hash.c_str(), text.data(), text.size()) == 0;
}

bool is_hash_of_sha1(std::string_view password, const std::string& hash) {
  std::array<unsigned char, EVP_MAX_MD_SIZE> digest{};
  unsigned size = 0;
  if (EVP_Digest(password.data(), password.size(), digest.data(), &size, EVP_sha1(), nullptr) != 1)
    return false;
  std::array<char, 2 * EVP_MAX_MD_SIZE + 1> hex{};
  return is_hash_of(sodium_bin2hex(hex.data(), hex.size(), digest.data(), size), hash);
}

// A classic client sends Latin-1, and a web site may have hashed UTF-8.
bool matches_wrapped(std::string_view password, const std::string& hash) {
  std::string latin1;
  for (const char32_t letter : boost::locale::conv::utf_to_utf<char32_t>(std::string(password))) {
    if (letter > 0xFF) return is_hash_of_sha1(password, hash);
    latin1 += static_cast<char>(letter);
  }
  return is_hash_of_sha1(latin1, hash) || (latin1 != password && is_hash_of_sha1(password, hash));
}

}  // namespace

HashCost hash_cost(const Settings& settings) {
  const auto& accounts = settings.get<AccountsSettings>();
  return {accounts.hash_memory_kib, accounts.hash_passes};
}

Result<std::string> hash_password(std::string_view password, HashCost cost) {
  start_sodium();
  std::array<char, crypto_pwhash_STRBYTES> hash{};
  if (crypto_pwhash_str_alg(hash.data(), password.data(), password.size(), cost.passes,
                            std::size_t{1024} * cost.memory_kib, crypto_pwhash_ALG_ARGON2ID13) != 0) {
    return fail("there is not enough memory to hash a password with accounts.hash_memory_kib at {}",
                cost.memory_kib);
  }
  return hash.data();
}

bool password_matches(std::string_view password, const std::string& hash) {
  if (hash.starts_with(sha1_mark)) return matches_wrapped(password, hash.substr(sha1_mark.size()));
  return is_hash_of(password, hash);
}

Result<std::string> wrap_sha1(std::string_view sha1, HashCost cost) {
  return hash_password(sha1, cost).map([](const std::string& hash) { return std::string(sha1_mark) + hash; });
}

std::optional<HashCost> stronger_cost(std::string_view hash, HashCost wanted) {
  const HashCost has{number_after(hash, "$m="), number_after(hash, ",t=")};
  const HashCost both{std::max(has.memory_kib, wanted.memory_kib), std::max(has.passes, wanted.passes)};
  return both != has || hash.starts_with(sha1_mark) ? std::optional(both) : std::nullopt;
}

std::string random_text(std::size_t length) {
  constexpr std::string_view alphabet = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
  start_sodium();
  std::string text(length, ' ');
  for (char& letter : text) letter = alphabet[randombytes_uniform(alphabet.size())];
  return text;
}

std::string digest_of(std::string_view secret) {
  start_sodium();
  const std::vector<unsigned char> bytes(secret.begin(), secret.end());
  std::array<unsigned char, crypto_generichash_BYTES> hash{};
  crypto_generichash(hash.data(), hash.size(), bytes.data(), bytes.size(), nullptr, 0);
  std::array<char, 2 * crypto_generichash_BYTES + 1> hex{};
  return sodium_bin2hex(hex.data(), hex.size(), hash.data(), hash.size());
}

}  // namespace tessera
