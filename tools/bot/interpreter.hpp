// A native client that takes a classic client's orders, and shows what it is told as one of 10.98 would.
// So scenarios and the simulation are written once for both protocols.
#pragma once

#include <functional>

#include "protocol/classic/client_messages.hpp"
#include "tools/bot/model.hpp"
#include "tools/bot/native/model.hpp"

namespace tessera::bot {

// Between a creature's native id and the number that classic clients know it by. 0 is none.
struct CreatureNumbers {
  std::function<std::uint32_t(std::uint64_t)> to_classic;
  std::function<std::uint64_t(std::uint32_t)> to_native;
};

class Interpreter {
 public:
  Interpreter(ItemTypes item_types, CreatureNumbers numbers);

  NativeModel native;

  // It catches up with `native` first. Of the map it has the tiles near the player, and those with creatures.
  const Model& model();

  // Nothing for a message that the native protocol has no need of.
  std::optional<v1::Request> request_for(const classic::ClientMessage& message) const;

 private:
  friend class RequestMaker;

  // An item, or else a creature.
  struct Thing {
    v1::Item item;
    const v1::Creature* creature = nullptr;
  };

  std::vector<Thing> stack(NativePosition at) const;
  std::uint16_t look_of(std::uint32_t type) const;
  std::uint16_t look_of_ware(std::uint32_t ware) const;
  classic::Item item(const v1::Item& item) const;
  std::vector<classic::Item> items(const google::protobuf::RepeatedPtrField<v1::Item>& all) const;

  void show_event(const v1::Update& update);
  void show_market(const v1::Update& update);
  void show_map();
  void show_belongings();
  void show_dealings();

  CreatureNumbers numbers_;
  Model model_;
  std::uint64_t batches_shown_ = 0;
  std::size_t events_shown_ = 0;
};

}  // namespace tessera::bot
