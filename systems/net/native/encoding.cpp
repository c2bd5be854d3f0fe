#include "systems/net/native/encoding.hpp"

#include "protocol/native/session.pb.h"
#include "server/base/text.hpp"
#include "systems/creatures/creature.hpp"
#include "systems/net/native/outbox.hpp"
#include "systems/things/appearance.hpp"

namespace tessera::native {
namespace {

constexpr std::size_t text_bytes_max = 32768;

// Protobuf's own wire format: 7 bits a byte, the lowest first. A field is its key, and then a number, or a
// length and that many bytes.
void append_varint(Bytes& out, std::uint64_t number) {
  for (; number >= 0x80; number >>= 7) out.push_back(static_cast<std::uint8_t>(number | 0x80));
  out.push_back(static_cast<std::uint8_t>(number));
}

void append_number_field(Bytes& out, std::uint64_t field, std::uint64_t number) {
  append_varint(out, field << 3);
  append_varint(out, number);
}

void begin_message_field(Bytes& out, std::uint64_t field, std::size_t length) {
  constexpr std::size_t head_bytes_max = 12;
  out.reserve(out.size() + head_bytes_max + length);
  append_varint(out, field << 3 | 2);
  append_varint(out, length);
}

}  // namespace

Piece piece_of(const v1::Update& update, TypeNumbers types) {
  Piece piece{.types = std::move(types)};
  const std::size_t size = update.ByteSizeLong();
  begin_message_field(piece.bytes, v1::Batch::kUpdatesFieldNumber, size);
  const std::size_t start = piece.bytes.size();
  piece.bytes.resize(start + size);
  update.SerializeWithCachedSizesToArray(std::span(piece.bytes).subspan(start).data());
  return piece;
}

Bytes batch_message(std::uint64_t number, const Bytes& pieces) {
  Bytes head, message;
  append_number_field(head, v1::Batch::kNumberFieldNumber, number);
  begin_message_field(message, v1::ServerMessage::kBatchFieldNumber, head.size() + pieces.size());
  message.insert(message.end(), head.begin(), head.end());
  message.insert(message.end(), pieces.begin(), pieces.end());
  return message;
}

std::string valid_text(std::string_view text) {
  if (text.size() <= text_bytes_max && is_utf8(text)) return std::string(text);
  constexpr std::size_t character_bytes_max = 4;
  std::string valid;
  while (!text.empty()) {
    std::size_t length = 1;
    while (length <= character_bytes_max && !is_utf8(text.substr(0, length))) ++length;
    const bool is_sound = length <= character_bytes_max;
    const std::string_view character = is_sound ? text.substr(0, length) : "\uFFFD";
    if (valid.size() + character.size() > text_bytes_max) break;
    valid += character;
    text.remove_prefix(is_sound ? length : 1);
  }
  return valid;
}

void put(v1::Position* out, Position at) {
  out->set_x(at.x);
  out->set_y(at.y);
  out->set_z(at.z);
}

void put(v1::Light* out, const Light& light) {
  out->set_level(light.level);
  out->set_colour(light.colour);
}

void put(v1::Outfit* out, const Outfit& outfit) {
  out->set_look(outfit.look);
  out->set_head(outfit.head.value);
  out->set_body(outfit.body.value);
  out->set_legs(outfit.legs.value);
  out->set_feet(outfit.feet.value);
  out->set_addons(outfit.addons.value);
  out->set_mount(outfit.mount);
}

Position position_in(const v1::Position& at) {
  const Position position{clamped(at.x()), clamped(at.y()), clamped(at.z())};
  return position.is_valid() ? position : Position{-1, -1, -1};
}

}  // namespace tessera::native
