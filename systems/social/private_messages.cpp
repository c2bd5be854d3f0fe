// A private message reaches a player who is online, and its sender is told whether it went. A ghost gets it,
// but passes for offline.
#include "server/prelude.hpp"
#include "systems/sessions/online.hpp"
#include "systems/social/chat.hpp"
#include "systems/things/messages.hpp"
#include "systems/things/sight.hpp"

namespace {

constexpr std::size_t tab_name_length_max = 100;

Notice not_online(Entity sender) { return {sender, "Nobody of that name is online.", NoticeKind::failure}; }

}  // namespace

TESSERA_SYSTEM(private_messages) {
  // With no receiver it is no refusal: it must use the allowance just as one to a ghost does.
  system.fallback<Say>([](const Say& say, const Context& ctx) -> Commands {
    if (say.voice != Voice::message) return pass;
    if (const View receiver = player_named(ctx.world, trim(say.receiver)))
      return {Request{PrivateMessage{say.actor, receiver, say.text, say.is_red}}};
    return {Send{not_online(say.actor)}, Emit{LinePosted{say.actor, say.text, Voice::message}}};
  });

  system.fallback<PrivateMessage>([](const PrivateMessage& message, const Context& ctx) -> Commands {
    const View sender = ctx.world[message.actor], receiver = ctx.world[message.target];
    if (!receiver.has<Character>() || !receiver.place().is_tile()) return refuse(not_online(sender).text);
    const Notice sent{sender, fmt::format("Message sent to {}.", receiver.get_or<Name>().text),
                      NoticeKind::failure};
    return {Send{LineRelayed{.speaker = sender.get_or<Name>().text,
                             .level = sender.get_or<Level>().number,
                             .text = message.text,
                             .voice = Voice::message,
                             .tone = message.is_red && is_staff(sender) ? Tone::red : Tone::plain,
                             .listeners = {receiver}}},
            Send{can_perceive(sender, receiver) ? sent : not_online(sender)},
            Emit{LinePosted{
                .actor = sender, .text = message.text, .voice = Voice::message, .receiver = receiver}}};
  });

  // Any name will do, so that the answer says nothing of who exists, and needs nothing from the store.
  system.fallback<OpenPrivateTab>([](const OpenPrivateTab& open, const Context& ctx) -> Commands {
    const std::string_view name = trim(open.name);
    if (name.empty() || character_count(name) > tab_name_length_max || printable(name) != name)
      return refuse("That is no name.");
    const View other = player_named(ctx.world, name);
    if (other.handle() == open.actor) return refuse("You cannot write to yourself.");
    const bool is_known = other && can_perceive(ctx.world[open.actor], other);
    return {Send{PrivateTabOpened{open.actor, is_known ? other.get_or<Name>().text : std::string(name)}}};
  });
}
