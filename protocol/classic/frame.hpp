// Frames: how messages travel in a byte stream.
//
//   plain      [length: u16]([Adler-32 of the rest: u32])[payload]
//   encrypted  [length: u16]([Adler-32 of the rest: u32]) XTEA([payload length: u16][payload][filler])
//
// A "frame" passed to a function here is what follows the outer length.
#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <tl/expected.hpp>

#include "protocol/classic/types.hpp"
#include "protocol/classic/version.hpp"
#include "protocol/classic/xtea.hpp"

namespace tessera::classic {

// How one connection's frames are wrapped, the same in both directions.
struct Framing {
  bool checksum = false;
  std::optional<Xtea> cipher;
};

// The framing after the first packet.
Framing framing_of(const Version& version, const XteaKey& key);

// The most that fits a frame in every framing. A client reads each frame by itself, so longer
// output must be split between two messages.
inline constexpr std::size_t payload_size_max = 65526;

// Appends one frame with its length. `payload` must not lie inside `out`.
tl::expected<void, EncodeError> seal(const Framing& framing, ByteView payload, Bytes& out);

// Checks and decrypts a frame in place. The payload lies inside it.
tl::expected<ByteView, DecodeError> open(const Framing& framing, std::span<std::uint8_t> frame);

// Whether a frame starts with the Adler-32 of its rest.
bool has_checksum(ByteView frame);

// Cuts a stream into frames, however its bytes arrive. If next() is called until it is empty after
// each feed(), this holds at most one unfinished frame and one read.
class FrameSplitter {
 public:
  explicit FrameSplitter(std::size_t frame_size_max) : frame_size_max_(frame_size_max) {}

  // Ends the life of the frames given out so far.
  void feed(ByteView bytes);

  // The next frame, or an empty span while it is incomplete. A length of zero or over the limit is
  // an error as soon as it is seen, and stays one.
  tl::expected<std::span<std::uint8_t>, DecodeError> next();

  // Bytes fed and not yet given out.
  std::size_t pending() const { return buffer_.size() - consumed_; }

 private:
  std::size_t frame_size_max_;
  Bytes buffer_;
  std::size_t consumed_ = 0;
};

// What a game server says first, and the client must repeat in its login. The same for all versions.
struct Challenge {
  std::uint32_t time = 0;
  std::uint8_t random = 0;
  bool operator==(const Challenge&) const = default;
};

// Appends a whole frame with its length.
void seal_challenge(Challenge challenge, Bytes& out);
tl::expected<Challenge, DecodeError> open_challenge(ByteView frame);

}  // namespace tessera::classic
