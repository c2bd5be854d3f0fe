// Words for the codec's errors.
#include "protocol/classic/types.hpp"

namespace tessera::classic {

std::string_view describe(DecodeError error) {
  switch (error) {
    case DecodeError::truncated: return "a message is cut short";
    case DecodeError::too_long: return "a packet is too long";
    case DecodeError::bad_length: return "a packet's length does not fit its contents";
    case DecodeError::bad_checksum: return "wrong checksum";
    case DecodeError::bad_rsa_block: return "the RSA block was not made for this key";
    case DecodeError::bad_value: return "a field has an impossible value";
    case DecodeError::unknown_opcode: return "unknown opcode";
    case DecodeError::unknown_item: return "unknown item id";
  }
  return "unknown error";
}

std::string_view describe(EncodeError error) {
  switch (error) {
    case EncodeError::too_long: return "too long for its packet";
    case EncodeError::bad_value: return "a value does not exist in this version";
    case EncodeError::rsa_failed: return "RSA failed";
  }
  return "unknown error";
}

}  // namespace tessera::classic
