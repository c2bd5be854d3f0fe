#include "systems/maps/tfs/use_keys.hpp"

#include "server/base/text.hpp"
#include "systems/items/decay.hpp"
#include "systems/items/fluids.hpp"
#include "systems/items/money.hpp"
#include "systems/items/rotating.hpp"
#include "systems/items/trash.hpp"
#include "systems/items/writing.hpp"
#include "systems/maps/tfs/data_folder.hpp"
#include "systems/maps/tfs/words.hpp"
#include "systems/mechanisms/doors.hpp"

namespace tessera::tfs {
namespace {

template <class T>
using Words = std::map<std::string, T, std::less<>>;

template <class T>
std::optional<T> look_up(const Words<T>& words, std::string_view word) {
  const auto found = words.find(word);
  return found != words.end() ? std::optional(found->second) : std::nullopt;
}

std::optional<Fluid> fluid_named(std::string_view word) {
  static const Words<Fluid> fluids = [] {
    Words<Fluid> all{{"coconut", Fluid::coconut_milk}, {"fruitjuice", Fluid::fruit_juice}};
    for (const Fluid fluid : codec::values_of(codec::Enumerators<Fluid>{}))
      all[write_value(fluid).text] = fluid;
    return all;
  }();
  return look_up(fluids, word);
}

}  // namespace

bool UseKeys::read(const std::string& key, Tag attribute) {
  const auto number = [&](Bounds bounds = {}) { return file_.number(attribute, "value", bounds); };
  const auto is_set = [&] { return file_.flag(attribute, "value").value_or(false); };
  const auto set_link = [&]<class A>(A) {
    if (const PrefabId item = item_named_by(attribute).value_or(PrefabId{})) simple_.set(A{item});
  };
  if (key == "decayto") {
    // Some packs write -1 for never.
    if (text_of(attribute, "value") != "-1") successor_ = item_named_by(attribute);
  } else if (key == "duration") {
    seconds_ = number().value_or(0);
  } else if (key == "stopduration") {
    if (is_set()) simple_.set(KeepsTime{});
  } else if (key == "showduration") {
    if (is_set()) simple_.set(ShowsTime{});
  } else if (key == "transformequipto") {
    set_link(WhenWorn{});
  } else if (key == "transformdeequipto") {
    set_link(WhenRemoved{});
  } else if (key == "rotateto") {
    set_link(Rotatable{});
  } else if (key == "readable") {
    if (is_set()) simple_.set(Readable{});
  } else if (key == "writeable" || key == "writable") {
    is_writable_ = is_set();
  } else if (key == "maxtextlen" || key == "maxtextlength") {
    length_max_ = number();
  } else if (key == "writeonceitemid") {
    written_ = item_named_by(attribute).value_or(PrefabId{});
  } else if (key == "worth") {
    if (const int worth = number({0, decltype(Coin::value)::most}).value_or(0); worth > 0)
      simple_.set(Coin{worth});
  } else if (key == "leveldoor") {
    if (const int base = number().value_or(0); base > 0) simple_.set(LevelDoor{base});
  } else if (!read_bed(key, attribute)) {
    return read_word(key, lower_case(text_of(attribute, "value").value_or("")), attribute);
  }
  return true;
}

bool UseKeys::read_bed(const std::string& key, Tag attribute) {
  using enum Direction;
  static const Words<Direction> sides{{"north", north}, {"n", north},   {"0", north},     {"east", east},
                                      {"e", east},      {"1", east},    {"south", south}, {"s", south},
                                      {"2", south},     {"west", west}, {"w", west},      {"3", west}};
  if (key == "partnerdirection") {
    const std::string word = lower_case(text_of(attribute, "value").value_or(""));
    bed_.other_half = look_up(sides, word);
    if (!bed_.other_half)
      file_.warn(attribute, fmt::format("the direction \"{}\" is unknown, and is ignored.", word));
  } else if (key == "malesleeper" || key == "maletransformto" || key == "sleeper") {
    bed_.occupied = item_named_by(attribute).value_or(PrefabId{});
  } else if (key == "femalesleeper" || key == "femaletransformto") {
    bed_.occupied_female = item_named_by(attribute).value_or(PrefabId{});
  } else {
    // It names an occupied bed's free type, which each bed remembers for itself.
    return key == "transformto" && is_bed_;
  }
  return true;
}

bool UseKeys::read_word(const std::string& key, const std::string& word, Tag attribute) {
  static const Words<Gear> slots{{"head", Gear::head},
                                 {"necklace", Gear::neck},
                                 {"backpack", Gear::back},
                                 {"body", Gear::body},
                                 {"right-hand", Gear::shield},
                                 {"left-hand", Gear::weapon},
                                 {"legs", Gear::legs},
                                 {"feet", Gear::feet},
                                 {"ring", Gear::ring},
                                 {"ammo", Gear::ammunition},
                                 {"two-handed", Gear::two_handed}};
  static const Words<Gear> not_wielded{
      {"shield", Gear::shield}, {"ammunition", Gear::ammunition}, {"ammo", Gear::ammunition}};
  if (key == "slottype") {
    slot_ = look_up(slots, word);
  } else if (key == "weapontype") {
    weapon_ = look_up(not_wielded, word).value_or(Gear::weapon);
  } else if (key == "effect") {
    effect_ = effect_named(word).value_or(0);
  } else if (key == "type") {
    if (word == "key") simple_.set(Key{});
    if (word == "door") simple_.set(Door{});
    if (word == "bed") is_bed_ = true;
    if (word == "trashholder") is_trash_ = true;
  } else if (key == "fluidsource") {
    const auto fluid = fluid_named(word);
    if (fluid) simple_.set(FluidSource{*fluid});
    if (!fluid) file_.warn(attribute, fmt::format("the fluid \"{}\" is unknown, and is ignored.", word));
  } else {
    return false;
  }
  return true;
}

std::optional<PrefabId> UseKeys::item_named_by(Tag attribute) const {
  const auto id = file_.number(attribute, "value");
  if (!id) return std::nullopt;
  if (*id == 0) return PrefabId{};
  const auto item = prefabs_.find(item_prefab_name(*id));
  if (!item)
    file_.warn(attribute, fmt::format("item {} is not in items.otb, so nothing turns into it.", *id));
  return item;
}

void UseKeys::add_to(Attributes& changes) const {
  for (const Attribute& attribute : simple_) changes.set(attribute);
  if (const auto gear = slot_ ? slot_ : weapon_) changes.set(Wearable{*gear});
  if (successor_ && seconds_ > 0) changes.set(Decays{std::chrono::seconds(seconds_), *successor_});
  if (is_bed_)
    changes.set(
        Bed{bed_.other_half, bed_.occupied ? bed_.occupied : bed_.occupied_female, bed_.occupied_female});
  if (is_trash_) changes.set(Trash{effect_});
  if (is_writable_) {
    Writable writable{.written = written_};
    if (length_max_ > 0) writable.length_max = std::min(*length_max_, decltype(writable.length_max)::most);
    changes.set(writable);
  }
}

}  // namespace tessera::tfs
