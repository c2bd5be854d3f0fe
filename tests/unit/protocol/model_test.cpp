// The bot's model: a client's rules, and the faults it must notice.
#include "tools/bot/model.hpp"

#include "tests/unit/protocol/scenery.hpp"

namespace tessera::classic::test {
namespace {

using namespace server;
using bot::CreatureId;
using bot::Model;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using Stack = std::vector<bot::StackedThing>;

constexpr Position home{100, 100, 7};
constexpr Position beside{101, 100, 7};
constexpr Position far_west{92, 100, 7};
constexpr Creature ann{.id = first_player_id + 1, .name = "Ann"};
constexpr Creature bob{.id = first_player_id + 2, .name = "Bob"};

// Ann has logged in, and Bob stands beside her.
struct Session {
  explicit Session(const Version& row = latest()) : row(row), model(row, item_types()) {
    tell(LoginAccepted{ann.id}, Pending{}, EnterWorld{});
    const Scenery scenery{{{home, {grass, ann}}, {beside, {grass, bob, sword}}, {far_west, {grass}}}};
    model.apply(scenery.whole_map(row, home));
  }

  void tell(const auto&... messages) { model.apply(encoded(row, messages...)); }

  Stack stack(Position position) const {
    EXPECT_THAT(model.faults(), IsEmpty());
    const auto things = model.view().stack(position);
    return {things.begin(), things.end()};
  }

  const Version& row;
  Model model;
};

void expect_fault(const Bytes& payload, const std::string& words) {
  Session session;
  session.model.apply(payload);
  EXPECT_THAT(session.model.faults(), ElementsAre(HasSubstr(words)));
}

Bytes said(const auto&... messages) { return encoded(latest(), messages...); }

TEST(Model, DrawsWhatItWasTold) {
  Session session;
  session.tell(SetSlot{3, coins}, SetSlot{4, sword}, EmptySlot{4}, CreatureHealth{bob.id, 50},
               CreatureSpeed{bob.id, 200, 220}, CreatureOutfit{bob.id, {128, 1, 2, 3, 4}},
               CreatureTurn{{beside, 1}, bob.id, Direction::west}, CancelWalk{Direction::north});
  EXPECT_TRUE(session.model.playing());
  EXPECT_EQ(session.model.picture(),
            "centre 100,100,7\n"
            "92,100,7: 100\n"
            "100,100,7: 100 <Ann north 100% speed 0 outfit 0/0/0/0/0/0/0/0 light 0/0 signs 0/0/0>\n"
            "101,100,7: 100 <Bob west 50% speed 220 outfit 128/1/2/3/4/0/0/0 light 0/0 signs 0/0/0> 104\n"
            "slot 3: 105x7\n");
  EXPECT_THAT(session.model.picture({.directions = false}), HasSubstr("<Ann 100%"));
  EXPECT_EQ(session.model.view().find_item(beside, sword.id), 2);
}

TEST(Model, KeepsWhatItHeard) {
  Session session;
  session.tell(Speech{.speaker = "Bob", .text = "ação"}, Text{TextMode::look, "You see grass."},
               MagicEffect{home, 3}, CancelWalk{}, Stats{.health = 150});
  EXPECT_TRUE(session.model.heard("Bob", "ação"));
  EXPECT_FALSE(session.model.heard("Ann", "ação"));
  EXPECT_TRUE(session.model.read("see grass"));
  EXPECT_FALSE(session.model.read("sword"));
  const bot::Told& told = session.model.told();
  EXPECT_THAT(told.effects, ElementsAre(MagicEffect{home, 3}));
  EXPECT_EQ(told.cancelled_steps, 1);
  EXPECT_EQ(told.stats.value().health, 150);
}

TEST(Model, PlacesThingsByLayer) {
  Session session;
  for (const Item item : {arch, coins, edge, wall}) session.tell(AddThing{beside, by_layer, item});
  EXPECT_EQ(session.stack(beside), (Stack{grass, edge, wall, arch, CreatureId{bob.id}, coins, sword}));
  session.tell(TransformThing{{beside, 5}, fire}, RemoveThing{{beside, 1}},
               RemoveThing{{.creature_id = bob.id}});
  EXPECT_EQ(session.stack(beside), (Stack{grass, wall, arch, fire, sword}));
}

TEST(Model, AWalkerTurnsAndLandsAfterOthersOnlyFrom854) {
  Session old{version(853)};
  old.tell(CreatureMove{{home, 1}, beside});
  EXPECT_EQ(old.stack(beside), (Stack{grass, CreatureId{ann.id}, CreatureId{bob.id}, sword}));
  Session session{version(854)};
  session.tell(CreatureMove{{home, 1}, beside});
  EXPECT_EQ(session.stack(beside), (Stack{grass, CreatureId{bob.id}, CreatureId{ann.id}, sword}));
  EXPECT_EQ(session.model.player()->body.direction, Direction::east);
}

TEST(Model, AnEleventhThingIsDroppedForGood) {
  Session session;
  for (int count = 0; count < 9; ++count) session.tell(AddThing{beside, 1, wall});
  EXPECT_EQ(session.stack(beside).size(), 10);
  session.tell(RemoveThing{{beside, 1}});
  EXPECT_EQ(session.stack(beside), (Stack{grass, wall, wall, wall, wall, wall, wall, wall, wall}));
  EXPECT_EQ(session.model.view().visible("Bob"), nullptr);
  EXPECT_NE(session.model.view().creature(bob.id), nullptr);
}

TEST(Model, ACreatureOutOfViewIsRememberedUntilItIsForgotten) {
  Session session;
  session.tell(CreatureMove{{beside, 1}, far_west});
  session.model.apply(Scenery{}.map_row(latest(), beside, Direction::east));
  EXPECT_THAT(session.stack(far_west), IsEmpty());
  session.tell(AddThing{beside, 1, Creature{.id = bob.id, .known = true}});
  EXPECT_NE(session.model.view().visible("Bob"), nullptr);
  session.tell(RemoveThing{{beside, 1}}, AddThing{beside, 1, Creature{.id = 7, .forget_id = bob.id}});
  EXPECT_EQ(session.model.view().creature(bob.id), nullptr);
  EXPECT_THAT(session.model.faults(), IsEmpty());
}

TEST(Model, AfterAnyWalkItsPictureIsAFreshOne) {
  for (const std::uint8_t z : {0, 7, 8, 15}) {
    Dice dice{z};
    const Scenery scenery = Scenery::random(dice, 2000);
    Position centre{15, 15, z};
    Model walker{latest(), item_types()};
    walker.apply(scenery.whole_map(latest(), centre));
    for (int step = 0; step < 15; ++step) {
      const Direction side = dice.facing();
      if (side == Direction::north) --centre.y;
      if (side == Direction::east) ++centre.x;
      if (side == Direction::south) ++centre.y;
      if (side == Direction::west) --centre.x;
      walker.apply(scenery.map_row(latest(), centre, side));
      Model fresh{latest(), item_types()};
      fresh.apply(scenery.whole_map(latest(), centre));
      ASSERT_EQ(walker.picture(), fresh.picture());
    }
    EXPECT_THAT(walker.faults(), IsEmpty());
    EXPECT_GT(walker.view().tiles().size(), 20);
  }
}

TEST(Model, ReportsWrongPlaces) {
  expect_fault(said(RemoveThing{{home, 10}}), "10 or more");
  expect_fault(said(AddThing{home, 10, sword}), "10 or more");
  expect_fault(said(RemoveThing{{home, 2}}), "names nothing");
  expect_fault(said(AddThing{home, 3, sword}), "names nothing");
  expect_fault(said(AddThing{home, 0, sword}), "out of order");
  expect_fault(said(AddThing{{91, 100, 7}, 0, grass}), "out of view");
  expect_fault(said(CreatureMove{{home, 1}, {100, 100, 8}}), "out of view");
  expect_fault(said(CreatureMove{{home, 0}, beside}), "no creature");
  expect_fault(said(CreatureTurn{{home, 1}, bob.id}), "is not creature");
}

TEST(Model, ReportsWrongCreatures) {
  expect_fault(said(CreatureHealth{7}), "unknown");
  expect_fault(said(RemoveThing{{.creature_id = 7}}), "unknown");
  expect_fault(said(AddThing{home, 1, Creature{.id = 7, .known = true}}), "unknown");
  expect_fault(said(AddThing{home, 1, bob}), "two tiles");
  expect_fault(said(AddThing{home, 1, Creature{.id = bob.id, .known = true}}), "two tiles");
  expect_fault(said(AddThing{home, 1, Creature{.id = 7, .forget_id = bob.id}}), "forgotten");
  expect_fault(said(RemoveThing{{beside, 1}}, CreatureMove{{.creature_id = bob.id}, home}), "on no tile");
}

TEST(Model, ReportsMoreCreaturesThanAClientRemembers) {
  Session session{version(760)};
  for (std::uint32_t id = 1; id <= 149; ++id) {
    ASSERT_THAT(session.model.faults(), IsEmpty());
    session.tell(AddThing{home, by_layer, Creature{.id = id}}, RemoveThing{{home, 1}});
  }
  EXPECT_THAT(session.model.faults(), ElementsAre(HasSubstr("more than 150")));
}

TEST(Model, ReportsWhatItCannotRead) {
  expect_fault(hex("1D 01"), "opcode 01 at byte 1: unknown opcode");
  expect_fault(said(SetSlot{1, {.id = 500}}), "unknown item id");
  expect_fault(said(SetSlot{1, {.id = 50}}), "unknown item id");
  expect_fault(hex("8C 01"), "cut short");
}

}  // namespace
}  // namespace tessera::classic::test
