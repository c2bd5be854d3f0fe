// Classic clients' windows for outfits, quests and dialogs, in both directions.
#include "server/prelude.hpp"
#include "systems/dialogs/dialogs.hpp"
#include "systems/looks/mounts.hpp"
#include "systems/looks/outfits.hpp"
#include "systems/net/screens.hpp"
#include "systems/quests/quest_log.hpp"

namespace {

using namespace tessera::net;

constexpr std::uint8_t no_modal_choice = 255;

struct CharacterWindowTranslator {
  const View player;
  const Client& client;

  Commands operator()(const classic::client::AskOutfits&) const { return {Emit{ShowOutfits{player}}}; }
  Commands operator()(const classic::client::SetOutfit& set) const {
    const classic::Outfit& sent = set.outfit;
    const classic::Version& version = client.version;
    // What a client cannot show, it does not take away.
    const auto worn = player.get_or<Outfit>();
    const std::uint16_t look = client.dialect.packs_look(sent.look), ridden = player.get_or<Rider>().look;
    const bool shows_mount = version.mounts && (sent.mount != 0 || client.dialect.own_look(ridden) != 0);
    return {
        Emit{ChooseOutfit{player,
                          {.look = look,
                           .head = sent.head,
                           .body = sent.body,
                           .legs = sent.legs,
                           .feet = sent.feet,
                           .addons = !version.addons && look == worn.look ? worn.addons.value : sent.addons,
                           .mount = shows_mount ? client.dialect.packs_look(sent.mount) : ridden}}}};
  }
  Commands operator()(const classic::client::Mount& mount) const {
    return {Emit{Ride{player, mount.mounted}}};
  }
  Commands operator()(const classic::client::AskQuestLog&) const { return {Emit{ShowQuestLog{player}}}; }
  Commands operator()(const classic::client::AskQuestLine& ask) const {
    return {Emit{ShowMissions{player, ask.quest}}};
  }
  Commands operator()(const classic::client::AnswerModal& answer) const {
    return {Emit{AnswerDialog{player, answer.dialog, answer.button,
                              answer.choice == no_modal_choice ? 0 : answer.choice}}};
  }
  Commands operator()(const auto&) const { return {}; }
};

std::uint8_t low_byte(int number) { return classic::saturate<std::uint8_t>(number); }

// Those that the client has, and as many as it can list. The window needs the chosen one.
template <class Offer>
void fit_to_window(std::vector<Offer>& offers, std::uint16_t chosen, const Client& client) {
  for (Offer& offer : offers) offer.look = client.dialect.own_look(offer.look);
  std::erase_if(offers, [](const Offer& offer) { return offer.look == 0; });
  const std::size_t listed_max = client.version.outfits_listed_max;
  const auto surely_shown = static_cast<std::ptrdiff_t>(std::min<std::size_t>(listed_max, 100));
  const auto found = std::ranges::find(offers, chosen, &Offer::look);
  if (found != offers.end() && found - offers.begin() >= surely_shown)
    std::rotate(offers.begin(), found, found + 1);
  offers.resize(std::min(offers.size(), listed_max));
}

// The oldest windows offer one unbroken range of looks: the one around the chosen look.
void keep_one_range(std::vector<classic::server::OfferedOutfit>& offers, std::uint16_t chosen) {
  using classic::server::OfferedOutfit;
  std::ranges::sort(offers, {}, &OfferedOutfit::look);
  auto first = std::ranges::find(offers, chosen, &OfferedOutfit::look);
  if (first == offers.end()) return;
  while (first != offers.begin() && std::prev(first)->look + 1 == first->look) --first;
  offers.erase(offers.begin(), first);
}

classic::server::OutfitWindow to_window(const OutfitsShown& shown, const Client& client) {
  const Outfit& worn = shown.current;
  classic::server::OutfitWindow window{client.dialect.outfit({.look = worn.look,
                                                              .head = low_byte(worn.head),
                                                              .body = low_byte(worn.body),
                                                              .legs = low_byte(worn.legs),
                                                              .feet = low_byte(worn.feet),
                                                              .addons = low_byte(worn.addons),
                                                              .mount = worn.mount})};
  window.outfits.reserve(shown.outfits.size());
  for (const LookOnOffer& offer : shown.outfits)
    window.outfits.push_back({offer.look, offer.name, low_byte(offer.addons)});
  window.mounts.reserve(shown.mounts.size());
  for (const LookOnOffer& offer : shown.mounts) window.mounts.push_back({offer.look, offer.name});
  fit_to_window(window.outfits, window.current.look, client);
  fit_to_window(window.mounts, window.current.mount, client);
  if (!client.version.outfit_lists) keep_one_range(window.outfits, window.current.look);
  return window;
}

classic::server::QuestLog to_window(const QuestLogShown& shown, const Client&) {
  classic::server::QuestLog window;
  window.quests.reserve(shown.quests.size());
  for (const QuestLogLine& line : shown.quests)
    window.quests.push_back({classic::saturate<std::uint16_t>(line.number), line.name, line.is_complete});
  return window;
}

classic::server::QuestLine to_window(const MissionsShown& shown, const Client&) {
  classic::server::QuestLine window{classic::saturate<std::uint16_t>(shown.number)};
  window.missions.reserve(shown.missions.size());
  for (const QuestLogLine& line : shown.missions)
    window.missions.push_back({line.is_complete ? line.name + " (completed)" : line.name, line.text});
  return window;
}

classic::server::ModalDialog to_window(const DialogShown& shown, const Client&) {
  const auto numbered = [](const std::vector<std::string>& texts) {
    std::vector<classic::server::ModalOption> options;
    options.reserve(texts.size());
    for (const std::string& text : texts)
      options.push_back({classic::saturate<std::uint8_t>(options.size() + 1), text});
    return options;
  };
  const ShowDialog& dialog = shown.dialog;
  return {shown.number,
          dialog.title,
          dialog.text,
          numbered(dialog.buttons),
          numbered(dialog.choices),
          low_byte(dialog.enter),
          low_byte(dialog.escape.value_or(1))};
}

// `feature` is what a client needs for it, if anything.
template <class Shown>
void open_window_on(System& system, bool classic::Version::*feature = nullptr) {
  system.observe<Shown>([&screens = Screens::of(system), feature](const Shown& shown, const Sight&) {
    Client* client = screens.clients.of(shown.target);
    if (client == nullptr || (feature != nullptr && !(client->version.*feature))) return;
    client->send(to_window(shown, *client));
    client->hurry();
  });
}

}  // namespace

TESSERA_SYSTEM(net_character_windows) {
  Screens& screens = Screens::of(system);

  system.on<Payload>([&](const Payload& payload, const Context& ctx) -> Commands {
    const Client* client = screens.clients.of(payload.link.get());
    if (client == nullptr) return {};
    return std::visit(CharacterWindowTranslator{ctx.world[client->player], *client}, payload.message);
  });

  open_window_on<OutfitsShown>(system);
  open_window_on<QuestLogShown>(system, &classic::Version::quest_log);
  open_window_on<MissionsShown>(system, &classic::Version::quest_log);
  open_window_on<DialogShown>(system, &classic::Version::modal_dialogs);

  system.before<ShowDialog>([&](const ShowDialog& dialog, const Context&) -> Verdict {
    const Client* client = screens.clients.of(dialog.target);
    return client == nullptr || client->version.modal_dialogs ? allow
                                                              : refuse("Your client cannot show dialogs.");
  });
}
