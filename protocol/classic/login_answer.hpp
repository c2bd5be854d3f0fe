// What the login server answers. A client hangs up after one frame, so an answer must be one.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <tl/expected.hpp>
#include <variant>
#include <vector>

#include "protocol/classic/version.hpp"
#include "protocol/classic/writer.hpp"

namespace tessera::classic {

struct LoginRefusal {
  std::string reason;
  bool operator==(const LoginRefusal&) const = default;
};

struct ListedWorld {
  std::string name;
  std::string host;                    // for versions with a world list
  std::array<std::uint8_t, 4> ipv4{};  // for the others: {127, 0, 0, 1}
  std::uint16_t port = 0;
  bool operator==(const ListedWorld&) const = default;
};

struct ListedCharacter {
  std::string name;
  std::uint8_t world = 0;  // an index into `worlds`; a character without a world is left out
  bool operator==(const ListedCharacter&) const = default;
};

// Each list is cut to 255 entries.
struct CharacterList {
  std::uint32_t motd_number = 0;  // a client shows the message again when this changes
  std::string motd;               // not sent if empty
  std::string session_key;        // the client hands it to the game server
  std::vector<ListedWorld> worlds;
  std::vector<ListedCharacter> characters;
  // Versions with an account status get the flag and the end; the others get the days.
  bool premium = false;
  std::uint32_t premium_end = 0;  // Unix time; 0 for never
  std::uint16_t premium_days = 0;
  bool operator==(const CharacterList&) const = default;
};

using LoginAnswer = std::variant<LoginRefusal, CharacterList>;

void encode(Writer& out, const Version& version, const LoginRefusal& refusal);
void encode(Writer& out, const Version& version, const CharacterList& list);

tl::expected<LoginAnswer, DecodeError> decode_login_answer(ByteView payload, const Version& version);

}  // namespace tessera::classic
