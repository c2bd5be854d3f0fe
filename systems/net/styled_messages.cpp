// Passes on to classic clients the messages for which a script has chosen the look.
#include "systems/things/styled_messages.hpp"

#include "protocol/classic/hints.hpp"
#include "server/prelude.hpp"
#include "systems/creatures/player.hpp"
#include "systems/net/screens.hpp"
#include "systems/social/captions.hpp"
#include "systems/things/appearance.hpp"

namespace {

using namespace tessera::net;

constexpr std::size_t styled_bytes_max = 8000;

static_assert(static_cast<int>(TextStyle::party) == static_cast<int>(classic::TextMode::party));

void show_styled(Client& client, const View& player, const StyledNotice& notice) {
  std::string text = notice.text.substr(0, styled_bytes_max);
  if (notice.style >= TextStyle::blue) {
    const int colour = static_cast<int>(notice.style) - static_cast<int>(TextStyle::blue);
    return client.send(classic::server::ConsoleText{static_cast<classic::ConsoleColour>(colour), text});
  }
  const Position at = notice.position && notice.position->is_valid() ? *notice.position : Position();
  const classic::server::Text message{
      static_cast<classic::TextMode>(notice.style),
      std::move(text),
      to_wire(at),
      {{{notice.first.value, notice.first.colour}, {notice.second.value, notice.second.colour}}},
      notice.channel};
  if (!client.version.text_amounts && can_see(player.place().position, at)) {
    for (const auto& [value, colour] : std::span(message.amounts).first(amounts_shown(message.mode))) {
      if (value > 0)
        client.send(classic::server::FloatingText{message.position, colour, std::to_string(value)});
    }
  }
  if (client.version.text_amounts || !message.text.empty()) client.send(message);
}

void show_styled(Client& client, const View& player, const PrivateEffect& effect) {
  const Position here = player.place().position, to = effect.to.value_or(effect.position);
  if (effect.number == 0 || !effect.position.is_valid() || !to.is_valid()) return;
  if (!can_see(here, effect.position) && !can_see(here, to)) return;
  if (!effect.to)
    return client.send(classic::server::MagicEffect{to_wire(to), client.dialect.effect(effect.number)});
  client.send(
      classic::server::Missile{to_wire(effect.position), to_wire(to), client.dialect.missile(effect.number)});
}

void show_styled(Client& client, const View&, const Popup& popup) {
  client.send(classic::server::InfoBox{popup.text});
}

void show_styled(Client& client, const View&, const MinimapMark& mark) {
  if (mark.position.is_valid())
    client.send(classic::server::MapMark{to_wire(mark.position), mark.icon, mark.text});
}

void show_styled(Client& client, const View&, const TutorialPage& page) {
  client.send(classic::server::TutorialHint{page.number});
}

void show_caption(Screens& screens, const CaptionShown& caption) {
  using Mode = classic::SpeechMode;
  constexpr std::array modes{Mode::say, Mode::whisper,     Mode::yell,
                             Mode::npc, Mode::monster_say, Mode::monster_yell};
  const View speaker = screens.world[caption.actor];
  const classic::server::Speech said{.speaker = speaker.get_or<Name>().text.substr(0, styled_bytes_max),
                                     .level = is_player(speaker) ? speaker.get_or<Level>().number.value : 0,
                                     .mode = modes.at(static_cast<std::size_t>(caption.style)),
                                     .position = to_wire(caption.position),
                                     .text = caption.text.substr(0, styled_bytes_max)};
  Circular speech(said);
  for (const Entity listener : caption.listeners) {
    Client* client = screens.clients.of(listener);
    if (client == nullptr) continue;
    if (client->version.modes.heard.has(said.mode)) {
      speech.send_to(*client);
    } else {
      // Only the channel for NPCs makes links of the words in braces.
      classic::server::Speech plain = said;
      std::erase_if(plain.text, [](char letter) { return letter == '{' || letter == '}'; });
      client->send(plain);
    }
    if (listener == caption.actor) client->hurry();
  }
}

}  // namespace

TESSERA_SYSTEM(net_styled_messages) {
  Screens& screens = Screens::of(system);

  const auto show = [&screens](const auto& message, const Sight&) {
    Client* client = screens.clients.of(message.target);
    if (client == nullptr) return;
    show_styled(*client, screens.world[message.target], message);
    client->hurry();
  };
  system.observe<StyledNotice>(show);
  system.observe<PrivateEffect>(show);
  system.observe<Popup>(show);
  system.observe<MinimapMark>(show);
  system.observe<TutorialPage>(show);
  system.observe<CaptionShown>(
      [&screens](const CaptionShown& caption, const Sight&) { show_caption(screens, caption); });

  system.before<DescribeClient>([&screens](DescribeClient& asked, const Context&) {
    if (const Client* client = screens.clients.of(asked.actor)) {
      asked.version = client->version.number;
      asked.is_otclient = client->link().is_otclient;
      asked.has_npc_channel = client->version.modes.heard.has(classic::SpeechMode::npc);
    }
    return allow;
  });
}
