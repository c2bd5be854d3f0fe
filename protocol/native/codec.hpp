// A native message to bytes and back. Whoever includes this links tessera_native.
#pragma once

#include <google/protobuf/stubs/logging.h>

#include <limits>

#include "protocol/native/framing.hpp"
#include "protocol/native/session.pb.h"

namespace tessera::native {

// Without its length.
inline Bytes serialised(const google::protobuf::MessageLite& message) {
  Bytes bytes(message.ByteSizeLong());
  message.SerializeWithCachedSizesToArray(bytes.data());
  return bytes;
}

// Nothing if the bytes are no such message, or a text in it is not UTF-8.
template <class Message>
std::optional<Message> parsed(ByteView bytes) {
  const google::protobuf::LogSilencer quiet;  // or any client could write to standard error
  Message message;
  if (bytes.size() > std::numeric_limits<int>::max() ||
      !message.ParseFromArray(bytes.data(), static_cast<int>(bytes.size())))
    return std::nullopt;
  return message;
}

}  // namespace tessera::native
