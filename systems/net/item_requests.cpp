// Turns a classic client's messages about items and windows into the game's requests.
#include "server/prelude.hpp"
#include "systems/creatures/creature.hpp"
#include "systems/houses/wrapping.hpp"
#include "systems/items/moving.hpp"
#include "systems/items/reach.hpp"
#include "systems/items/use.hpp"
#include "systems/items/wearing.hpp"
#include "systems/items/weight.hpp"
#include "systems/items/writing.hpp"
#include "systems/movement/pushing.hpp"
#include "systems/net/pointing.hpp"
#include "systems/things/messages.hpp"

namespace {

using namespace tessera::net;
namespace client = classic::client;

class ItemTranslator {
 public:
  ItemTranslator(const Screens& screens, const Client& client)
      : client_(client), player_(client.player), pointing_(screens, client) {}

  Commands operator()(const client::Use& use) const {
    const View thing = pointing_.to_use({use.position, use.item_id, use.stack_position});
    if (use.position == client::by_hotkey) return hotkey(thing, {});
    if (!thing || thing.has<Creature>()) return impossible();
    return {Emit{when_ready(Use{player_, thing, use.window})}};
  }

  Commands operator()(const client::UseWith& use) const {
    return use_with(use.tool, pointing_.to_use(use.on));
  }
  Commands operator()(const client::UseOnCreature& use) const {
    return use_with(use.tool, pointing_.creature(use.creature_id));
  }

  Commands operator()(const client::Move& move) const {
    const View thing = pointing_.to_move(move.thing);
    const Place to = pointing_.place(move.to);
    if (!thing || to == parked) return impossible();
    if (thing.has<Creature>())
      return to.is_tile() ? walk_up(thing, Push{player_, thing, to.position}) : impossible();
    MoveItem drag{player_, thing, to, std::nullopt, pointing_.held(move.to)};
    if (thing.has<Stackable>()) drag.count = pointing_.count_dragged(thing, move.count);
    return walk_up(thing, drag);
  }

  Commands operator()(const client::Equip& equip) const {
    const View item = pointing_.to_equip(equip.item_id);
    return item ? Commands{Emit{Equip{player_, item}}} : not_carried();
  }

  Commands operator()(const client::Rotate& rotate) const {
    const View thing = pointing_.to_use(rotate.thing);
    return walk_up(thing, Rotate{player_, thing});
  }

  Commands operator()(const client::Wrap& wrap) const {
    const View thing = pointing_.to_use(wrap.thing);
    return walk_up(thing, Wrap{player_, thing});
  }

  Commands operator()(const client::CloseContainer& close) const {
    return {Emit{CloseWindow{player_, close.window}}};
  }
  Commands operator()(const client::UpContainer& up) const { return {Emit{ShowParent{player_, up.window}}}; }

  // A version with no pages could not be shown the outcome of these two.
  Commands operator()(const client::SeekInContainer& seek) const {
    if (!client_.version.container_pages) return impossible();
    return {Emit{TurnPage{player_, seek.window, seek.first}}};
  }
  Commands operator()(const client::BrowseField& browse) const {
    if (!client_.version.container_pages) return impossible();
    return walk_up(pointing_.seen_tile(browse.position)[0], Browse{player_, from_wire(browse.position)});
  }

  Commands operator()(const client::WriteText& write) const {
    if (write.window != client_.text_window || !client_.text_item) return impossible();
    return {Emit{Write{player_, client_.text_item, write.text}}};
  }

  Commands operator()(const auto&) const { return {}; }

 private:
  Commands tell(const char* failure) const { return {Send{Notice{player_, failure, NoticeKind::failure}}}; }
  Commands impossible() const { return tell("Sorry, not possible."); }
  Commands not_carried() const { return tell("You do not have this object."); }

  Commands walk_up(const View& thing, Event then) const {
    return thing ? Commands{Emit{Approach{player_, thing, std::move(then)}}} : impossible();
  }

  // By type, since this one may be used up while the request waits.
  Commands hotkey(const View& item, Entity on) const {
    return item ? Commands{Emit{WaitToUse{player_, UseHotkey{player_, item.prefab(), on}}}} : not_carried();
  }

  Commands use_with(const client::Pick& pick, const View& on) const {
    const View tool = pointing_.to_use(pick);
    if (on && pick.position == client::by_hotkey) return hotkey(tool, on);
    if (!on || !tool || tool.has<Creature>()) return impossible();
    return {Emit{when_ready(UseWith{player_, tool, on})}};
  }

  const Client& client_;
  Entity player_;
  Pointing pointing_;
};

}  // namespace

TESSERA_SYSTEM(net_item_requests) {
  Screens& screens = Screens::of(system);

  system.on<Payload>([&](const Payload& payload, const Context&) -> Commands {
    const Client* client = screens.clients.of(payload.link.get());
    return client != nullptr ? std::visit(ItemTranslator(screens, *client), payload.message) : Commands();
  });
}
