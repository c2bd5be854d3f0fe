// The rare paths of the node reader: new chunks, escapes and faults.
#include "systems/maps/formats/node_reader.hpp"

#include <utility>

namespace tessera::formats {
namespace {

constexpr std::string_view cut_short = "the file is cut short";

bool is_archive(std::string_view head) {
  return head.starts_with("\x1F\x8B") || head.starts_with("PK") || head.starts_with("Rar!") ||
         head.starts_with("7z");
}

}  // namespace

ByteSource source_of(std::string_view bytes) {
  return [bytes]() mutable { return std::exchange(bytes, {}); };
}

void NodeReader::open(std::string_view signature) {
  std::string head;
  while (head.size() < signature.size() && !error_) head.push_back(static_cast<char>(raw()));
  if (is_archive(head)) return refuse("this is a compressed archive; unpack it first");
  const bool is_signed = head == signature || head == std::string(signature.size(), '\0');
  if (!is_signed || raw() != node_start) return refuse(fmt::format("this is no {} file", signature));
  raw();  // the root's type differs between editors
}

// Padding is harmless, but more nodes mean that damage ended the root early.
void NodeReader::close() {
  for (int next = peek(); next >= 0; next = peek()) {
    if (next >= node_start) return refuse("there are nodes after the end of the root");
    ++at_;
  }
}

void NodeReader::leave() {
  if (const auto type = next_child()) refuse(fmt::format("a node of type {} does not belong here", *type));
}

std::string NodeReader::bytes(std::size_t count) {
  std::string read;
  while (read.size() < count && !error_) read.push_back(static_cast<char>(u8()));
  return read;
}

void NodeReader::refuse(std::string_view cause) {
  if (!error_) error_ = Error{fmt::format("at byte {}: {}", chunk_offset_ + at_, cause)};
  chunk_ = {};
  at_ = 0;
}

bool NodeReader::refill() {
  if (error_) return false;
  chunk_offset_ += chunk_.size();
  chunk_ = source_();
  at_ = 0;
  return !chunk_.empty();
}

std::uint8_t NodeReader::raw() {
  const int next = peek();
  if (next < 0) {
    refuse(cut_short);
    return 0;
  }
  ++at_;
  return static_cast<std::uint8_t>(next);
}

std::uint8_t NodeReader::escaped(int next) {
  if (next != escape) {
    refuse(next < 0 ? cut_short : "a node's data ends too early");
    return 0;
  }
  ++at_;
  return raw();
}

std::optional<std::uint8_t> NodeReader::refuse_mark(int mark) {
  refuse(mark < 0 ? cut_short : "there is data where a node should start or end");
  return std::nullopt;
}

}  // namespace tessera::formats
