// Fuzzes the reader of items.otb. An input is [how to wrap it][bytes].
//
// Random bytes seldom make a header, so most inputs are put inside a sound one.
#include "systems/maps/formats/otb.hpp"

#include "tests/fuzz/node_file.hpp"

namespace {

using namespace std::string_literals;
using namespace tessera;

std::string wrapped(unsigned depth, const std::string& bytes) {
  const std::string root = "OTBI\xFE\0\0\0\0\0"s;
  if (depth == 0) return bytes;
  if (depth == 1) return root + bytes + "\xFF";
  return root + "\xFE\1\0\0\0\0"s + bytes + "\xFF\xFF";
}

std::string outcome(formats::ByteSource source) {
  const auto otb = formats::read_otb(std::move(source));
  if (!otb) return otb.error().message;
  std::string ids;
  for (const auto& type : otb->types) ids += fmt::format("{} {} {};", type.id, type.flags, type.name);
  return ids;
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  if (size == 0) return 0;
  const std::string file = wrapped(data[0] % 3, {data + 1, data + size});
  fuzz::require(outcome(formats::source_of(file)) == outcome(fuzz::in_chunks(file, 1 + data[0] / 3)));
  return 0;
}
