// Passes on to classic clients what rules send: texts, text windows, speech, flashes and refusals.
#include "systems/things/messages.hpp"

#include "server/prelude.hpp"
#include "systems/creatures/creature.hpp"
#include "systems/items/item.hpp"
#include "systems/items/writing.hpp"
#include "systems/movement/walking.hpp"
#include "systems/net/screens.hpp"
#include "systems/social/speech.hpp"
#include "systems/things/appearance.hpp"

namespace {

using namespace tessera::net;
namespace server = classic::server;

// Well within a frame, whatever a map's author wrote on a sign.
constexpr std::size_t text_bytes_max = 8000;

classic::TextMode mode_of(NoticeKind kind) {
  switch (kind) {
    case NoticeKind::event: return classic::TextMode::event;
    case NoticeKind::warning: return classic::TextMode::warning;
    case NoticeKind::failure: return classic::TextMode::failure;
    case NoticeKind::look: return classic::TextMode::look;
    case NoticeKind::greeting: return classic::TextMode::login;
    case NoticeKind::loot: return classic::TextMode::loot;
    case NoticeKind::status: break;
  }
  return classic::TextMode::status;
}

classic::SpeechMode mode_of(Voice voice, const View& speaker) {
  using enum classic::SpeechMode;
  if (speaker.get_or<Creature>().kind == CreatureKind::monster && voice != Voice::npc)
    return voice == Voice::yell ? monster_yell : monster_say;
  switch (voice) {
    case Voice::whisper: return whisper;
    case Voice::yell: return yell;
    case Voice::noise: return monster_say;
    case Voice::spell: return spell;
    case Voice::npc: return is_player(speaker) ? say : npc;
    case Voice::channel:
    case Voice::message:
    case Voice::broadcast:
    case Voice::say: break;
  }
  return say;
}

void tell(Screens& screens, const Notice& notice) {
  Client* client = screens.clients.of(notice.target);
  if (client == nullptr || notice.text.empty()) return;
  client->send(server::Text{mode_of(notice.kind), notice.text.substr(0, text_bytes_max)});
  client->hurry();
}

std::string date_of(Time time) {
  const std::chrono::year_month_day day{std::chrono::floor<std::chrono::days>(time)};
  return fmt::format("{}-{:02}-{:02}", int{day.year()}, unsigned{day.month()}, unsigned{day.day()});
}

void tell(Screens& screens, const TextShown& shown) {
  constexpr std::size_t writer_bytes_max = 100;
  Client* client = screens.clients.of(shown.actor);
  const View item = screens.world[shown.target];
  if (client == nullptr || screens.picture.item(item).id == 0) return;
  const auto written = item.get_or<Inscription>();
  server::TextWindow window{.window = ++client->text_window,
                            .item = screens.picture.item(*client, item),
                            .text = written.text.substr(0, text_bytes_max),
                            .writer = written.writer.substr(0, writer_bytes_max),
                            .date = written.written_at ? date_of(*written.written_at) : ""};
  const auto* writable = item.get<Writable>();
  window.length_max = writable != nullptr ? classic::saturate<std::uint16_t>(writable->length_max.value)
                                          : classic::saturate<std::uint16_t>(character_count(window.text));
  client->text_item = item;
  client->send(window);
  client->hurry();
}

// Only the channel for NPCs makes links of the words in braces.
server::Speech without_links(server::Speech speech) {
  std::erase_if(speech.text, [](char letter) { return letter == '{' || letter == '}'; });
  return speech;
}

void tell(Screens& screens, const Heard& heard) {
  const View speaker = screens.world[heard.actor];
  const auto position = screens.world.position_of(heard.actor);
  if (!position) return;
  const server::Speech said{.speaker = speaker.get_or<Name>().text.substr(0, text_bytes_max),
                            .level = is_player(speaker) ? speaker.get_or<Level>().number.value : 0,
                            .mode = mode_of(heard.voice, speaker),
                            .position = to_wire(*position),
                            .text = heard.text.substr(0, text_bytes_max)};
  Circular speech(said);
  for (const Entity listener : heard.listeners) {
    Client* client = screens.clients.of(listener);
    if (client == nullptr) continue;
    if (said.mode == classic::SpeechMode::npc && !client->version.modes.heard.has(said.mode)) {
      client->send(without_links(said));
    } else {
      speech.send_to(*client);
    }
    if (listener == heard.actor) client->hurry();
  }
}

}  // namespace

TESSERA_SYSTEM(net_messages) {
  Screens& screens = Screens::of(system);

  system.observe<Notice>([&](const Notice& notice, const Sight&) { tell(screens, notice); });
  system.observe<Heard>([&](const Heard& heard, const Sight&) { tell(screens, heard); });
  system.observe<TextShown>([&](const TextShown& shown, const Sight&) { tell(screens, shown); });
  system.observe<Refused>([&](const Refused& refused, const Sight&) {
    tell(screens, Notice{refused.actor, refused.reason, NoticeKind::failure});
  });

  system.observe<Flash>([&](const Flash& flash, const Sight&) {
    if (flash.effect == 0 || !flash.position.is_valid()) return;
    screens.for_viewers(flash.position, [&](Client& client, const View&) {
      client.send(server::MagicEffect{to_wire(flash.position), client.dialect.effect(flash.effect)});
    });
  });

  system.observe<WalkCancelled>([&](const WalkCancelled& cancelled, const Sight&) {
    Client* client = screens.clients.of(cancelled.target);
    if (client == nullptr) return;
    client->send(server::CancelWalk{
        to_wire(facing_after(screens.world[cancelled.target].get_or<Facing>().direction))});
    client->hurry();
  });
}
