#include "server/store/portrait.hpp"

#include "server/base/text.hpp"
#include "server/world/groups.hpp"
#include "server/world/keeping.hpp"
#include "server/world/storage.hpp"

namespace tessera {
namespace {

class Painter {
 public:
  Painter(const World& world, const Timers& timers, Time now) : world_(world), timers_(timers), now_(now) {}

  Portrait paint() {
    std::vector<std::string> parts{"world " + tree(world_.root())};
    for (const Position position : world_.touched_tiles()) {
      std::string there, mapped;
      for (const View thing : world_.at(position)) there += tree(thing);
      for (const Blueprint& thing : world_.as_mapped(position)) mapped += tree(thing);
      if (there != mapped) parts.push_back(fmt::format("{} {}", position, there));
    }
    for (const Record& record : Storage::of(world_).records()) {
      if (!record.alive || record.place != parked || record.self == world_.root().handle()) continue;
      const View thing = world_[record.self];
      const std::string text = tree(thing);
      if (!text.empty() && !thing.has<Shelf>()) parts.push_back("parked " + text);
    }
    std::ranges::sort(parts);
    portrait_[""] = join(parts, "\n");
    return std::move(portrait_);
  }

 private:
  // A handle is told by where its entity is. One of a character, or of what another has, is left out, since
  // that may be in memory or not.
  Value without_handles(Value value) const {
    for (Value& item : value.items) item = without_handles(std::move(item));
    if (value.kind != Value::Kind::entity) return value;
    const View top = world_.outermost(value.entity);
    const bool is_saved = top && !top.has<Transient>() && !world_[value.entity].has<Transient>() &&
                          !world_[value.entity].has<Shelf>() &&
                          (!top.has<Shelf>() || top.handle() == outermost_);
    value.kind = is_saved ? Value::Kind::text : Value::Kind::null;
    value.text = fmt::format("{} in {} at {}", world_.prefabs()[world_[value.entity].prefab()].name,
                             top.get_or<Shelf>().key, top.place().position);
    return value;
  }

  std::string text_of(const Box& box) const {
    return box.type()->name + without_handles(box.write(&world_.prefabs())).to_string();
  }

  std::string head(const View& thing, std::optional<std::uint8_t> slot) const {
    std::vector<std::string> parts;
    for (const Attribute& own : thing.overrides()) {
      if (own.type()->traits.saved) parts.push_back(fmt::format("{} {:x}", text_of(own), own.inherited()));
    }
    std::ranges::sort(parts);
    for (const Timers::Timer* timer : timers_.of(thing)) {
      if (!timer->event.has_value() || !timer->event.type()->traits.saved) continue;
      parts.push_back(fmt::format("{} in {} ms", text_of(timer->event), timer->left(now_).count()));
    }
    return fmt::format("({}{} {}", slot ? fmt::format("slot {} ", *slot) : "",
                       world_.prefabs()[thing.prefab()].name, join(parts, " "));
  }

  std::string tree(const View& thing) {
    if (thing.has<Transient>()) return {};
    const Place place = thing.place();
    outermost_ = world_.outermost(thing);
    std::string text =
        head(thing, place.kind == Place::Kind::slot ? std::optional(place.slot) : std::nullopt);
    for (const Entity child : thing.children()) text += tree(world_[child]);
    text += ')';
    const auto* shelf = thing.get<Shelf>();
    if (shelf == nullptr) return text;
    portrait_[shelf->key] = text;
    return "(" + shelf->key + ")";
  }

  std::string tree(const Blueprint& thing) const {
    if (world_.view(thing).has<Transient>()) return {};
    std::string text = head(world_.view(thing), thing.slot);
    for (const Blueprint* child : contents_of(thing, world_.prefabs())) text += tree(*child);
    return text + ')';
  }

  const World& world_;
  const Timers& timers_;
  Time now_;
  Entity outermost_;  // of the thing in hand
  Portrait portrait_;
};

}  // namespace

Portrait portray(const World& world, const Timers& timers, Time now) {
  return Painter(world, timers, now).paint();
}

}  // namespace tessera
