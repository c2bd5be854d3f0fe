// The channels that are prefabs. The rule book's are offered to every pack, which can amend them.
#include <map>

#include "server/content/amendable.hpp"
#include "server/content/pack.hpp"
#include "server/content/prefab_sources.hpp"
#include "server/prelude.hpp"
#include "systems/creatures/player.hpp"
#include "systems/progress/vocations.hpp"
#include "systems/social/channels.hpp"

namespace {

// Of all this, only the group binds staff.
struct ChannelRights {
  Group group = Group::player;
  Ranged<1, 65535> level = 1;
  std::optional<bool> has_vocation;
  std::vector<std::string> vocations;  // with none, all
  bool premium = false;
};
TESSERA_STRUCT(ChannelRights, group, level, has_vocation, vocations, premium)

// A prefab with this is a chat channel.
struct PublicChannel {
  Ranged<party_channel + 1, first_own_channel - 1> id = party_channel + 1;
  std::string name;
  ChannelRights join;
  ChannelRights speak;
  RangedDuration<0, 31'536'000'000> pace = 0s;  // from one line of a player to the next
  std::string greeting;
  bool is_on = true;
};
TESSERA_ATTRIBUTE(PublicChannel, id, name, join, speak, pace, greeting, is_on)

// Empty if it has them.
std::string lack_of_rights(const World& world, const View& player, const ChannelRights& rights) {
  if (player.get_or(Staff{Group::player}).group < rights.group)
    return "Only staff may speak in this channel.";
  if (is_staff(player)) return {};
  if (player.get_or<Level>().number < rights.level)
    return fmt::format("You may not speak in this channel before level {}.", rights.level.value);
  if (rights.premium && !player.has<Premium>()) return "You need premium to speak in this channel.";
  const std::string vocation = player.get_or<Vocation>().name;
  const bool has_one = !vocation.empty() && vocation != "none";
  const bool fits = rights.has_vocation.value_or(has_one) == has_one &&
                    (rights.vocations.empty() || has_vocation(world, player, rights.vocations));
  return fits ? "" : "Your vocation may not speak in this channel.";
}

struct PublicChannels {
  std::vector<PrefabId> all;

  void learn(const Prefabs& prefabs) {
    all.clear();
    for (PrefabId id; prefabs.contains(id); ++id.index) {
      const auto* channel = prefabs[id].attributes.get<PublicChannel>();
      if (channel != nullptr && channel->is_on) all.push_back(id);
    }
  }
};

}  // namespace

TESSERA_PACK_LOADER(stock_channels, types) {
  const auto offer_channel = [&](const PublicChannel& channel) {
    const std::string name = "channel " + lower_case(channel.name);
    if (!pack.prefabs().find(name))
      pack.prefabs().define(pack.prefabs().declare(name), entity(channel, Amendable{}).overrides);
  };
  const ChannelRights staff{.group = Group::gamemaster}, settled{.level = 2};
  offer_channel({.id = 2, .name = "Tutor", .join = staff});
  offer_channel({.id = 3, .name = "World Chat", .speak = settled});
  offer_channel({.id = 4, .name = "English Chat", .speak = settled});
  offer_channel(
      {.id = 5, .name = "Advertising", .join = {.has_vocation = true}, .speak = settled, .pace = 2min});
  offer_channel({.id = 6,
                 .name = "Beginners Advertising",
                 .join = {.has_vocation = false},
                 .speak = settled,
                 .pace = 2min});
  offer_channel({.id = 7, .name = "Help", .speak = settled});
  offer_channel({.id = 8, .name = "Gamemaster", .join = staff});
}

TESSERA_PACK_LOADER(channel_checks, verify) {
  const Prefabs& prefabs = pack.prefabs();
  const auto& sources = pack.services.get<PrefabSources>().all;
  const auto report = [&](PrefabId id, const std::string& fault) {
    const auto found = sources.find(id);
    const auto source = found != sources.end() ? found->second : PrefabSources::Source{pack.folder.string()};
    pack.faults.error(source.file, source.line, fmt::format("\"{}\": {}", prefabs[id].name, fault));
  };
  PublicChannels channels;
  channels.learn(prefabs);
  std::map<int, PrefabId> by_id;
  for (const PrefabId id : channels.all) {
    const auto channel = View({}, id, prefabs).get_or<PublicChannel>();
    if (trim(channel.name).empty()) report(id, "public_channel needs a name.");
    if (const auto [first, is_new] = by_id.emplace(channel.id, id); !is_new)
      report(id,
             fmt::format("public_channel.id is {}, as that of \"{}\". Choose another, or amend that prefab.",
                         channel.id.value, prefabs[first->second].name));
    for (const ChannelRights* rights : {&channel.join, &channel.speak}) {
      for (const std::string& name : rights->vocations) {
        if (!prefabs.find("vocation " + lower_case(name)))
          report(id, fmt::format("public_channel names \"{}\", which is no vocation.", name));
      }
    }
  }
}

TESSERA_SYSTEM(public_channels) {
  auto& channels = system.service<PublicChannels>();
  channels.learn(system.world().prefabs());
  system.observe<Reloaded>(
      [&channels](const Reloaded&, const Sight& sight) { channels.learn(sight.world.prefabs()); });

  system.before<ListChannels>([&channels](ListChannels& list, const Context& ctx) {
    const View player = ctx.world[list.actor];
    for (const PrefabId prefab : channels.all) {
      const auto* channel = ctx.world.prefabs()[prefab].attributes.get<PublicChannel>();
      if (channel == nullptr) continue;
      const auto id = static_cast<std::uint16_t>(channel->id.value);
      if (list.only.value_or(id) != id || !lack_of_rights(ctx.world, player, channel->join).empty()) continue;
      list.all.push_back({.id = id,
                          .name = channel->name,
                          .greeting = channel->greeting,
                          .tone = is_staff(player) ? Tone::prominent : Tone::plain,
                          .silenced = lack_of_rights(ctx.world, player, channel->speak),
                          .pace = is_staff(player) ? 0ms : channel->pace.value});
    }
    return allow;
  });
}
