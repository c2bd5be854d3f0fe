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
  const classic::Version& version;

  Commands operator()(const classic::client::AskOutfits&) const { return {Emit{ShowOutfits{player}}}; }
  Commands operator()(const classic::client::SetOutfit& set) const {
    const classic::Outfit& sent = set.outfit;
    return {Emit{ChooseOutfit{player,
                              {.look = sent.look,
                               .head = sent.head,
                               .body = sent.body,
                               .legs = sent.legs,
                               .feet = sent.feet,
                               .addons = sent.addons,
                               .mount = version.mounts ? sent.mount : player.get_or<Rider>().look}}}};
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

// The list is cut to what fits, and the window needs the chosen one.
template <class Offer>
void keep_in_window(std::vector<Offer>& offers, std::uint16_t chosen) {
  constexpr std::ptrdiff_t surely_shown = 100;
  const auto found = std::ranges::find(offers, chosen, &Offer::look);
  if (found != offers.end() && found - offers.begin() >= surely_shown)
    std::rotate(offers.begin(), found, found + 1);
}

classic::server::OutfitWindow to_window(const OutfitsShown& shown) {
  const Outfit& worn = shown.current;
  classic::server::OutfitWindow window{{.look = worn.look,
                                        .head = low_byte(worn.head),
                                        .body = low_byte(worn.body),
                                        .legs = low_byte(worn.legs),
                                        .feet = low_byte(worn.feet),
                                        .addons = low_byte(worn.addons),
                                        .mount = worn.mount}};
  window.outfits.reserve(shown.outfits.size());
  for (const LookOnOffer& offer : shown.outfits)
    window.outfits.push_back({offer.look, offer.name, low_byte(offer.addons)});
  window.mounts.reserve(shown.mounts.size());
  for (const LookOnOffer& offer : shown.mounts) window.mounts.push_back({offer.look, offer.name});
  keep_in_window(window.outfits, worn.look);
  keep_in_window(window.mounts, worn.mount);
  return window;
}

classic::server::QuestLog to_window(const QuestLogShown& shown) {
  classic::server::QuestLog window;
  window.quests.reserve(shown.quests.size());
  for (const QuestLogLine& line : shown.quests)
    window.quests.push_back({classic::saturate<std::uint16_t>(line.number), line.name, line.is_complete});
  return window;
}

classic::server::QuestLine to_window(const MissionsShown& shown) {
  classic::server::QuestLine window{classic::saturate<std::uint16_t>(shown.number)};
  window.missions.reserve(shown.missions.size());
  for (const QuestLogLine& line : shown.missions)
    window.missions.push_back({line.is_complete ? line.name + " (completed)" : line.name, line.text});
  return window;
}

classic::server::ModalDialog to_window(const DialogShown& shown) {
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
    client->send(to_window(shown));
    client->hurry();
  });
}

}  // namespace

TESSERA_SYSTEM(net_character_windows) {
  Screens& screens = Screens::of(system);

  system.on<Payload>([&](const Payload& payload, const Context& ctx) -> Commands {
    const Client* client = screens.clients.of(payload.link.get());
    if (client == nullptr) return {};
    return std::visit(CharacterWindowTranslator{ctx.world[client->player], client->version}, payload.message);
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
