// Speech, channels, friends and parties, to and from native clients.
#include "server/prelude.hpp"
#include "systems/creatures/creature.hpp"
#include "systems/friends/friends.hpp"
#include "systems/net/native/targets.hpp"
#include "systems/net/native/telling.hpp"
#include "systems/npcs/scripted_talk.hpp"
#include "systems/npcs/talk.hpp"
#include "systems/parties/party.hpp"
#include "systems/parties/sharing.hpp"
#include "systems/social/chat.hpp"
#include "systems/social/own_channels.hpp"
#include "systems/things/appearance.hpp"

namespace tessera::native {
namespace {

static_assert(alike<v1::Voice>(Voice::broadcast) == v1::VOICE_BROADCAST);
static_assert(alike<v1::Speech::Tone>(Tone::red) == v1::Speech::RED);

Commands ask_to_say(const Asking& asking, const v1::Say& say) {
  const auto voice = alike<Voice>(say.voice());
  if (!v1::Voice_IsValid(say.voice()) || voice == Voice::noise || voice == Voice::spell)
    return asking.fail("A player has no such voice.");
  if (!std::in_range<std::uint16_t>(say.channel())) return asking.fail("There is no such channel.");
  return {Emit{Say{asking.player, say.text(), voice, static_cast<std::uint16_t>(say.channel()),
                   say.receiver(), say.is_red()}}};
}

template <class Act>
Commands handle_channel(const Asking& asking, std::uint32_t number) {
  if (!std::in_range<std::uint16_t>(number)) return asking.fail("There is no such channel.");
  return {Emit{Act{asking.player, static_cast<std::uint16_t>(number)}}};
}

// One in sight, one of the player's party or invited by it, or a leader who has invited it.
Entity party_player(const Asking& asking, std::uint64_t id) {
  if (const View seen = asking.targets.creature(id)) return seen;
  const World& world = asking.ctx.world;
  const View player = world[asking.player];
  const Entity named = entity_of(id);
  const Party* own = party_of(world, player);
  if (has_invited(player, named) || (own != nullptr && std::ranges::count(own->members, named) > 0))
    return named;
  const std::vector<Entity> leaders = world.all<Party>();
  return std::ranges::count(leaders, named) > 0 && has_invited(world[named], player) ? named : Entity();
}

Commands ask_of_party(const Asking& asking, const v1::PartyAction& action) {
  const Entity player = asking.player;
  switch (action.kind()) {
    case v1::PartyAction::INVITE:
      return {Emit{InviteToParty{player, asking.targets.creature(action.player())}}};
    case v1::PartyAction::JOIN: return {Emit{JoinParty{player, party_player(asking, action.player())}}};
    case v1::PartyAction::REVOKE:
      return {Emit{RevokePartyInvitation{player, party_player(asking, action.player())}}};
    case v1::PartyAction::PASS_LEAD:
      return {Emit{PassPartyLead{player, party_player(asking, action.player())}}};
    case v1::PartyAction::LEAVE: return {Emit{LeaveParty{player}}};
    case v1::PartyAction::SHARE_EXPERIENCE: return {Emit{ShareExperience{player, true}}};
    case v1::PartyAction::STOP_SHARING: return {Emit{ShareExperience{player, false}}};
    default: return asking.fail();
  }
}

Commands translate_social_request(const Asking& asking) {
  const v1::Request& request = asking.request;
  const Entity player = asking.player;
  switch (request.kind_case()) {
    case v1::Request::kSay: return ask_to_say(asking, request.say());
    case v1::Request::kListChannels: return {Emit{ShowChannels{player}}};
    case v1::Request::kOpenChannel:
      return handle_channel<OpenChannel>(asking, request.open_channel().number());
    case v1::Request::kCloseChannel:
      return handle_channel<CloseChannel>(asking, request.close_channel().number());
    case v1::Request::kFoundChannel: return {Emit{FoundChannel{player}}};
    case v1::Request::kInviteToChannel: {
      const v1::InviteToChannel& invite = request.invite_to_channel();
      if (invite.takes_back()) return {Emit{ExcludeFromChannel{player, invite.name()}}};
      return {Emit{InviteToChannel{player, invite.name()}}};
    }
    case v1::Request::kOpenPrivateTab:
      return {Emit{OpenPrivateTab{player, request.open_private_tab().name()}}};
    case v1::Request::kEndTalk: return {EndTalk{player}, Emit{NpcChannelClosed{player}}};
    case v1::Request::kAddFriend: return {Emit{AddFriend{player, request.add_friend().name()}}};
    case v1::Request::kEditFriend: {
      const v1::Friend& entry = request.edit_friend();
      return {Emit{EditFriend{player, entry.number(), entry.description(), entry.icon(), entry.notifies()}}};
    }
    case v1::Request::kRemoveFriend: return {Emit{RemoveFriend{player, request.remove_friend().number()}}};
    case v1::Request::kParty: return ask_of_party(asking, request.party());
    default: return {};
  }
}

void relay_heard(Sessions& sessions, const Heard& heard, const Sight& sight) {
  const auto position = sight.world.position_of(heard.actor);
  if (!position) return;
  const View speaker = sight.world[heard.actor];
  // By how much a listener may learn: nothing but the words, the place too, or also who it is.
  std::array<Piece, 3> pieces;
  for (const Entity listener : heard.listeners) {
    Session* session = sessions.of(listener);
    if (session == nullptr) continue;
    const View viewer = sight.world[listener];
    const bool is_seen = can_see(viewer.place().position, *position) && can_perceive(viewer, speaker);
    const bool is_known = is_seen && session->surroundings.knows(heard.actor);
    Piece& piece = pieces.at((is_seen ? 1 : 0) + (is_known ? 1 : 0));
    if (piece.bytes.empty()) {
      v1::Update update;
      v1::Speech* speech = update.mutable_speech();
      speech->set_text(valid_text(heard.text));
      speech->set_voice(alike<v1::Voice>(heard.voice));
      speech->set_speaker(valid_text(speaker.get_or<Name>().text));
      if (is_player(speaker)) speech->set_level(speaker.get_or<Level>().number.value);
      speech->set_is_monster(speaker.has<Creature>() &&
                             speaker.get<Creature>()->kind == CreatureKind::monster);
      if (is_seen) put(speech->mutable_position(), *position);
      if (is_known) speech->set_creature(id_of(heard.actor));
      piece = piece_of(update);
    }
    session->send(piece);
  }
}

void relay_posted(Sessions& sessions, const LineRelayed& line, const Sight&) {
  v1::Update update;
  v1::Speech* speech = update.mutable_speech();
  speech->set_text(valid_text(line.text));
  speech->set_voice(alike<v1::Voice>(line.voice));
  speech->set_speaker(valid_text(line.speaker));
  speech->set_level(std::max(line.level, 0));
  speech->set_channel(line.channel);
  speech->set_tone(alike<v1::Speech::Tone>(line.tone));
  const Piece piece = piece_of(update);
  for (const Entity listener : line.listeners) {
    if (Session* session = sessions.of(listener)) session->send(piece);
  }
}

void put_channel(v1::Channel* out, const View& player, std::uint16_t number, const std::string& name) {
  out->set_number(number);
  out->set_name(valid_text(name));
  out->set_is_own(player.has<OwnChannel>() && player.get<OwnChannel>()->id == number);
}

void fill_friend(v1::Update& update, const FriendListed& listed) {
  v1::Friend* told = update.mutable_friend_listed();
  told->set_number(listed.entry.id);
  told->set_name(valid_text(listed.entry.name));
  told->set_description(valid_text(listed.entry.description));
  told->set_icon(listed.entry.icon);
  told->set_notifies(listed.entry.notifies);
  told->set_is_online(listed.is_online);
}

}  // namespace

TESSERA_SYSTEM(native_society) {
  const World& world = system.world();

  on_request(system, translate_social_request);

  relay<Heard>(system, relay_heard);
  relay<LineRelayed>(system, relay_posted);
  tell_player(system, &ChannelsShown::target, [&](v1::Update& update, const ChannelsShown& shown) {
    update.mutable_channels()->set_may_found(shown.may_found);
    for (const ChannelAccess& channel : shown.all)
      put_channel(update.mutable_channels()->add_channels(), world[shown.target], channel.id, channel.name);
  });
  tell_player(system, &ChannelOpened::target, [&](v1::Update& update, const ChannelOpened& opened) {
    put_channel(update.mutable_channel_opened(), world[opened.target], opened.channel, opened.name);
  });
  // One that has given way to another talk is not told, since the other's greeting has gone ahead of it.
  tell_player(system, &TalkEnded::actor, [&](v1::Update& update, const TalkEnded& ended) {
    if (!world[ended.actor].has<Talk>()) update.mutable_talk_ended();
  });
  tell_player(system, &ChannelClosed::target, [](v1::Update& update, const ChannelClosed& closed) {
    update.mutable_channel_closed()->set_number(closed.channel);
  });
  tell_player(system, &PrivateTabOpened::target, [](v1::Update& update, const PrivateTabOpened& opened) {
    update.mutable_private_tab()->set_name(valid_text(opened.name));
  });

  tell_player(system, &FriendListed::target, fill_friend);
  tell_player(system, &FriendUnlisted::target, [](v1::Update& update, const FriendUnlisted& unlisted) {
    update.mutable_friend_removed()->set_number(unlisted.id);
  });
  tell_player(system, &FriendSeen::target, [](v1::Update& update, const FriendSeen& seen) {
    update.mutable_friend_seen()->set_number(seen.id);
    update.mutable_friend_seen()->set_is_online(seen.is_online);
  });
}

}  // namespace tessera::native
