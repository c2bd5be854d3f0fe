// Fuzzes every decoder of the classic and status protocols. An input is [target][version][bytes].
//
// Random bytes never get past a checksum or RSA, so some targets wrap them soundly first.
#include <algorithm>
#include <cstdlib>

#include "protocol/classic/client_messages.hpp"
#include "protocol/classic/hello.hpp"
#include "protocol/classic/login_answer.hpp"
#include "protocol/classic/server_decoder.hpp"
#include "protocol/status/status.hpp"

namespace {

using namespace tessera::classic;

constexpr XteaKey key{1, 2, 3, 4};

void require(bool holds) {
  if (!holds) std::abort();
}

// The frame, without its length.
Bytes sealed(const Framing& framing, ByteView payload) {
  Bytes out;
  if (!seal(framing, payload, out)) return {};
  return {out.begin() + 2, out.end()};
}

// Whatever decodes must come back the same from its own encoding.
void client_messages(const Version& version, ByteView payload) {
  while (!payload.empty()) {
    const std::size_t before = payload.size();
    const auto message = decode_client_message(payload, version);
    require(payload.size() < before);
    if (!message || std::holds_alternative<client::Unhandled>(*message)) return require(payload.empty());
    Bytes bytes;
    Writer out{bytes};
    encode(out, version, *message);
    ByteView again{bytes};
    require(decode_client_message(again, version) == *message && again.empty());
  }
}

void stream(const Version& version, ByteView bytes) {
  constexpr std::size_t frame_size_max = 1024;
  FrameSplitter splitter{frame_size_max};
  const Framing framing = framing_of(version, key);
  for (std::size_t chunk = 1; !bytes.empty(); chunk = std::min(2 * chunk, bytes.size())) {
    splitter.feed(bytes.first(chunk));
    bytes = bytes.subspan(chunk);
    auto frame = splitter.next();
    for (; frame && !frame->empty(); frame = splitter.next()) {
      require(frame->size() <= frame_size_max);
      if (const auto payload = open(framing, *frame)) client_messages(version, *payload);
    }
    if (!frame) return;
    require(splitter.pending() < frame_size_max + 2);
  }
}

void frames(const Version& version, ByteView bytes) {
  const Framing framing = framing_of(version, key);
  Bytes garbled = sealed({.checksum = version.checksum}, bytes);
  if (const auto payload = open(framing, garbled)) require(payload->size() <= bytes.size());
  if (open_challenge(garbled)) require(bytes.size() >= 8);

  Bytes sound = sealed(framing, bytes);
  const auto payload = open(framing, sound);
  require(bytes.size() > payload_size_max || (payload && std::ranges::equal(*payload, bytes)));
}

void bare_hello(const Version& version, ByteView bytes) {
  const auto hello = decode_hello(sealed({.checksum = version.checksum}, bytes), RsaKey::standard());
  if (hello && hello->listed) require(hello->version->number == hello->number);
}

// A sound first packet whose last RSA block holds the input.
void encrypted_hello(const Version& version, ByteView bytes) {
  if (!version.encryption || bytes.empty()) return;
  const ClientHello hello{.kind = bytes.front() % 2 == 0 ? HelloKind::login : HelloKind::game,
                          .credentials = {.account = "1"}};
  Bytes frame = encode_hello(version, hello, RsaKey::standard()).value();
  RsaBlock plain{};
  std::ranges::copy(bytes.first(std::min(bytes.size(), plain.size())), plain.begin());
  plain.front() = 0;
  std::ranges::copy(RsaKey::standard().encrypt(plain).value(), std::span{frame}.last(plain.size()).begin());
  bare_hello(version, ByteView{frame}.subspan(version.checksum ? 6 : 2));
}

void server_messages(const Version& version, ByteView bytes) {
  static const auto item_types = [] {
    std::vector<ItemType> types(1024);
    for (std::size_t id = 100; id < types.size(); ++id) {
      types[id] = {.exists = true, .has_count = id % 2 == 0, .animated = id % 3 == 0};
    }
    return types;
  }();
  ServerDecoder decoder{bytes, version, item_types};
  while (!decoder.done()) require(decoder.next({4, 4, 8}) || decoder.done());
}

void login_answer(const Version& version, ByteView bytes) {
  const auto answer = decode_login_answer(bytes, version);
  const auto* list = answer ? std::get_if<CharacterList>(&*answer) : nullptr;
  if (list == nullptr) return;
  for (const ListedCharacter& character : list->characters) require(character.world < list->worlds.size());
}

// Any bytes, valid UTF-8 or not, give a string whose count matches.
void text(const Version&, ByteView bytes) {
  Bytes wire;
  Writer{wire}.text(std::string{bytes.begin(), bytes.end()});
  require(Reader{wire}.get<std::uint16_t>() == wire.size() - 2);
}

void poll(const Version&, ByteView bytes) {
  const auto poll = tessera::status::decode_poll(bytes);
  if (!poll) return;
  const Bytes again = encode(*poll);
  require(again.empty() || tessera::status::decode_poll(ByteView{again}.subspan(2)) == *poll);
  require(!answer(*poll, {.name = poll->name}).empty() || !poll->is_xml);
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  constexpr std::array targets{client_messages, stream,       frames, bare_hello, encrypted_hello,
                               server_messages, login_answer, text,   poll};
  Reader in{{data, size}};
  const auto target = targets.at(in.get<std::uint8_t>() % targets.size());
  const Version& version = versions()[in.get<std::uint8_t>() % versions().size()];
  target(size % 2 == 0 ? version : original_of(version), in.rest());
  return 0;
}
