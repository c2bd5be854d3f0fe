// Each is [code: u8][value]. Custom ones are [count: u64], and for each [name][type: u8][value].
#include "systems/migration/item_attributes.hpp"

#include <bit>
#include <cmath>

#include "server/base/text.hpp"
#include "systems/maps/tfs/data_folder.hpp"

namespace tessera::migration {
namespace {

void read_custom_attributes(BlobReader& blob, ScriptValues& values) {
  for (auto left = blob.number<std::uint64_t>(); left > 0 && blob.is_sound(); --left) {
    // As the scripts' adapter spells them: a single @ marks what is no custom name, or no text.
    std::string key = lower_case(tfs::decode_stored(blob.text()));
    if (key.starts_with('@')) key.insert(0, 1, '@');
    std::optional<double> number;
    std::string_view text;
    switch (blob.number<std::uint8_t>()) {
      case 1: text = blob.text(); break;
      case 2: number = static_cast<double>(blob.number<std::int64_t>()); break;
      case 3: number = std::bit_cast<double>(blob.number<std::uint64_t>()); break;
      case 4: text = blob.number<std::uint8_t>() != 0 ? "@true" : "@false"; break;
      default: blob.spoil();
    }
    if (!blob.is_sound()) return;
    if (number) {
      // The store has no spelling for a number that is not finite.
      values.numbers.push_back({std::move(key), std::isfinite(*number) ? *number : 0});
    } else {
      values.texts.push_back({std::move(key), tfs::decode_stored(text)});
    }
  }
}

}  // namespace

OldAttributes read_item_attributes(BlobReader& blob) {
  OldAttributes all;
  const auto number = [&]<class T>(std::string_view name, T) {
    const T value = blob.number<T>();
    if (blob.is_sound()) all.numbers[name] = +value;
  };
  const auto text = [&](std::string_view name) {
    const std::string_view value = blob.text();
    if (blob.is_sound()) all.texts[name] = tfs::decode_stored(value);
  };
  constexpr std::uint8_t u8 = 0;
  constexpr std::uint16_t u16 = 0;
  constexpr std::uint32_t u32 = 0;
  constexpr std::int32_t i32 = 0;
  while (!blob.rest().empty()) {
    const int code = blob.number<std::uint8_t>();
    const auto pass_over = [&](std::size_t size) {
      all.unread.push_back(code);
      blob.bytes(size);
    };
    switch (code) {
      case 0: return all;
      case 4: number("aid", u16); break;
      case 5: number("uid", u16); break;
      case 6: text("text"); break;
      case 7: text("description"); break;
      case 8:
        all.destination = {blob.number<std::uint16_t>(), blob.number<std::uint16_t>(),
                           blob.number<std::uint8_t>()};
        break;
      case 10: number("depotid", u16); break;
      case 12:
      case 15: number("count", u8); break;
      case 14: number("doorid", u8); break;
      case 16: number("duration", i32); break;
      case 17: number("decaystate", u8); break;
      case 18: number("date", u32); break;
      case 19: text("writer"); break;
      case 20: number("sleeper", u32); break;
      case 21: number("sleepstart", u32); break;
      case 22: number("charges", u16); break;
      case 23: all.held = blob.number<std::uint32_t>(); return all;
      case 24: text("name"); break;
      case 25: text("article"); break;
      case 26: text("pluralname"); break;
      case 27: number("weight", u32); break;
      case 28: number("attack", i32); break;
      case 29: number("defense", i32); break;
      case 30: number("extradefense", i32); break;
      case 31: number("armor", i32); break;
      case 32: number("hitchance", std::int8_t{}); break;
      case 33: number("shootrange", u8); break;
      case 34: read_custom_attributes(blob, all.custom); break;
      case 35: number("decayto", i32); break;
      case 36: number("wrapid", u16); break;
      case 37: number("storeitem", u8); break;
      case 38: number("attackspeed", u32); break;
      case 39: number("opencontainer", u8); break;
      case 40: pass_over(15); break;  // a podium's outfit
      case 41: number("tier", u8); break;
      case 42: pass_over(std::size_t{6} * blob.number<std::uint16_t>()); break;  // reflection
      case 43: pass_over(std::size_t{4} * blob.number<std::uint16_t>()); break;  // boosts
      default: pass_over(SIZE_MAX);
    }
  }
  return all;
}

}  // namespace tessera::migration
