// Carries extended opcodes between scripts and OTClient, and declines what is asked of a store.
#include "systems/sessions/extensions.hpp"

#include "server/prelude.hpp"
#include "systems/net/extensions.hpp"
#include "systems/net/screens.hpp"

namespace {

void decline_store(net::Client& client) {
  const std::string answer = "Sorry, this world has no store.";
  // The original clients wait for the store's own answer; OTClient would only log that.
  if (client.version.store && !client.link().is_otclient) {
    client.send(classic::server::StoreError{.text = answer});
  } else {
    client.send(classic::server::Text{classic::TextMode::failure, answer});
  }
}

}  // namespace

Result<> SendExtendedOpcode::run(Transaction& transaction) const {
  if (character_count(data) > data_length_max)
    return fail("An extended opcode holds at most {} characters.", data_length_max);
  return transaction.run(Send{net::ExtendedOpcodeSent{target, opcode, data}});
}

TESSERA_SYSTEM(net_extensions) {
  net::Screens& screens = net::Screens::of(system);

  system.on<net::Payload>([&](const net::Payload& payload, const Context&) -> Commands {
    const auto* extended = std::get_if<classic::client::ExtendedOpcode>(&payload.message);
    const net::Client* client = extended != nullptr ? screens.clients.of(payload.link.get()) : nullptr;
    if (client == nullptr) return {};
    return {Emit{ExtendedOpcode{client->player, extended->opcode, extended->data}}};
  });

  system.observe<net::ExtendedOpcodeSent>([&](const net::ExtendedOpcodeSent& sent, const Sight&) {
    net::Client* client = screens.clients.of(sent.target);
    if (client == nullptr || !client->link().is_otclient) return;
    client->send(classic::server::ExtendedOpcode{sent.opcode, sent.data});
    client->hurry();
  });

  system.observe<net::Payload>([&](const net::Payload& payload, const Sight&) {
    if (!std::holds_alternative<classic::client::StoreRequest>(payload.message)) return;
    if (net::Client* client = screens.clients.of(payload.link.get())) decline_store(*client);
  });
}
