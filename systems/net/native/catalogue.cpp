#include "systems/net/native/catalogue.hpp"

#include "systems/components/fader.hpp"
#include "systems/houses/wrapping.hpp"
#include "systems/items/hanging.hpp"
#include "systems/items/rotating.hpp"
#include "systems/items/use.hpp"
#include "systems/items/wearing.hpp"
#include "systems/items/weight.hpp"
#include "systems/items/writing.hpp"
#include "systems/magic/spells.hpp"
#include "systems/mechanisms/tools.hpp"
#include "systems/movement/terrain.hpp"
#include "systems/net/native/encoding.hpp"
#include "systems/things/layers.hpp"

namespace tessera::native {
namespace {

static_assert(alike<v1::Fluid>(Fluid::swamp) == v1::FLUID_SWAMP);
static_assert(alike<v1::Slot>(Gear::ammunition) == v1::SLOT_AMMUNITION);
static_assert(alike<v1::Layer>(layers::bottom.order) == v1::LAYER_WALL);

v1::Layer drawing_layer(const View& item) {
  const auto* layer = item.get<Layer>();
  if (layer == nullptr) return v1::LAYER_LOOSE;
  return layer->order <= layers::bottom.order ? alike<v1::Layer>(layer->order) : v1::LAYER_TOP;
}

bool holds_fluid(const View& model) { return model.has<Vessel>() || model.has<Splash>(); }

void describe_nature(v1::ItemType* out, const View& model) {
  if (const auto* ground = model.get<Ground>())
    out->set_slowness(ground->slowness > 0 ? ground->slowness.value : Ground{}.slowness.value);
  if (const auto* wearable = model.get<Wearable>()) out->set_slot(alike<v1::Slot>(slot_for(wearable->as)));
  out->set_blocks_walking(model.has<BlocksWalking>());
  out->set_blocks_missiles(model.has<BlocksMissiles>());
  out->set_blocks_paths(model.has<BlocksPaths>());
  out->set_leads_elsewhere(model.has<FloorChange>() || model.has<Teleport>());
  out->set_has_height(model.has<HasHeight>());
  out->set_is_movable(model.has<Movable>());
  out->set_is_portable(model.has<Portable>());
  out->set_is_stackable(model.has<Stackable>());
  out->set_is_container(model.has<Container>());
  out->set_holds_fluid(holds_fluid(model));
  out->set_is_tool(model.has<Tool>());
  out->set_is_readable(model.has<Readable>() || model.has<Writable>());
  out->set_is_rotatable(model.has<Rotatable>());
  out->set_is_wrappable(model.has<Wrappable>() || model.has<Wrapped>());
  out->set_is_hangable(model.has<Hangable>());
  out->set_is_used_first(is_used_first(model));
  const auto is_rune_of = [&](SpellGroup group) {
    return model.has<Rune>() && model.has<Spell>() &&
           std::ranges::count(model.get<Spell>()->groups, group) > 0;
  };
  out->set_is_for_oneself(model.has<Potion>() || is_rune_of(SpellGroup::healing));
  out->set_is_for_a_foe(is_rune_of(SpellGroup::attack));
  if (const auto* hook = model.get<Hook>()) {
    out->set_has_south_hook(hook->face == WallFace::south);
    out->set_has_east_hook(hook->face == WallFace::east);
  }
}

}  // namespace

void Catalogue::learn_prefabs() {
  likenesses_.learn_prefabs();
  by_prefab_.clear();
}

// Nothing, if it needs a new type and may not have one.
std::optional<Shown> Catalogue::work_out(const View& thing, bool may_add) {
  const std::uint16_t look = likenesses_.look_of(thing);
  if (look == 0) return Shown();
  const View model = likenesses_.model_of(thing);
  const bool is_animated = Likenesses::is_animated(thing);

  v1::Update update;
  v1::ItemType* type = update.mutable_item_type();
  type->set_look(look);
  // A name of its own is for a look to tell, or there would be a type for each. A use of its own is a secret.
  const View kind({}, model.prefab(), prefabs_);
  type->set_name(valid_text(kind.get_or<Name>().text));
  type->set_is_usable(claims_.is_claimed(type_of<Use>(), kind));
  type->set_layer(drawing_layer(thing));
  if (const Light light = shine_of(thing.has<Light>() ? thing : model); light.level > 0)
    put(type->mutable_light(), light);
  if (is_animated) likenesses_.describe(type->mutable_animation(), thing);
  describe_nature(type, model);

  std::string description = type->SerializeAsString();
  auto known = by_description_.find(description);
  if (known == by_description_.end()) {
    if (!may_add) return std::nullopt;
    type->set_number(static_cast<TypeNumber>(definitions_.size() + 1));
    definitions_.push_back(piece_of(update).bytes);
    known = by_description_.emplace(std::move(description), type->number()).first;
  }
  const bool has_state = type->is_stackable() || type->holds_fluid() || thing.has<Fader>() ||
                         (is_animated && !Likenesses::keeps_step(thing));
  return Shown{.type = known->second,
               .look = look,
               .layer = static_cast<std::uint8_t>(type->layer()),
               .is_loose = type->layer() == v1::LAYER_LOOSE,
               .is_used_first = type->is_used_first(),
               .is_ground = type->slowness() > 0,
               .blocks_walking = type->blocks_walking(),
               .is_shunned = type->blocks_paths() || type->leads_elsewhere(),
               .is_still = !has_state && !type->is_movable()};
}

Shown Catalogue::shown(const View& thing) {
  if (!thing || thing.has<Creature>()) return {};
  if (!thing.is_plain()) {
    if (const auto own = work_out(thing, definitions_.size() < types_max)) return *own;
  }
  if (!prefabs_.contains(thing.prefab())) return {};
  if (by_prefab_.size() < prefabs_.size()) by_prefab_.resize(prefabs_.size());
  std::optional<Shown>& plain = by_prefab_[thing.prefab().index];
  if (!plain) plain = work_out({{}, thing.prefab(), prefabs_}, true);
  return plain.value();
}

void Catalogue::describe(v1::Item* out, const View& item, TypeNumbers& types) {
  const Shown as = shown(item);
  out->set_id(id_of(item.handle()));
  out->set_type(as.type);
  if (as.type == 0) return;
  types.push_back(as.type);
  if (as.is_still) return;
  const View model = likenesses_.model_of(item);
  if (model.has<Stackable>()) out->set_count(count_of(item));
  if (holds_fluid(model)) out->set_fluid(alike<v1::Fluid>(item.get_or<Liquid>().fluid));
  if (item.has<Fader>()) out->set_faded_percent(item.get_or<Faded>().percent.value);
  if (Likenesses::is_animated(item) && !Likenesses::keeps_step(item))
    Likenesses::describe(out->mutable_playback(), item);
}

}  // namespace tessera::native
