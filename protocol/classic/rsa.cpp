// RSA on OpenSSL's big numbers. The private operation works modulo each prime, for a quarter of the cost.
#include "protocol/classic/rsa.hpp"

#include <openssl/bn.h>
#include <openssl/core_names.h>
#include <openssl/err.h>
#include <openssl/pem.h>

#include <algorithm>
#include <new>
#include <utility>

namespace tessera::classic {
namespace {

struct Free {
  void operator()(BIGNUM* number) const { BN_clear_free(number); }
  void operator()(BN_CTX* scratch) const { BN_CTX_free(scratch); }
  void operator()(BN_MONT_CTX* montgomery) const { BN_MONT_CTX_free(montgomery); }
  void operator()(BIO* source) const { BIO_free(source); }
  void operator()(EVP_PKEY* key) const { EVP_PKEY_free(key); }
  void operator()(char* text) const { OPENSSL_free(text); }
};
template <class Object>
using Owned = std::unique_ptr<Object, Free>;
using Number = Owned<BIGNUM>;

template <class Object>
Owned<Object> own(Object* made) {
  if (made == nullptr) throw std::bad_alloc{};
  return Owned<Object>{made};
}

constexpr int block_size = std::tuple_size_v<RsaBlock>;

constexpr const char* standard_p =
    "14299623962416399520070177382898895550795403345466153217470516082934737582776038882967213386204600"
    "674145392845853859217990626450972452084065728686565928113";
constexpr const char* standard_q =
    "76309791959704047218912018477920021255354012927791239372074475745966927885136471792353355293072513"
    "50570728407373705564708871762033017096809910315212884101";

Number from_block(const RsaBlock& block) { return own(BN_bin2bn(block.data(), block_size, nullptr)); }

bool to_block(const Number& number, RsaBlock& block) {
  return BN_bn2binpad(number.get(), block.data(), block_size) == block_size;
}

std::string in_decimal(const Number& number) { return own(BN_bn2dec(number.get())).get(); }

// Empty if the key has none.
std::string part_of(const EVP_PKEY* key, const char* name) {
  BIGNUM* part = nullptr;
  return EVP_PKEY_get_bn_param(key, name, &part) == 1 ? in_decimal(Number{part}) : std::string();
}

// One prime of a key, with what is worth computing only once.
struct Factor {
  Number prime;
  Number exponent = own(BN_new());  // the private exponent, modulo prime - 1
  Owned<BN_MONT_CTX> montgomery = own(BN_MONT_CTX_new());

  bool parse(const std::string& decimal) {
    constexpr std::size_t digits_max = 309;  // of a 1024-bit number
    if (decimal.size() > digits_max || decimal.find_first_not_of("0123456789") != std::string::npos)
      return false;
    BIGNUM* parsed = nullptr;
    BN_dec2bn(&parsed, decimal.c_str());
    prime.reset(parsed);
    return prime != nullptr;
  }

  bool prepare(const Number& public_exponent, BN_CTX* scratch) {
    const Number order = own(BN_dup(prime.get()));
    return BN_sub_word(order.get(), 1) == 1 &&
           BN_mod_inverse(exponent.get(), public_exponent.get(), order.get(), scratch) != nullptr &&
           BN_MONT_CTX_set(montgomery.get(), prime.get(), scratch) == 1;
  }

  bool decrypt(const Number& plain, const Number& cipher, BN_CTX* scratch) const {
    const Number reduced = own(BN_new());
    return BN_nnmod(reduced.get(), cipher.get(), prime.get(), scratch) == 1 &&
           BN_mod_exp_mont_consttime(plain.get(), reduced.get(), exponent.get(), prime.get(), scratch,
                                     montgomery.get()) == 1;
  }
};

}  // namespace

struct RsaKey::Numbers {
  Factor p;
  Factor q;
  Number modulus = own(BN_new());
  Number public_exponent = own(BN_new());
  Number q_inverse = own(BN_new());  // modulo p
};

const RsaKey& RsaKey::standard() {
  static const RsaKey key = from_primes(standard_p, standard_q).value();
  return key;
}

tl::expected<RsaKey, std::string> RsaKey::from_primes(const std::string& p, const std::string& q) {
  const auto refuse = [](const char* reason) { return tl::unexpected<std::string>(reason); };
  const auto scratch = own(BN_CTX_new());
  auto key = std::make_shared<Numbers>();
  if (!key->p.parse(p) || !key->q.parse(q)) return refuse("p and q must be decimal numbers below 2^1024");
  const BIGNUM* first = key->p.prime.get();
  const BIGNUM* second = key->q.prime.get();
  if (BN_mul(key->modulus.get(), first, second, scratch.get()) != 1 ||
      BN_num_bytes(key->modulus.get()) != block_size) {
    return refuse("p times q must have 1024 bits");
  }
  // The check starts OpenSSL's random numbers, for which most servers have no other use.
  if ((p != standard_p || q != standard_q) && (BN_check_prime(first, scratch.get(), nullptr) != 1 ||
                                               BN_check_prime(second, scratch.get(), nullptr) != 1)) {
    return refuse("p and q must be prime");
  }
  if (BN_set_word(key->public_exponent.get(), 65537) != 1 ||
      !key->p.prepare(key->public_exponent, scratch.get()) ||
      !key->q.prepare(key->public_exponent, scratch.get()) ||
      BN_mod_inverse(key->q_inverse.get(), second, first, scratch.get()) == nullptr) {
    return refuse("p and q must differ, and suit the exponent 65537");
  }
  return RsaKey{std::move(key)};
}

tl::expected<RsaKey, std::string> RsaKey::from_pem(std::string_view pem) {
  constexpr std::size_t pem_size_max = 1 << 16;
  const auto source = own(
      BIO_new_mem_buf(pem.empty() ? "" : pem.data(), static_cast<int>(std::min(pem.size(), pem_size_max))));
  const auto no_password = [](char*, int, int, void*) { return -1; };
  const Owned<EVP_PKEY> key{PEM_read_bio_PrivateKey(source.get(), nullptr, no_password, nullptr)};
  ERR_clear_error();
  if (!key) return tl::unexpected<std::string>("it is no private key in PEM, or it has a password");
  if (EVP_PKEY_is_a(key.get(), "RSA") != 1 || EVP_PKEY_get_bits(key.get()) != 8 * block_size ||
      part_of(key.get(), OSSL_PKEY_PARAM_RSA_E) != "65537") {
    return tl::unexpected<std::string>("clients need an RSA key of 1024 bits with the exponent 65537");
  }
  return from_primes(part_of(key.get(), OSSL_PKEY_PARAM_RSA_FACTOR1),
                     part_of(key.get(), OSSL_PKEY_PARAM_RSA_FACTOR2));
}

std::string RsaKey::modulus() const { return in_decimal(numbers_->modulus); }

tl::expected<RsaBlock, EncodeError> RsaKey::encrypt(const RsaBlock& plain) const {
  const Numbers& key = *numbers_;
  const auto scratch = own(BN_CTX_new());
  const Number input = from_block(plain);
  if (BN_cmp(input.get(), key.modulus.get()) >= 0) return tl::unexpected(EncodeError::too_long);
  const Number output = own(BN_new());
  RsaBlock cipher{};
  if (BN_mod_exp(output.get(), input.get(), key.public_exponent.get(), key.modulus.get(), scratch.get()) !=
          1 ||
      !to_block(output, cipher)) {
    return tl::unexpected(EncodeError::rsa_failed);
  }
  return cipher;
}

tl::expected<RsaBlock, DecodeError> RsaKey::decrypt(const RsaBlock& cipher) const {
  const Numbers& key = *numbers_;
  const auto scratch = own(BN_CTX_new());
  const Number input = from_block(cipher);
  const Number by_p = own(BN_new());
  const Number by_q = own(BN_new());
  const Number output = own(BN_new());
  RsaBlock plain{};
  // Garner's formula: plain = by_q + q * ((by_p - by_q) / q mod p).
  const bool solved =
      BN_cmp(input.get(), key.modulus.get()) < 0 && key.p.decrypt(by_p, input, scratch.get()) &&
      key.q.decrypt(by_q, input, scratch.get()) && BN_sub(by_p.get(), by_p.get(), by_q.get()) == 1 &&
      BN_mod_mul(by_p.get(), by_p.get(), key.q_inverse.get(), key.p.prime.get(), scratch.get()) == 1 &&
      BN_mul(output.get(), by_p.get(), key.q.prime.get(), scratch.get()) == 1 &&
      BN_add(output.get(), output.get(), by_q.get()) == 1 && to_block(output, plain);
  if (!solved) return tl::unexpected(DecodeError::bad_rsa_block);
  return plain;
}

}  // namespace tessera::classic
