// The window in which a classic client edits a house's list.
#include "server/prelude.hpp"
#include "systems/houses/lists.hpp"
#include "systems/net/screens.hpp"

TESSERA_SYSTEM(net_house_windows) {
  using namespace tessera::net;
  static_assert(house_list_text_max <= classic::server::house_list_length_max);
  Screens& screens = Screens::of(system);

  system.observe<HouseListShown>([&screens](const HouseListShown& shown, const Sight&) {
    if (Client* client = screens.clients.of(shown.actor))
      client->send(classic::server::HouseListWindow{.window = shown.window, .text = shown.text});
  });

  system.on<Payload>([&screens](const Payload& payload, const Context&) -> Commands {
    const auto* list = std::get_if<classic::client::WriteHouseList>(&payload.message);
    const Client* client = list != nullptr ? screens.clients.of(payload.link.get()) : nullptr;
    if (client == nullptr) return {};
    return {Emit{SubmitHouseList{client->player, list->window, list->text}}};
  });
}
