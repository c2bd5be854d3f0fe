// The first packet of a connection, to the login server or to the game server.
#pragma once

#include <cstdint>
#include <string>
#include <tl/expected.hpp>

#include "protocol/classic/frame.hpp"
#include "protocol/classic/rsa.hpp"
#include "protocol/classic/version.hpp"

namespace tessera::classic {

enum class HelloKind : std::uint8_t {
  login,   // asks for the character list
  game,    // enters the game
  status,  // a server list's poll, which has no version and nothing else of a Hello
};

// What a packet does not carry stays empty.
struct Credentials {
  std::string account;  // in decimal where accounts are numbers
  std::string password;
  std::string token;  // of an authenticator
  // Game only. Where the version has a session key, it stands for the three above.
  std::string session_key;
  std::string character;
  Challenge challenge;
  bool operator==(const Credentials&) const = default;
};

struct Hello {
  HelloKind kind = HelloKind::login;
  std::uint16_t system = 0;
  std::uint32_t number = 0;  // the client's version, as it states it
  // If not listed, `version` is the nearest row, only good for a refusal, and there are no credentials.
  bool listed = false;
  const Version* version = &versions().front();  // never null
  XteaKey key{};
  Framing framing;  // of all later frames, a refusal included
  Credentials credentials;
};

// Only OTClient understands extended opcodes.
constexpr bool is_otclient(std::uint16_t system) { return system >= 10 && system <= 12; }

// Takes a frame as FrameSplitter gives it, of any version. Costs up to two private RSA operations.
tl::expected<Hello, DecodeError> decode_hello(ByteView frame, const RsaKey& rsa);

struct ClientHello {
  HelloKind kind = HelloKind::login;  // login or game
  std::uint16_t system = 2;           // Windows
  XteaKey key{};
  Credentials credentials;
};

// A whole frame with its length. Later frames use framing_of(version, hello.key).
tl::expected<Bytes, EncodeError> encode_hello(const Version& version, const ClientHello& hello,
                                              const RsaKey& rsa);

}  // namespace tessera::classic
