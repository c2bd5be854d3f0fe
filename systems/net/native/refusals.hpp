// The ServerMessage that turns a client away, serialised.
#pragma once

#include "protocol/native/codec.hpp"
#include "systems/net/native/encoding.hpp"

namespace tessera::native {

inline Bytes refusal_of(v1::Refusal::Reason reason, std::string_view text, Duration retry_after = {}) {
  v1::ServerMessage message;
  v1::Refusal* refusal = message.mutable_refusal();
  refusal->set_reason(reason);
  refusal->set_text(valid_text(text));
  refusal->set_retry_ms(static_cast<std::uint32_t>(std::min<std::uint64_t>(ms_of(retry_after), UINT32_MAX)));
  return serialised(message);
}

}  // namespace tessera::native
