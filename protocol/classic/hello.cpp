// The first packet, both ways. Parts in parentheses depend on the version.
//
//   login  [01][system][protocol](version)[3 signatures](preview) block (graphics card)(token block)
//   game   [0A][system][protocol](version)(revision)(preview) block
//   block  RSA([00][XTEA key][credentials][filler to 128 bytes]), or before 7.70 the bare credentials
#include "protocol/classic/hello.hpp"

#include <algorithm>
#include <charconv>

#include "protocol/classic/reader.hpp"

namespace tessera::classic {
namespace {

constexpr std::uint8_t login_opcode = 0x01;
constexpr std::uint8_t game_opcode = 0x0A;
constexpr std::uint8_t status_opcode = 0xFF;
constexpr std::size_t block_size = std::tuple_size_v<RsaBlock>;

std::optional<std::uint32_t> account_number(std::string_view account) {
  std::uint32_t number = 0;
  const char* end = account.data() + account.size();
  const auto parsed = std::from_chars(account.data(), end, number);
  if (parsed.ec != std::errc{} || parsed.ptr != end) return std::nullopt;
  return number;
}

void numbered_account(Writer& out, const std::string& account) {
  out.u32(account_number(account).value_or(0));
}
void numbered_account(Reader& in, std::string& account) { account = std::to_string(in.get<std::uint32_t>()); }

// Which art the client has. We serve any.
void content_layout(auto& io, const Version& version, HelloKind kind) {
  if (kind == HelloKind::login) {
    io.filler(std::uint32_t{0}, std::uint32_t{0}, std::uint32_t{0});
  } else if (version.content_revision) {
    io.filler(std::uint16_t{0});
  }
  if (version.client_version) io.filler(std::uint8_t{0});
}

void credentials_layout(auto& io, const Version& version, HelloKind kind, Is<Credentials> auto& credentials) {
  const bool game = kind == HelloKind::game;
  if (game) io.filler(std::uint8_t{0});  // "I am a gamemaster", which nobody should believe
  if (game && version.session_key) {
    io.text(credentials.session_key);
    io.text(credentials.character);
  } else {
    version.account_names ? io.text(credentials.account) : numbered_account(io, credentials.account);
    if (game) io.text(credentials.character);
    io.text(credentials.password);
    if (game && version.authenticator) io.text(credentials.token);
  }
  if (game && version.challenge) {
    io.u32(credentials.challenge.time);
    io.u8(credentials.challenge.random);
  }
}

void read_version(Reader& in, Hello& hello) {
  const auto protocol = in.get<std::uint16_t>();
  // Protocols 971 and 973 each belong to two versions, of which only the later states its number.
  const Version* stated = find_version(in.peek<std::uint32_t>());
  const bool agrees = stated != nullptr && stated->client_version && stated->protocol == protocol;
  hello.version = agrees ? stated : &nearest_version(protocol);
  hello.number = hello.version->client_version ? in.get<std::uint32_t>() : protocol;
  hello.listed = hello.version->number == hello.number && hello.version->protocol == protocol;
}

void skip_to_last_block(Reader& in) { in.take(in.rest().size() - std::min(in.rest().size(), block_size)); }

// The block without its leading zero, which is the only sign that the key was right.
Bytes read_block(Reader& in, const RsaKey& rsa) {
  RsaBlock cipher{};
  std::ranges::copy(in.take(block_size), cipher.begin());
  if (in.error()) return {};
  const auto plain = rsa.decrypt(cipher);
  if (!plain || plain->front() != 0) {
    in.fail(DecodeError::bad_rsa_block);
    return {};
  }
  return {plain->begin() + 1, plain->end()};
}

void read_secrets(Reader& in, Hello& hello, const RsaKey& rsa) {
  const Version& version = *hello.version;
  // Later versions put more before the game's block, but it stays last.
  if (!hello.listed && hello.kind == HelloKind::game) skip_to_last_block(in);
  const Bytes block = read_block(in, rsa);
  Reader secrets{block};
  for (std::uint32_t& word : hello.key) secrets.u32(word);
  hello.framing.cipher.emplace(hello.key);
  if (!hello.listed) return;

  credentials_layout(secrets, version, hello.kind, hello.credentials);
  if (const auto error = secrets.error()) in.fail(*error);
  if (hello.kind != HelloKind::login || !version.authenticator) return;

  skip_to_last_block(in);
  const Bytes token_block = read_block(in, rsa);
  Reader token{token_block};
  token.text(hello.credentials.token);
  if (const auto error = token.error()) in.fail(*error);
}

tl::expected<void, EncodeError> write_block(Writer& out, ByteView secrets, const RsaKey& rsa) {
  if (secrets.size() >= block_size) return tl::unexpected(EncodeError::too_long);
  RsaBlock plain{};
  std::ranges::copy(secrets, plain.begin() + 1);
  const auto cipher = rsa.encrypt(plain);
  if (!cipher) return tl::unexpected(cipher.error());
  out.bytes(*cipher);
  return {};
}

tl::expected<void, EncodeError> write_secrets(Writer& out, const Version& version, const ClientHello& hello,
                                              const RsaKey& rsa) {
  Bytes block;
  Writer secrets{block};
  for (const std::uint32_t word : hello.key) secrets.u32(word);
  credentials_layout(secrets, version, hello.kind, hello.credentials);
  secrets.flush();
  const auto written = write_block(out, block, rsa);
  if (!written || hello.kind != HelloKind::login) return written;

  if (version.graphics_report) {
    out.put(std::uint8_t{1}, std::uint8_t{1});
    out.text("");  // the card
    out.text("");  // its driver
  }
  if (!version.authenticator) return {};
  block.clear();
  secrets.text(hello.credentials.token);
  if (version.session_key) secrets.u8(false);  // stay logged in
  secrets.flush();
  return write_block(out, block, rsa);
}

}  // namespace

tl::expected<Hello, DecodeError> decode_hello(ByteView frame, const RsaKey& rsa) {
  Hello hello;
  Reader in{frame};
  // Seen, not looked up: the original 8.30 has a checksum, and OTClient's has none.
  hello.framing.checksum = has_checksum(frame);
  if (hello.framing.checksum) in.filler(std::uint32_t{0});

  switch (in.get<std::uint8_t>()) {
    case login_opcode: hello.kind = HelloKind::login; break;
    case game_opcode: hello.kind = HelloKind::game; break;
    case status_opcode: hello.kind = HelloKind::status; return hello;
    default: in.fail(DecodeError::unknown_opcode);
  }
  in.u16(hello.system);
  read_version(in, hello);
  if (hello.framing.checksum && !hello.version->checksum && original_of(*hello.version).checksum)
    hello.version = &original_of(*hello.version);
  const Version& version = *hello.version;
  if (hello.listed && version.checksum && !hello.framing.checksum) in.fail(DecodeError::bad_checksum);
  content_layout(in, version, hello.kind);
  if (version.encryption) {
    read_secrets(in, hello, rsa);
  } else if (hello.listed) {
    credentials_layout(in, version, hello.kind, hello.credentials);
  }
  return in.result(std::move(hello));
}

tl::expected<Bytes, EncodeError> encode_hello(const Version& version, const ClientHello& hello,
                                              const RsaKey& rsa) {
  if (hello.kind == HelloKind::status ||
      (!version.account_names && !account_number(hello.credentials.account))) {
    return tl::unexpected(EncodeError::bad_value);
  }
  Bytes payload;
  Writer out{payload};
  out.put(hello.kind == HelloKind::login ? login_opcode : game_opcode, hello.system, version.protocol);
  if (version.client_version) out.u32(version.number);
  content_layout(out, version, hello.kind);
  if (!version.encryption) {
    credentials_layout(out, version, hello.kind, hello.credentials);
  } else if (const auto written = write_secrets(out, version, hello, rsa); !written) {
    return tl::unexpected(written.error());
  }
  out.flush();

  Bytes frame;
  if (const auto sealed = seal({.checksum = version.checksum}, payload, frame); !sealed) {
    return tl::unexpected(sealed.error());
  }
  return frame;
}

}  // namespace tessera::classic
