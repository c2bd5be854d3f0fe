// Hands each server message to the part of the model that it changes, and draws the picture.
#include "tools/bot/model.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <tuple>

namespace tessera::bot {

using namespace classic;

namespace {

void note(Told& told, const server::LoginRefused& refused) { told.refusal = refused.reason; }
void note(Told& told, const server::Pending&) { told.pending = true; }
void note(Told& told, const server::EnterWorld&) { told.entered = true; }
void note(Told& told, const server::Ping&) { ++told.pings; }
void note(Told& told, const server::Pong&) { ++told.pongs; }
void note(Told& told, const server::SetSlot& set) { told.inventory[set.slot] = set.item; }
void note(Told& told, const server::EmptySlot& empty) { told.inventory.erase(empty.slot); }
void note(Told& told, const server::Stats& stats) { told.stats = stats; }
void note(Told& told, const server::Skills& skills) { told.skills = skills; }
void note(Told& told, const server::States& states) { told.states = states; }
void note(Told& told, const server::BasicData& data) { told.basic_data = data; }
void note(Told& told, const server::WorldLight& world) { told.world_light = world.light; }
void note(Told& told, const server::Speech& speech) { told.speech.push_back(speech); }
void note(Told& told, const server::Text& text) { told.texts.push_back(text); }
void note(Told& told, const server::TextWindow& window) { told.text_windows.push_back(window); }
void note(Told& told, const server::MagicEffect& effect) { told.effects.push_back(effect); }
void note(Told& told, const server::ExtendedOpcode& extended) { told.extended.push_back(extended); }
void note(Told& told, const server::Missile& missile) { told.missiles.push_back(missile); }
void note(Told& told, const server::FloatingText& text) { told.floating_texts.push_back(text); }
void note(Told& told, const server::CancelTarget& cancel) { told.cancelled_targets.push_back(cancel); }
void note(Told& told, const server::SpellCooldown& cooldown) { told.spell_cooldowns.push_back(cooldown); }
void note(Told& told, const server::GroupCooldown& cooldown) { told.group_cooldowns.push_back(cooldown); }
void note(Told& told, const server::FightModes& modes) { told.fight_modes = modes; }
void note(Told& told, const server::Death& death) { told.death = death; }
void note(Told& told, const server::OpenShop& shop) { told.shop = shop; }
void note(Told& told, const server::ShopGoods& goods) { told.goods = goods; }

void note(Told& told, const server::CloseShop&) {
  told.shop.reset();
  told.goods.reset();
}

struct Dispatch {
  const Version& version;
  View& view;
  Windows& windows;
  Told& told;
  Society& society;

  Outcome operator()(const server::LoginAccepted& accepted) const {
    told.accepted = accepted;
    told.entered = !version.pending_state;
    return {};
  }

  Outcome operator()(const server::WholeMap& map) const {
    ++told.whole_maps;
    return view.apply(map);
  }

  Outcome operator()(const server::OpenContainer& open) const {
    ++told.whole_containers;
    return windows.apply(open);
  }

  Outcome operator()(const server::CancelWalk& cancel) const {
    ++told.cancelled_steps;
    if (!told.accepted) return tl::make_unexpected("a step was cancelled before the login");
    // A player on a full tile may never have been described.
    if (view.creature(told.accepted->player_id) == nullptr) return {};
    return view.face(told.accepted->player_id, cancel.direction);
  }

  Outcome operator()(const server::CreatureSquare& square) const {
    if (view.creature(square.id) == nullptr) return tl::make_unexpected("an unknown creature was framed");
    told.squares.push_back(square);
    return {};
  }

  Outcome operator()(const auto& message) const {
    if constexpr (requires { view.apply(message); }) {
      return view.apply(message);
    } else if constexpr (requires { windows.apply(message); }) {
      return windows.apply(message);
    } else if constexpr (requires { society.apply(message); }) {
      society.apply(message);
      return {};
    } else {
      note(told, message);
      return {};
    }
  }
};

std::string draw(const Item& item) {
  return item.has_count ? fmt::format("{}x{}", item.id, item.count) : fmt::format("{}", item.id);
}

std::string draw(const server::OpenContainer& window) {
  std::string line =
      fmt::format("window {}: {} {}, {} places{}{}, from {} of {}:", window.window, draw(window.item),
                  window.name, window.capacity, window.is_paged ? " a page" : "",
                  window.has_parent ? ", inner" : "", window.first, window.size);
  for (const Item& item : window.items) line += ' ' + draw(item);
  return line;
}

std::string draw(const KnownCreature& creature, PictureOptions options) {
  constexpr std::array<std::string_view, 4> facings{" north", " east", " south", " west"};
  const CreatureBody& body = creature.body;
  const Outfit& outfit = body.outfit;
  return fmt::format("<{}{} {}% speed {} outfit {}/{}/{}/{}/{}/{}/{}/{} light {}/{} signs {}/{}/{}>",
                     creature.name,
                     options.directions ? facings.at(static_cast<std::size_t>(body.direction)) : "",
                     body.health_percent, body.speed, outfit.look, outfit.head, outfit.body, outfit.legs,
                     outfit.feet, outfit.addons, outfit.item_id, outfit.mount, body.light.level,
                     body.light.colour, body.skull, body.shield, body.emblem);
}

}  // namespace

void Model::apply(ByteView payload) {
  ServerDecoder decoder{payload, *version_, view_.item_types()};
  while (!decoder.done()) {
    const std::uint8_t opcode = decoder.rest().front();
    const std::size_t offset = payload.size() - decoder.rest().size();
    const auto message = decoder.next(view_.centre().value_or(Position{}));
    ++told_.messages;
    const Outcome outcome = message
                                ? std::visit(Dispatch{*version_, view_, windows_, told_, society_}, *message)
                                : tl::make_unexpected(std::string{describe(message.error())});
    if (!outcome)
      return add_fault(fmt::format("opcode {:02X} at byte {}: {}", opcode, offset, outcome.error()));
  }
}

void Model::show(const ServerMessage& message) {
  const Outcome outcome = std::visit(Dispatch{*version_, view_, windows_, told_, society_}, message);
  if (!outcome) add_fault(outcome.error());
}

const KnownCreature* Model::player() const {
  return told_.accepted ? view_.creature(told_.accepted->player_id) : nullptr;
}

bool Model::heard(std::string_view speaker, std::string_view line) const {
  return std::ranges::any_of(told_.speech, [&](const server::Speech& speech) {
    return speech.speaker == speaker && speech.text == line;
  });
}

bool Model::read(std::string_view part) const {
  return std::ranges::any_of(
      told_.texts, [&](const server::Text& text) { return text.text.find(part) != std::string::npos; });
}

std::vector<std::string> Model::lines_in(std::uint16_t channel) const {
  std::vector<std::string> lines;
  for (const server::Speech& speech : told_.speech) {
    if (is_in_channel(speech.mode) && speech.channel == channel)
      lines.push_back(speech.speaker.empty() ? speech.text : speech.speaker + ": " + speech.text);
  }
  return lines;
}

bool Model::has_dashboard_of(const Model& other) const {
  const auto dashboard = [](const Told& told) {
    return std::tie(told.stats, told.skills, told.states, told.basic_data);
  };
  return dashboard(told_) == dashboard(other.told_);
}

std::string Model::picture(PictureOptions options) const {
  const auto centre = view_.centre();
  std::string lines = fmt::format("centre {}\n", centre ? to_string(*centre) : "unknown");
  for (const auto& [position, things] : view_.tiles()) {
    lines += to_string(position) + ':';
    for (const StackedThing& thing : things) {
      const auto* id = std::get_if<CreatureId>(&thing);
      lines += ' ';
      lines += id != nullptr ? draw(view_.creatures().at(id->value), options) : draw(std::get<Item>(thing));
    }
    lines += '\n';
  }
  for (const auto& [slot, item] : told_.inventory) lines += fmt::format("slot {}: {}\n", slot, draw(item));
  if (!options.windows) return lines;
  for (const auto& [number, window] : windows()) lines += draw(window) + '\n';
  return lines;
}

}  // namespace tessera::bot
