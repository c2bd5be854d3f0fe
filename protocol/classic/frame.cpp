// Sealing, opening and splitting frames.
#include "protocol/classic/frame.hpp"

#include <zlib.h>

#include <algorithm>
#include <cstring>

#include "protocol/classic/reader.hpp"

namespace tessera::classic {
namespace {

constexpr std::size_t length_size = sizeof(std::uint16_t);
constexpr std::size_t checksum_size = sizeof(std::uint32_t);
constexpr std::uint8_t challenge_opcode = 0x1F;
// Clients want an inner length in the challenge, although it is not encrypted.
constexpr std::uint16_t challenge_length = 6;

std::uint32_t checksum_of(ByteView bytes) {
  return static_cast<std::uint32_t>(adler32_z(1, bytes.data(), bytes.size()));
}

void store(std::span<std::uint8_t> at, std::unsigned_integral auto field) {
  std::memcpy(at.first(sizeof field).data(), &field, sizeof field);
}

void seal_fitting(const Framing& framing, ByteView payload, Bytes& out) {
  const std::size_t head_size = length_size + (framing.checksum ? checksum_size : 0);
  const std::size_t blocks = (length_size + payload.size() + Xtea::block_size - 1) / Xtea::block_size;
  const std::size_t body_size = framing.cipher ? blocks * Xtea::block_size : payload.size();
  out.resize(out.size() + head_size + body_size);
  const auto whole = std::span{out}.last(head_size + body_size);
  const auto body = whole.last(body_size);

  store(whole, saturate<std::uint16_t>(whole.size() - length_size));
  std::ranges::copy(payload, body.subspan(framing.cipher ? length_size : 0).begin());
  if (framing.cipher) {
    store(body, saturate<std::uint16_t>(payload.size()));
    framing.cipher->encrypt(body);
  }
  if (framing.checksum) store(whole.subspan(length_size), checksum_of(body));
}

}  // namespace

Framing framing_of(const Version& version, const XteaKey& key) {
  Framing framing{.checksum = version.checksum};
  if (version.encryption) framing.cipher.emplace(key);
  return framing;
}

tl::expected<void, EncodeError> seal(const Framing& framing, ByteView payload, Bytes& out) {
  if (payload.size() > payload_size_max) return tl::unexpected(EncodeError::too_long);
  seal_fitting(framing, payload, out);
  return {};
}

bool has_checksum(ByteView frame) {
  Reader in{frame};
  const auto stated = in.get<std::uint32_t>();
  return !in.error() && stated == checksum_of(in.rest());
}

tl::expected<ByteView, DecodeError> open(const Framing& framing, std::span<std::uint8_t> frame) {
  if (framing.checksum) {
    if (!has_checksum(frame)) return tl::unexpected(DecodeError::bad_checksum);
    frame = frame.subspan(checksum_size);
  }
  if (!framing.cipher) return frame;
  if (frame.size() % Xtea::block_size != 0) return tl::unexpected(DecodeError::bad_length);
  framing.cipher->decrypt(frame);
  Reader in{frame};
  const ByteView payload = in.take(in.get<std::uint16_t>());
  if (in.error()) return tl::unexpected(DecodeError::bad_length);
  return payload;
}

void FrameSplitter::feed(ByteView bytes) {
  buffer_.erase(buffer_.begin(), buffer_.begin() + static_cast<std::ptrdiff_t>(consumed_));
  consumed_ = 0;
  buffer_.insert(buffer_.end(), bytes.begin(), bytes.end());
}

tl::expected<std::span<std::uint8_t>, DecodeError> FrameSplitter::next() {
  const auto rest = std::span{buffer_}.subspan(consumed_);
  if (rest.size() < length_size) return std::span<std::uint8_t>{};
  const std::size_t size = Reader{rest}.get<std::uint16_t>();
  if (size == 0) return tl::unexpected(DecodeError::bad_length);
  if (size > frame_size_max_) return tl::unexpected(DecodeError::too_long);
  if (rest.size() < length_size + size) return std::span<std::uint8_t>{};
  consumed_ += length_size + size;
  return rest.subspan(length_size, size);
}

void seal_challenge(Challenge challenge, Bytes& out) {
  Bytes payload;
  Writer{payload}.put(challenge_length, challenge_opcode, challenge.time, challenge.random);
  seal_fitting({.checksum = true}, payload, out);
}

tl::expected<Challenge, DecodeError> open_challenge(ByteView frame) {
  if (!has_checksum(frame)) return tl::unexpected(DecodeError::bad_checksum);
  Reader in{frame.subspan(checksum_size)};
  if (in.get<std::uint16_t>() != challenge_length) in.fail(DecodeError::bad_length);
  if (in.get<std::uint8_t>() != challenge_opcode) in.fail(DecodeError::unknown_opcode);
  Challenge challenge;
  in.u32(challenge.time);
  in.u8(challenge.random);
  return in.result(challenge);
}

}  // namespace tessera::classic
