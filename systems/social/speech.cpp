// What is said reaches the speaker's floor, within the window. A whisper is legible only next to the speaker.
#include "systems/social/speech.hpp"

#include "server/prelude.hpp"
#include "systems/staff/ghost.hpp"

namespace {

struct SpeechSettings {
  Ranged<0, 100> range_x = 7;
  Ranged<0, 100> range_y = 5;
  Ranged<1, 4096> length_max = 255;
};
TESSERA_SETTINGS(SpeechSettings, range_x, range_y, length_max)

}  // namespace

bool tessera::is_overheard(const World& world, const Heard& line) {
  return std::ranges::any_of(line.listeners, [&](Entity listener) {
    return listener != line.actor && !world[listener].has<Ghost>();
  });
}

Result<> Utter::run(Transaction& transaction) const {
  const auto& rules = transaction.context().settings<SpeechSettings>();
  const auto from = transaction.world().position_of(actor);
  if (!from || text.empty()) return {};
  const Position range{rules.range_x, rules.range_y, 0};
  return transaction.run(
      Send{Heard{actor, text, voice, listeners_within(transaction.world(), *from - range, *from + range)}});
}

TESSERA_SYSTEM(speech) {
  const auto& rules = system.settings<SpeechSettings>();

  system.before<Say>([&rules](Say& say, const Context& ctx) -> Verdict {
    // A line break would let one line pass for two, in a client's chat window.
    std::ranges::replace_if(
        say.text, [](unsigned char byte) { return byte < ' '; }, ' ');
    if (trim(say.text).empty() || !ctx.world.position_of(say.actor)) return refuse();
    if (std::cmp_less_equal(character_count(say.text), rules.length_max.value)) return allow;
    return refuse(fmt::format("A line can have at most {} characters.", rules.length_max.value));
  });

  system.fallback<Say>([&rules](const Say& say, const Context& ctx) -> Commands {
    if (say.voice == Voice::yell || say.voice >= Voice::channel) return pass;
    if (say.voice == Voice::npc) return {Emit{Spoke{say.actor, say.text, say.voice}}};
    const Position from = ctx.world.position_of(say.actor).value();
    const Position range{rules.range_x, rules.range_y, 0};
    Heard line{say.actor, say.text, say.voice, listeners_within(ctx.world, from - range, from + range)};
    const Emit spoke{Spoke{say.actor, say.text, say.voice, is_overheard(ctx.world, line)}};
    if (say.voice != Voice::whisper) return {Send{std::move(line)}, spoke};

    Heard murmur{say.actor, "pspsps", say.voice, std::move(line.listeners)};
    line.listeners = listeners_within(ctx.world, from - Position{1, 1, 0}, from + Position{1, 1, 0});
    std::erase_if(murmur.listeners,
                  [&](Entity listener) { return std::ranges::count(line.listeners, listener) > 0; });
    return {Send{std::move(line)}, Send{std::move(murmur)}, spoke};
  });
}
