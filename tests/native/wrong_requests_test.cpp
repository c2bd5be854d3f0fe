// A native client's request that names the wrong thing does nothing.
#include "systems/combat/targeting.hpp"
#include "systems/creatures/creature.hpp"
#include "systems/items/depot.hpp"
#include "systems/items/item.hpp"
#include "tests/native/table.hpp"

namespace tessera::test::wrong_native_requests {
namespace {

constexpr const char* impossible = "Sorry, not possible.";

// It counts the world's commits, to know that nothing has changed.
class WrongNativeRequests : public ::testing::Test {
 protected:
  SceneSetup counted() {
    SceneSetup setup{.floors = {{7, {"Lab............z", "..c............."}}},
                     .legend = {{'L', "strongbox"}}};
    setup.systems.push_back(
        {"counter", [this](System& system) { system.on_commit([this](const Commit&) { ++commits; }); }});
    return setup;
  }

  void expect_refused(const v1::Request& request, const std::optional<std::string>& reason = impossible) {
    SCOPED_TRACE(fmt::format("request {}: {}", static_cast<int>(request.kind_case()), bot::hex_of(request)));
    const std::size_t before = commits, notices = nat.model().count(Told::kNotice);
    nat.send(request);
    EXPECT_EQ(commits, before);
    EXPECT_EQ(nat.model().count(Told::kNotice), notices + 1);
    EXPECT_EQ(nat.latest(Told::kNotice).notice().kind(), v1::Notice::FAILURE);
    EXPECT_EQ(nat.last_notice(), reason.value_or(nat.last_notice()));
  }

  std::size_t commits = 0;
  Table game{counted()};
  Native& nat = game.native('a');
  Native& ned = game.native('c');
  Entity bag = nat.wear("bag", Gear::back);
};

TEST_F(WrongNativeRequests, WhatCannotBeSeenIsRefusedLikeWhatIsNot) {
  const Position beside = game.at('b');
  nat.use(top_of(game.at('L')));
  const Entity gone = game.spawn("bag", beside), chest = game.spawn("trunk", beside);
  game.run(Destroy{gone});
  const std::vector<Entity> unseen{game.spawn("bag", game.at('z').position),
                                   game.spawn("rat", game.at('z').position),
                                   game.spawn(entity(game.prefab("rat"), Invisible{}), beside),
                                   game.spawn(entity(game.prefab("bag"), Invisible{}), beside),
                                   game.spawn("pouch", inside(chest)),
                                   game.spawn("pouch", inside(bag)),
                                   game.spawn("pouch", inside(game.world().slot(nat, depot_slot))),
                                   game.spawn("bag", parked),
                                   game.spawn("safe", beside),
                                   ned.wear("bag", Gear::back),
                                   game.at('z').tile()[0],
                                   game.world().root(),
                                   gone,
                                   Entity(),
                                   native::entity_of(~std::uint64_t{0}),
                                   Entity::mapped({65535, 65535, 15}, 0)};
  for (const Entity thing : unseen) {
    std::array<v1::Request, 10> all;
    *all[0].mutable_look()->mutable_thing() = by_id(thing);
    *all[1].mutable_use()->mutable_item() = by_id(thing);
    *all[2].mutable_use()->mutable_item() = by_id(bag);
    *all[2].mutable_use()->mutable_on() = by_id(thing);
    *all[3].mutable_move()->mutable_thing() = by_id(thing);
    *all[3].mutable_move()->mutable_tile() = on_wire(nat.position());
    *all[4].mutable_move()->mutable_thing() = by_id(bag);
    all[4].mutable_move()->set_container(native::id_of(thing));
    *all[5].mutable_rotate()->mutable_item() = by_id(thing);
    *all[6].mutable_wrap()->mutable_item() = by_id(thing);
    all[7].mutable_write_text()->set_item(native::id_of(thing));
    *all[8].mutable_offer_trade()->mutable_item() = by_id(thing);
    all[8].mutable_offer_trade()->set_partner(ned.id());
    *all[9].mutable_offer_trade()->mutable_item() = by_id(bag);
    all[9].mutable_offer_trade()->set_partner(native::id_of(thing));
    for (const v1::Request& request : all) expect_refused(request);

    v1::Request request;
    *request.mutable_equip()->mutable_item() = by_id(thing);
    expect_refused(request, "You do not have this object.");
    request.mutable_party()->set_player(native::id_of(thing));
    expect_refused(request, std::nullopt);
    nat.ask()->mutable_pursue()->set_creature(native::id_of(thing));
    EXPECT_FALSE(nat.view().has<Quarry>());
  }

  // It is in sight, but not open.
  v1::Request request;
  *request.mutable_move()->mutable_thing() = by_id(bag);
  request.mutable_move()->set_container(native::id_of(chest));
  expect_refused(request);
}

TEST_F(WrongNativeRequests, PlacesOutOfViewAndNumbersOutOfRangeAreRefused) {
  for (const Position at : {game.at('z').position, Position{-1, -1, -1}, Position{101, 100, 8}}) {
    std::array<v1::Request, 4> all;
    *all[0].mutable_look()->mutable_thing() = top_of(at);
    *all[1].mutable_browse()->mutable_tile() = on_wire(at);
    *all[2].mutable_move()->mutable_thing() = by_id(bag);
    *all[2].mutable_move()->mutable_tile() = on_wire(at);
    *all[3].mutable_look()->mutable_thing()->mutable_scenery()->mutable_position() = on_wire(at);
    all[3].mutable_look()->mutable_thing()->mutable_scenery()->set_type(1);
    for (const v1::Request& request : all) expect_refused(request);
    all[0].mutable_walk_to()->mutable_to()->CopyFrom(on_wire(at));
    expect_refused(all[0], "There is no way.");
  }

  std::array<v1::Request, 15> all;
  all[1].mutable_walk()->add_steps(static_cast<v1::Direction>(8));
  all[2].mutable_turn()->set_facing(static_cast<v1::Direction>(-1));
  all[3].mutable_fight_modes()->set_stance(static_cast<v1::FightModes::Stance>(3));
  all[4].mutable_say()->set_voice(v1::VOICE_SPELL);
  all[5].mutable_say()->set_voice(static_cast<v1::Voice>(256));
  all[6].mutable_open_channel()->set_number(65536 + 7);
  all[7].mutable_close_window()->set_number(256);
  all[8].mutable_extension()->set_opcode(256);
  all[9].mutable_choose_outfit()->set_look(65536 + 128);
  all[10].mutable_report()->set_kind(static_cast<v1::Report::Kind>(9));
  *all[11].mutable_move()->mutable_thing() = by_id(bag);
  all[11].mutable_move()->set_slot(static_cast<v1::Slot>(depot_slot));
  all[12].mutable_buy()->set_offer(5);
  all[13].mutable_create_offer()->set_ware(0xFFFF'FFFF);
  all[14].mutable_party()->set_kind(static_cast<v1::PartyAction::Kind>(99));
  for (const v1::Request& request : all) expect_refused(request, std::nullopt);
}

TEST_F(WrongNativeRequests, AskingForSpellsChangesNothingAndNeedsASession) {
  const std::size_t before = commits;
  nat.ask()->mutable_show_spells();
  EXPECT_EQ(commits, before);
  EXPECT_EQ(nat.model().count(Told::kSpells), 1U);
  EXPECT_FALSE(ned.model().has(Told::kSpells));
  ned.ask()->mutable_log_out();
  ned.ask()->mutable_show_spells();
  EXPECT_FALSE(ned.model().has(Told::kSpells));
}

}  // namespace
}  // namespace tessera::test::wrong_native_requests
