// Fuzzes the native protocol's framing with the parsing of ClientMessage, and the PROXY header. An input is
// [target and size of pieces][bytes].
//
// Random bytes seldom make a length or a signature, so some targets put a sound one in front.
#include <cstdlib>

#include "protocol/native/codec.hpp"
#include "protocol/proxy/header.hpp"

namespace {

using namespace std::string_view_literals;
namespace proxy = tessera::proxy;
namespace wire = tessera::native;

constexpr std::size_t fuzzed_message_bytes_max = 1024;

void insist(bool holds) {
  if (!holds) std::abort();
}

// The messages, and whether an error ended them.
std::pair<std::vector<wire::Bytes>, bool> split_in_pieces(wire::ByteView stream, std::size_t piece_size) {
  wire::MessageSplitter splitter(fuzzed_message_bytes_max);
  std::vector<wire::Bytes> messages;
  while (!stream.empty()) {
    const wire::ByteView piece = stream.first(std::min(piece_size, stream.size()));
    stream = stream.subspan(piece.size());
    splitter.feed(piece);
    auto next = splitter.next();
    for (; next && *next; next = splitter.next()) messages.emplace_back((*next)->begin(), (*next)->end());
    if (!next) return {messages, true};
  }
  return {messages, false};
}

// It splits the same however it arrives, and whatever parses comes back the same from its own encoding.
void check_stream(const wire::Bytes& stream, std::size_t piece_size) {
  const auto whole = split_in_pieces(stream, stream.size());
  insist(whole == split_in_pieces(stream, piece_size));
  wire::Bytes again;
  for (const wire::Bytes& bytes : whole.first) {
    insist(bytes.size() <= fuzzed_message_bytes_max);
    wire::append_framed(bytes, again);
    const auto message = wire::parsed<wire::v1::ClientMessage>(bytes);
    if (!message) continue;
    const wire::Bytes encoded = wire::serialised(*message);
    insist(wire::serialised(wire::parsed<wire::v1::ClientMessage>(encoded).value()) == encoded);
  }
  insist(again.size() <= stream.size() && std::equal(again.begin(), again.end(), stream.begin()));
}

// The first byte picks a kind of ClientMessage, and the rest are its fields.
wire::Bytes as_one_kind(wire::ByteView bytes) {
  constexpr unsigned kinds = wire::v1::ClientMessage::kCreateCharacterFieldNumber, length_follows = 2;
  if (bytes.empty()) return {};
  const wire::ByteView fields = bytes.subspan(1, std::min<std::size_t>(bytes.size() - 1, 127));
  wire::Bytes message{static_cast<std::uint8_t>((1 + bytes[0] % kinds) << 3U | length_follows),
                      static_cast<std::uint8_t>(fields.size())};
  std::ranges::copy(fields, std::back_inserter(message));
  return message;
}

void check_header(std::string_view start, wire::ByteView rest) {
  wire::Bytes bytes(start.begin(), start.end());
  bytes.insert(bytes.end(), rest.begin(), rest.end());
  const auto decoded = proxy::decode_header(bytes);
  if (!decoded) return;
  if (!*decoded) return insist(bytes.size() < proxy::header_bytes_max);

  const proxy::Header& header = **decoded;
  insist(header.size <= std::min(bytes.size(), proxy::header_bytes_max));
  insist(proxy::decode_header(std::span(bytes).first(header.size)).value() == header);
  insist(!proxy::decode_header(std::span(bytes).first(header.size - 1)).value());
  for (const auto form : {proxy::HeaderForm::text, proxy::HeaderForm::binary})
    insist(proxy::decode_header(encode_header(form, header.route)).value().value().route == header.route);
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  if (size == 0) return 0;
  constexpr std::array starts{""sv, "PROXY "sv, "PROXY TCP4 192.0.2.1 192.0.2."sv, "PROXY TCP6 ::1 "sv,
                              "\r\n\r\n\0\r\nQUIT\n"sv};
  const wire::ByteView bytes = std::span(data, size).subspan(1);
  const std::size_t target = data[0] % 8U, piece_size = 1 + data[0] / 8U;
  if (target < starts.size()) {
    check_header(starts.at(target), bytes);
  } else if (target == starts.size()) {
    check_stream({bytes.begin(), bytes.end()}, piece_size);
  } else {
    wire::Bytes framed;
    wire::append_framed(
        target == starts.size() + 1 ? wire::Bytes(bytes.begin(), bytes.end()) : as_one_kind(bytes), framed);
    check_stream(framed, piece_size);
  }
  return 0;
}
