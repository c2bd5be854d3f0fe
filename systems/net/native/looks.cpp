#include "systems/net/native/looks.hpp"

#include "systems/components/animation.hpp"
#include "systems/components/borrowing.hpp"
#include "systems/components/fader.hpp"
#include "systems/conditions/guises.hpp"
#include "systems/items/item.hpp"
#include "systems/net/native/encoding.hpp"

namespace tessera::native {
namespace {

struct RunningClip {
  std::span<const Frame> frames;
  bool loops = false;
};

RunningClip running_clip(const View& thing) {
  const auto* animation = thing.get<Animation>();
  if (animation == nullptr) return {};
  const auto clip = std::ranges::find(animation->clips, animation->clip, &Clip::name);
  if (clip == animation->clips.end()) return {animation->frames, animation->loop};
  return {clip->frames, clip->loop};
}

std::uint16_t own_look(const View& model) {
  return model.has<Creature>() ? 0 : model.get_or<Item>().shown_as();
}

}  // namespace

void Likenesses::learn_prefabs() {
  by_number_.clear();
  for (PrefabId id; prefabs_.contains(id); ++id.index) {
    const auto* item = prefabs_[id].attributes.get<Item>();
    if (item != nullptr && item->id != 0) by_number_.try_emplace(item->id, id);
  }
}

View Likenesses::model_named(const Looks& looks) const {
  const auto numbered = by_number_.find(looks.item);
  return {{}, looks.like || numbered == by_number_.end() ? looks.like : numbered->second, prefabs_};
}

View Likenesses::model_of(View thing) const {
  for (int link = 0; link <= borrowings_max; ++link) {
    const auto looks = borrowed_looks(thing);
    if (!looks) break;
    thing = model_named(*looks);
  }
  return thing;
}

std::uint16_t Likenesses::look_of(const View& item) const {
  if (!item.has<Item>() || item.has<Creature>() || item.has<Invisible>()) return 0;
  const std::uint16_t own = own_look(model_of(item));
  const Looks* looks = own != 0 ? faded_looks(item) : nullptr;
  const std::uint16_t faded = looks != nullptr ? own_look(model_of(model_named(*looks))) : 0;
  return faded != 0 ? faded : own;
}

bool Likenesses::is_animated(const View& thing) {
  return thing.has<Animation>() && !running_clip(thing).frames.empty() && faded_looks(thing) == nullptr;
}

bool Likenesses::keeps_step(const View& thing) {
  return !thing.has<Playback>() && thing.get<Animation>()->playing && running_clip(thing).loops;
}

void Likenesses::describe(v1::Animation* out, const View& thing) const {
  const RunningClip clip = running_clip(thing);
  out->set_loops(clip.loops);
  for (const Frame& frame : clip.frames) {
    v1::Animation::Frame* told = out->add_frames();
    told->set_duration_ms(static_cast<std::uint32_t>(ms_of(frame.time.value)));
    told->set_signal(valid_text(frame.signal));
    const Looks looks = frame.looks();
    if (thing.has<Creature>()) {
      describe(told->mutable_outfit(), thing, &looks);
    } else {
      const std::uint16_t look = own_look(model_of(model_named(looks)));
      told->set_look(look != 0 ? look : look_of(thing));
    }
  }
}

void Likenesses::describe(v1::Playback* out, const View& thing) {
  const RunningClip clip = running_clip(thing);
  const auto* playback = thing.get<Playback>();
  if (!clip.loops && thing.has<AnimationEnded>()) {
    Duration last_begins{};
    for (const Frame& frame : clip.frames.first(clip.frames.size() - 1)) last_begins += frame.time.value;
    out->set_stopped_ms(ms_of(last_begins));
  } else if (playback != nullptr && !playback->paused_at) {
    out->set_began_at_ms(ms_of(playback->since));
  } else if (!keeps_step(thing)) {
    out->set_stopped_ms(playback != nullptr ? ms_of(*playback->paused_at) : 0);
  }
}

// `looks` go before its own.
void Likenesses::describe(v1::Outfit* out, const View& creature, const Looks* looks) const {
  if (looks != nullptr && looks->outfit) return put(out, *looks->outfit);
  const bool borrows = looks != nullptr && model_named(*looks).prefab();
  const View model = model_of(borrows ? model_named(*looks) : creature);
  if (const auto* worn = model.get<Outfit>(); worn != nullptr && worn->look != 0) return put(out, *worn);
  out->set_item_look(own_look(model));
  out->set_mount(creature.get_or<Outfit>().mount);
}

void Likenesses::describe(v1::Creature* out, const View& creature) const {
  v1::Outfit* outfit = out->mutable_outfit();
  if (creature.has<Invisible>() && is_player(creature)) return;
  if (creature.has<Fader>()) out->set_faded_percent(creature.get_or<Faded>().percent.value);
  if (const auto* disguise = creature.get<Disguise>()) {
    const Looks looks{.like = disguise->outfit.item};
    return disguise->outfit.look != 0 ? put(outfit, disguise->outfit) : describe(outfit, creature, &looks);
  }
  describe(outfit, creature, faded_looks(creature));
  if (!is_animated(creature)) return;
  describe(out->mutable_animation(), creature);
  describe(out->mutable_playback(), creature);
}

}  // namespace tessera::native
