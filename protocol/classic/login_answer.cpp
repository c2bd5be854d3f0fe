// The login server's answer, both ways: a refusal, or (message of the day)(session key)[character list].
#include "protocol/classic/login_answer.hpp"

#include <algorithm>
#include <charconv>

#include "protocol/classic/reader.hpp"

namespace tessera::classic {
namespace {

constexpr std::uint8_t old_refusal_opcode = 0x0A;
constexpr std::uint8_t refusal_opcode = 0x0B;
constexpr std::uint8_t motd_opcode = 0x14;
constexpr std::uint8_t session_key_opcode = 0x28;
constexpr std::uint8_t list_opcode = 0x64;
constexpr std::size_t entries_max = 255;

void world_layout(auto& io, const Version& version, Is<ListedWorld> auto& world) {
  io.text(world.name);
  if (version.world_list) {
    io.text(world.host);
  } else {
    for (auto& part : world.ipv4) io.u8(part);
  }
  io.u16(world.port);
  if (version.client_version) io.filler(std::uint8_t{0});  // not a preview world
}

void premium_layout(auto& io, const Version& version, Is<CharacterList> auto& list) {
  if (!version.account_status) return io.u16(list.premium_days);
  io.filler(std::uint8_t{0});  // neither frozen nor suspended
  io.u8(list.premium);
  io.u32(list.premium_end);
}

void read_motd(Reader& in, CharacterList& list) {
  std::string text;
  in.text(text);
  const std::size_t end = text.find('\n');
  if (end == std::string::npos ||
      std::from_chars(text.data(), &text[end], list.motd_number).ec != std::errc{}) {
    return in.fail(DecodeError::bad_value);
  }
  list.motd = text.substr(end + 1);
}

void read_list(Reader& in, const Version& version, CharacterList& list) {
  Bytes world_ids;
  if (version.world_list) list.worlds.resize(in.get<std::uint8_t>());
  for (ListedWorld& world : list.worlds) {
    world_ids.push_back(in.get<std::uint8_t>());
    world_layout(in, version, world);
  }
  list.characters.resize(in.get<std::uint8_t>());
  for (ListedCharacter& character : list.characters) {
    if (version.world_list) {
      const auto id = std::ranges::find(world_ids, in.get<std::uint8_t>());
      if (id == world_ids.end()) in.fail(DecodeError::bad_value);
      character.world = saturate<std::uint8_t>(id - world_ids.begin());
      in.text(character.name);
    } else {
      in.text(character.name);
      ListedWorld world;
      world_layout(in, version, world);
      const auto same = std::ranges::find(list.worlds, world);
      character.world = saturate<std::uint8_t>(same - list.worlds.begin());
      if (same == list.worlds.end()) list.worlds.push_back(std::move(world));
    }
  }
  premium_layout(in, version, list);
}

}  // namespace

void encode(Writer& out, const Version& version, const LoginRefusal& refusal) {
  out.u8(version.new_login_refusal ? refusal_opcode : old_refusal_opcode);
  out.text(refusal.reason);
  out.flush();
}

void encode(Writer& out, const Version& version, const CharacterList& list) {
  if (!list.motd.empty()) {
    out.u8(motd_opcode);
    out.text(std::to_string(list.motd_number) + '\n' + list.motd);
  }
  if (version.session_key) {
    out.u8(session_key_opcode);
    out.text(list.session_key);
  }

  out.u8(list_opcode);
  const std::size_t world_count = std::min(list.worlds.size(), entries_max);
  if (version.world_list) {
    out.u8(world_count);
    for (std::size_t id = 0; id < world_count; ++id) {
      out.u8(id);
      world_layout(out, version, list.worlds[id]);
    }
  }
  std::vector<const ListedCharacter*> shown;
  for (const ListedCharacter& character : list.characters) {
    if (character.world < world_count && shown.size() < entries_max) shown.push_back(&character);
  }
  out.u8(shown.size());
  for (const ListedCharacter* character : shown) {
    if (version.world_list) out.u8(character->world);
    out.text(character->name);
    if (!version.world_list) world_layout(out, version, list.worlds[character->world]);
  }
  premium_layout(out, version, list);
  out.flush();
}

tl::expected<LoginAnswer, DecodeError> decode_login_answer(ByteView payload, const Version& version) {
  Reader in{payload};
  CharacterList list;
  while (!in.done()) {
    switch (in.get<std::uint8_t>()) {
      case old_refusal_opcode:
      case refusal_opcode: {
        LoginRefusal refusal;
        in.text(refusal.reason);
        return in.result<LoginAnswer>(std::move(refusal));
      }
      case motd_opcode: read_motd(in, list); break;
      case session_key_opcode: in.text(list.session_key); break;
      case list_opcode:
        read_list(in, version, list);
        if (!in.done()) in.fail(DecodeError::bad_length);
        return in.result<LoginAnswer>(std::move(list));
      default: in.fail(DecodeError::unknown_opcode);
    }
  }
  return tl::unexpected(in.error().value_or(DecodeError::truncated));
}

}  // namespace tessera::classic
