// Starts and stops animations, and emits their signals. Only one that has signals or an end needs timers.
#include "systems/components/animation.hpp"

#include "server/prelude.hpp"
#include "systems/components/component.hpp"
#include "systems/items/item.hpp"

namespace {

constexpr std::size_t frames_max = 256;

// What it runs has signals or an end.
struct Cued {
  static constexpr Traits traits{.sealed = true};
};
TESSERA_ATTRIBUTE(Cued)

struct CueIsDue {
  static constexpr Traits traits{.saved = false, .sealed = true};
  Entity target;
  Duration at{};  // since the clip began
};
TESSERA_EVENT(CueIsDue, target, at)

// Saved, so that a clip goes on from where a restart found it.
struct ClipIsOver {
  static constexpr Traits traits{.sealed = true};
  Entity target;
};
TESSERA_EVENT(ClipIsOver, target)

// The clip that runs.
struct Track {
  std::span<const Frame> frames;
  bool loops = false;
  std::string_view end_signal;

  Duration length() const {
    Duration sum{};
    for (const Frame& frame : frames) sum += frame.time.value;
    return std::max(sum, Duration(1));
  }

  // The first frame with a signal that begins at `from` or later, and when.
  std::optional<std::pair<Duration, const Frame*>> next_cue(Duration from) const {
    Duration at = loops ? from - from % length() : Duration();
    for (int round = 0; round < (loops ? 2 : 1); ++round) {
      for (const Frame& frame : frames) {
        if (at >= from && !frame.signal.empty()) return std::pair(at, &frame);
        at += frame.time.value;
      }
    }
    return std::nullopt;
  }

  bool needs_timers() const { return !frames.empty() && (!loops || next_cue({})); }
};

Track track_of(const Animation& animation) {
  const auto clip = std::ranges::find(animation.clips, animation.clip, &Clip::name);
  if (clip == animation.clips.end()) return {animation.frames, animation.loop, animation.end_signal};
  return {clip->frames, clip->loop, clip->end_signal};
}

Verdict check_clip(const Animation& animation, const std::string& name) {
  std::vector<std::string> known;
  known.reserve(animation.clips.size());
  for (const Clip& clip : animation.clips) known.push_back(clip.name);
  if (name.empty() || std::ranges::count(known, name) > 0) return allow;
  return fail("There is no clip \"{}\".{}", name, did_you_mean(name, known));
}

Result<Attributes> plain_attributes(const Animation& animation, const Stated& stated) {
  std::size_t longest = animation.frames.size();
  for (const Clip& clip : animation.clips) {
    if (clip.name.empty() || std::ranges::count(animation.clips, clip.name, &Clip::name) > 1)
      return fail("each clip of an animation needs a name of its own.");
    longest = std::max(longest, clip.frames.size());
  }
  if (longest > frames_max) return fail("an animation or a clip can have at most {} frames.", frames_max);
  if (auto known = check_clip(animation, animation.clip); !known) return tl::unexpected(known.error());
  Attributes plain;
  plain.set(flag_if<Cued>(track_of(animation).needs_timers()));
  if (!stated.thing.has<Item>() && !stated.thing.has<Creature>()) plain.set(Item{});
  return plain;
}
TESSERA_IMPLICATION(Animation, plain_attributes)

Duration position_of(const View& thing, const Animation& animation, Time now) {
  if (const auto* playback = thing.get<Playback>())
    return playback->paused_at.value_or(std::max(now - playback->since, Duration()));
  return animation.playing && track_of(animation).loops ? now.time_since_epoch() : Duration();
}

Commands stop(Entity thing) {
  return {Unschedule<CueIsDue>{thing}, Unschedule<ClipIsOver>{thing}, Unset<AnimationEnded>{thing},
          Unset<Playback>{thing}};
}

Commands run_from(Entity thing, const Animation& animation, Duration position, Time now) {
  const Track track = track_of(animation);
  Commands commands = stop(thing);
  commands.append(
      Set{thing, Playback{now - position, animation.playing ? std::nullopt : std::optional(position)}});
  if (!animation.playing || track.frames.empty()) return commands;
  // All at once if it has an end, so that no delay lets the end overtake one.
  for (auto cue = track.next_cue(position); cue; cue = track.next_cue(cue->first + 1ms)) {
    commands.append(Schedule{thing, cue->first - position, CueIsDue{thing, cue->first}});
    if (track.loops) break;
  }
  if (!track.loops) commands.append(Schedule{thing, track.length() - position, ClipIsOver{thing}});
  return commands;
}

Commands on_change(const Changed<Animation>& change, const Context& ctx) {
  const View thing = ctx.world[change.target];
  const auto* animation = thing.get<Animation>();
  if (animation == nullptr) return thing ? stop(thing) : Commands();
  const bool goes_on = change.before != nullptr && change.before->clip == animation->clip &&
                       codec::is_same(change.before->frames, animation->frames) &&
                       !thing.has<AnimationEnded>();
  if (goes_on && change.before->playing == animation->playing && change.before->loop == animation->loop)
    return {};
  const Duration position = goes_on ? position_of(thing, *change.before, ctx.now) : Duration();
  return run_from(thing, *animation, position % track_of(*animation).length(), ctx.now);
}

Commands on_start(const Start& start, const Context& ctx) {
  const View thing = ctx.world[start.target];
  const auto* animation = thing.get<Animation>();
  if (animation == nullptr || !animation->playing || thing.has<AnimationEnded>()) return {};
  const Track track = track_of(*animation);
  Duration position{};
  if (const auto left = ctx.time_left<ClipIsOver>(thing); left && !track.loops) {
    position = std::max(track.length() - *left, Duration());
  } else if (track.loops && thing.has<Playback>()) {
    position = position_of(thing, *animation, ctx.now);
  }
  return run_from(thing, *animation, position, ctx.now);
}

Commands on_cue(const CueIsDue& due, const Animation& animation, const Context& ctx) {
  const Track track = track_of(animation);
  const auto cue = track.next_cue(due.at);
  if (!cue) return {};
  Commands commands{Emit{Signal{due.target, cue->second->signal}}};
  // A short delay loses no signal, and a long pause is not made up for.
  const Duration position = position_of(ctx.world[due.target], animation, ctx.now);
  if (const auto next = track.next_cue(std::max<Duration>(cue->first + 1ms, position - 1s));
      next && track.loops)
    commands.append(Schedule{due.target, next->first - position, CueIsDue{due.target, next->first}});
  return commands;
}

// A clip gives way to the animation's own frames, if those loop.
Commands on_end(const ClipIsOver& over, const Animation& animation, const Context& ctx) {
  Commands commands;
  if (animation.clip.empty() || animation.frames.empty() || !animation.loop) {
    commands.append(Set{over.target, AnimationEnded{}});
  } else if (const View kind = ctx.world.view(ctx.world[over.target].prefab());
             kind.has<Animation>() && kind.get<Animation>()->clip.empty()) {
    commands.append(Revert{over.target, &type_of<Animation>(),
                           field_bit(type_of<Animation>().shape.index_of("clip").value())});
  } else {
    Animation next = animation;
    next.clip.clear();
    commands.append(Set{over.target, std::move(next)});
  }
  if (const std::string_view name = track_of(animation).end_signal; !name.empty())
    commands.append(Emit{Signal{over.target, std::string(name)}});
  return commands;
}

}  // namespace

Showing tessera::showing(const View& thing, Time now) {
  const auto* animation = thing.get<Animation>();
  const Track track = animation != nullptr ? track_of(*animation) : Track();
  if (track.frames.empty()) return {};
  if (!track.loops && thing.has<AnimationEnded>()) return {&track.frames.back()};
  Duration left = position_of(thing, *animation, now);
  if (track.loops) left %= track.length();
  for (const Frame& frame : track.frames) {
    if (left < frame.time.value)
      return {&frame, animation->playing ? std::optional(frame.time.value - left) : std::nullopt};
    left -= frame.time.value;
  }
  return {&track.frames.back()};
}

Result<> Play::run(Transaction& transaction) const {
  const auto* old = transaction.world()[target].get<Animation>();
  if (old == nullptr) return refuse("It has no animation.");
  if (auto known = check_clip(*old, clip); !known) return known;
  Animation next = *old;
  next.clip = clip;
  next.playing = true;
  if (old->clip != clip || !old->playing) {
    if (auto chosen = transaction.run(Set{target, next}); !chosen) return chosen;
  }
  return transaction.run(run_from(target, next, {}, transaction.context().now));
}

TESSERA_SYSTEM(animation) {
  keep_implied<Animation>(system);
  system.on<Changed<Animation>>(on_change);
  system.on<Start, Cued>(on_start);
  system.on<CueIsDue, Animation>(on_cue);
  system.on<ClipIsOver, Animation>(on_end);

  // States that share their frames share one run of them.
  system.on<Transformed, Animation>(
      [](const Transformed& change, const Animation& animation, const Context& ctx) -> Commands {
        const auto* old = ctx.world.view(change.from).get<Animation>();
        const auto* fresh = ctx.world.view(change.into).get<Animation>();
        if (fresh == nullptr || (old != nullptr && codec::is_same(*old, *fresh))) return {};
        return run_from(change.target, animation, {}, ctx.now);
      });
}
