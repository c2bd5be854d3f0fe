// What a client must know of items to find where each ends on the wire.
#pragma once

#include <fstream>
#include <iterator>

#include "tools/loadgen/wire.hpp"

namespace loadgen {

// For each client item id, how many bytes follow the id on the wire. Read from items.otb.
class ItemSizes {
 public:
  explicit ItemSizes(const std::string& path) {
    std::ifstream file(path, std::ios::binary);
    const std::vector<u8> bytes(std::istreambuf_iterator<char>(file), {});
    std::vector<u8> node;
    int depth = 0;
    for (size_t i = 4; i < bytes.size(); ++i) {
      if (bytes[i] == 0xFE) {
        ++depth;
        node.clear();
      } else if (bytes[i] == 0xFF) {
        if (depth-- == 2) add(Reader(node));
      } else {
        node.push_back(bytes.at(bytes[i] == 0xFD ? ++i : i));
      }
    }
    if (std::ranges::max(sizes_) == 0) throw std::runtime_error("no items in " + path);
  }
  size_t after(u16 id) const {
    if (sizes_[id] == 0) throw ProtocolError("unknown item id");
    return sizes_[id];
  }

 private:
  void add(Reader in) {
    constexpr u8 splash = 11, fluid = 12, client_id = 0x11;
    constexpr u32 stackable = 1 << 7, animated = 1 << 24;
    const u8 group = in.get<u8>();
    const u32 flags = in.get<u32>();
    const bool counted = flags & stackable || group == splash || group == fluid;
    while (!in.done()) {
      const u8 kind = in.get<u8>();
      Reader value(in.take(in.get<u16>()));
      if (kind != client_id) continue;
      if (u8& size = sizes_[value.get<u16>()]; size == 0)
        size = 1 + (counted ? 1 : 0) + (flags & animated ? 1 : 0);
    }
  }
  std::vector<u8> sizes_ = std::vector<u8>(65536);
};

}  // namespace loadgen
