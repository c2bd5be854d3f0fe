// The locker's window, the inbox and mail: pitfalls 1 and 5.
#include "systems/mail/mail.hpp"

#include "server/content/pack.hpp"
#include "server/world/storage.hpp"
#include "systems/accounts/account_store.hpp"
#include "systems/items/belongings.hpp"
#include "systems/items/item.hpp"
#include "systems/items/moving.hpp"
#include "systems/mail/inbox.hpp"
#include "systems/progress/vocations.hpp"
#include "tests/integration/lockers.hpp"
#include "tests/integration/scripted.hpp"

namespace tessera::test::mailing {
namespace {

namespace client = classic::client;

constexpr const char* mail_prefabs = R"(
mailbox: {extends: counter, item: 1700, mailbox: true}
note: {extends: handy, item: 1701, wearable: head, writable: 100, mailable: stamped note}
stamped note: {extends: handy, item: 1702, readable: true}
parcel: {extends: bag, item: 1703, mailable: stamped parcel}
stamped parcel: {extends: bag, item: 1704}
label: {extends: handy, item: 1705, writable: 50, address_label: true}
inbox: {item: 1706, name: inbox, container: 30}
market: {item: 1707, market_stall: true}
depot chest: {item: 1708, name: depot chest, container: 30, movable: true, portable: true}
)";

SceneSetup post_office(std::vector<std::string> settings = {}, std::string store = {}) {
  return {.floors = {{7, {"MaL", "cb."}}},
          .legend = {{'M', "mailbox"}, {'L', "strongbox"}},
          .settings = std::move(settings),
          .store = std::move(store),
          .prefabs = mail_prefabs};
}

Entity written(Scene& game, const char* prefab, const std::string& text, Place place) {
  return game.spawn(entity(game.prefab(prefab), Inscription{text}), place);
}

Entity post_note(Scene& game, const Player& sender, const std::string& text) {
  const Entity note = written(game, "note", text, sender.slot(Gear::head));
  sender.move(note, game.at('M').position);
  return note;
}

Lines inbox_of(const Scene& game, const Player& player) {
  const View inbox = game.world().slot(player, inbox_slot);
  return inbox ? game.list(inside(inbox)) : Lines();
}

std::vector<int> window_ids(const Player& player, std::uint8_t window) {
  std::vector<int> ids;
  for (const classic::Item& item : player.model().windows().at(window).items) ids.push_back(item.id);
  return ids;
}

TEST(Locker, ShowsTheChestTheInboxAndTheMarketWhichStayPut) {
  Scene game(post_office());
  const Player ann = game.player('a');
  ann.use(game.at('L'));
  EXPECT_THAT(window_ids(ann, 0), ElementsAre(1708, 1706, 1707));
  const View locker = game.world().slot(ann, locker_slot);
  for (const Entity part : shown_in_locker(game.world(), locker)) {
    ann.move(part, ann.position());
    EXPECT_EQ(ann.last_message(), "You cannot move this object.");
  }

  const Entity chest = game.world().slot(ann, depot_slot), inbox = game.world().slot(ann, inbox_slot);
  ann.drop_on(ann.wear("cap", Gear::head), chest);
  ann.move(ann.wear("dagger", Gear::weapon), inside(game.world().slot(ann, locker_slot)));
  EXPECT_THAT(game.list(inside(chest)), ElementsAre("dagger", "cap"));
  ann.drop_on(ann.wear("cap", Gear::head), inbox);
  EXPECT_EQ(ann.last_message(), "You cannot put anything into your inbox.");

  show_chest(game, ann);
  EXPECT_TRUE(ann.model().windows().at(0).has_parent);
  ann.send(client::UpContainer{0});
  EXPECT_THAT(window_ids(ann, 0), ElementsAre(1708, 1706, 1707));
  EXPECT_FALSE(ann.model().windows().at(0).has_parent);
}

TEST(Locker, PremiumRaisesTheChestsLimitWhichTheInboxDoesNotCountTowards) {
  Scene game(post_office({"depot.items_max=1", "depot.premium_items_max=2"}));
  const Player ann = game.player('a');
  game.run({Deliver{ann, game.spawn("cap", parked)}, Deposit{ann, game.spawn("cap", parked)}});
  const PutItem put{.target = game.spawn("cap", parked), .to = inside(game.world().slot(ann, depot_slot))};
  EXPECT_EQ(game.attempt({Unset<Premium>{ann}, Request{put}}).error().message, "Your depot is full.");
  game.run({Set{ann, Premium{}}, Request{put}});
}

TEST(Inbox, IsTakenFromBesideALockerAndNeverPutInto) {
  Scene game(post_office());
  const Player ann = game.player('a'), bob = game.player('b');
  const Entity bag = game.spawn("bag", parked), darts = game.spawn("dart", parked, 5);
  const Entity cap = game.spawn("cap", inside(bag)), pike = game.spawn("pike", parked);
  game.run({Deliver{ann, bag}, Deliver{ann, darts}, Deliver{ann, pike}});
  EXPECT_EQ(ann.model().told().stats->free_capacity, 40'000);
  ann.use(game.at('L'));
  const Entity inbox = game.world().slot(ann, inbox_slot);
  ann.use(inbox);
  ann.use(bag);

  const Entity own = ann.wear("dart", Gear::ammunition, 7), dagger = ann.wear("dagger", Gear::weapon);
  ann.move(own, inside(inbox));
  ann.drop_on(own, darts);
  ann.move(own, inside(bag));
  ann.move(pike, ann.slot(Gear::weapon));
  EXPECT_THAT(messages(ann), ::testing::Each("You cannot put anything into your inbox."));
  EXPECT_EQ(messages(ann).size(), 4);
  EXPECT_THAT(carried_by(game.world(), ann), ElementsAre(dagger, own));
  EXPECT_FALSE(game.attempt({Request{MoveItem{bob, cap, bob.position()}}}));

  ann.move(cap, ann.slot(Gear::head));
  ann.move(darts, ann.slot(Gear::ammunition), 2);
  EXPECT_THAT(inbox_of(game, ann), ElementsAre("pike", "3 dart", "bag"));
  ann.walk(Direction::south_west);
  EXPECT_THAT(ann.model().windows(), IsEmpty());
  EXPECT_FALSE(game.attempt({Request{MoveItem{ann, pike, ann.position()}}}));
}

TEST(Inbox, IsPaged) {
  Scene game(post_office());
  const Player ann = game.player('a');
  game.run(Deliver{ann, game.spawn("dagger", parked)});
  for (int count = 0; count < 36; ++count) game.run(Deliver{ann, game.spawn("cap", parked)});
  ann.use(game.at('L'));
  ann.use(game.world().slot(ann, inbox_slot));
  EXPECT_EQ(window_ids(ann, 1).size(), 36);
  ann.send(client::SeekInContainer{1, 36});
  EXPECT_THAT(window_ids(ann, 1), ElementsAre(902));
  ann.move(game.world().slot(ann, inbox_slot).children().back(), ann.slot(Gear::weapon));
  EXPECT_EQ(window_ids(ann, 1).size(), 36);
}

TEST(Mail, ALetterGoesToTheNameOnItsFirstLineAndIsStamped) {
  Scene game(post_office());
  const Player ann = game.player('a'), bob = game.player('b');
  const Entity note = post_note(game, ann, "  bOB \r\nUma a\u00e7\u00e3o.");
  EXPECT_THAT(inbox_of(game, bob), ElementsAre("stamped note"));
  EXPECT_EQ(game.world()[note].get_or<Inscription>().text, "  bOB \r\nUma a\u00e7\u00e3o.");
  EXPECT_EQ(bob.last_message(), "New mail has arrived.");
  EXPECT_THAT(game.list(game.at('M').position), IsEmpty());

  game.run(Move{note, bob.position()});
  bob.move(note, game.at('M').position);
  EXPECT_THAT(game.list(game.at('M').position), ElementsAre("stamped note"));
}

TEST(Mail, AParcelGoesByALabelThatLiesDirectlyInIt) {
  Scene game(post_office());
  const Player ann = game.player('a'), bob = game.player('b');
  const Entity parcel = ann.wear("parcel", Gear::back), pouch = game.spawn("pouch", inside(parcel));
  const Entity label = written(game, "label", "Bob", inside(pouch));
  written(game, "note", "Bob", inside(parcel));
  ann.move(parcel, game.at('M').position);
  EXPECT_EQ(ann.last_message(), "It has no address.");

  game.run({Move{label, inside(parcel)}, Spawn{game.prefab("label"), inside(parcel)}});
  ann.move(parcel, ann.position());
  ann.move(parcel, game.at('M').position);
  EXPECT_THAT(inbox_of(game, bob), ElementsAre("stamped parcel"));
  EXPECT_THAT(game.list(inside(parcel)), ElementsAre("label", "label", "note", "pouch"));
}

TEST(Mail, WithNoSuchNameItStaysOnTheMailbox) {
  Scene game(post_office());
  const Player ann = game.player('a');
  for (const std::string& text :
       {std::string("Zed"), std::string("\nAnn"), std::string("';--%"), std::string(100, 'x')})
    post_note(game, ann, text);
  game.wait(1s);
  ann.move(ann.wear("cap", Gear::head), game.at('M').position);
  EXPECT_THAT(game.list(game.at('M').position), ElementsAre("cap", "note", "note", "note", "note"));
  EXPECT_EQ(messages(ann).size(), 4);
  EXPECT_THAT(inbox_of(game, ann), IsEmpty());
}

class OfflineMail : public ::testing::Test {
 protected:
  // Ann and Bob have played, and Cid never has.
  OfflineMail() {
    Faults faults;
    const std::vector layers{parse_assignment("server.store=" + setup.store, "test").value()};
    const std::vector<Addition> accounts{
        {"all", "hash", {{.name = "Ann"}, {.name = "Bob"}, {.name = "Cid", .start = Position{100, 101, 7}}}}};
    EXPECT_TRUE(open_account_store(combine_settings({}, layers, faults)).value()->add(accounts));
    Scene game(setup);
    game.player('a');
    game.player('b');
  }

  static Player alone(Scene& game) {
    game.wait(1min);
    EXPECT_FALSE(game.world().find(Character{2}));
    return game.player('a');
  }

  TempFolder folder;
  SceneSetup setup = post_office({}, folder / "world.db");
};

TEST_F(OfflineMail, ReachesThoseWhoAreAwayOrHaveNeverLoggedIn) {
  {
    Scene game(setup);
    const Player ann = alone(game);
    post_note(game, ann, "Bob");
    post_note(game, ann, "cid");
    game.wait(1s);
    EXPECT_THAT(game.list(game.at('M').position), IsEmpty());
  }
  setup.later = 1h;
  Scene game(setup);
  game.player('a');
  EXPECT_THAT(inbox_of(game, game.player('b')), ElementsAre("stamped note"));
  EXPECT_THAT(inbox_of(game, game.player('c')), ElementsAre("stamped note"));
}

TEST_F(OfflineMail, KeepsLatin1AcrossARestartAndARelog) {
  const std::string text = "bob\nação, ÿ ñ ß §";
  {
    Scene game(setup);
    const Player ann = alone(game);
    const Entity note = ann.wear("note", Gear::head);
    ann.use(note);
    ann.send(client::WriteText{ann.told().text_windows.back().window, text});
    ann.move(note, game.at('M').position);
    game.wait(1s);
  }
  setup.later = 1h;
  Scene game(setup);
  game.player('a');
  const Player bob = game.player('b');
  ASSERT_THAT(inbox_of(game, bob), ElementsAre("stamped note"));
  bob.send(client::Logout{});
  game.wait(1min);
  ASSERT_FALSE(game.world().find(Character{2}));
  bob.log_in();
  const Entity note = game.world().slot(bob, inbox_slot).children().front();
  EXPECT_EQ(game.world()[note].get_or<Inscription>().text, text);
  game.run(Move{note, bob.slot(Gear::head)});
  bob.use(note);
  ASSERT_FALSE(bob.told().text_windows.empty());
  EXPECT_EQ(bob.told().text_windows.back().text, text);
}

TEST_F(OfflineMail, PastTheAllowanceOfSearchesStaysOnTheMailbox) {
  setup.settings.emplace_back("lookup.searches=1");
  setup.settings.emplace_back("lookup.search_every=1m");
  Scene game(setup);
  const Player ann = alone(game);
  post_note(game, ann, "Cid");
  game.wait(1s);
  post_note(game, ann, "Bob");
  game.wait(1s);
  EXPECT_THAT(ann.last_message(), HasSubstr("too many names"));
  EXPECT_THAT(game.list(game.at('M').position), ElementsAre("note"));
}

TEST_F(OfflineMail, IsCheckedAgainOnceTheReceiverIsInMemory) {
  Scene game(setup);
  const Player ann = alone(game);
  const Position mailbox = game.at('M').position;
  const Entity taken = written(game, "note", "Bob", parked), altered = written(game, "note", "Bob", parked);
  game.run({Request{PutItem{ann, taken, mailbox}}, Request{PutItem{ann, altered, mailbox}},
            Move{taken, ann.slot(Gear::head)}, Set{altered, Inscription{"Cid"}}});
  game.wait(1s);
  EXPECT_EQ(game.world()[taken].place(), ann.slot(Gear::head));
  EXPECT_THAT(inbox_of(game, game.player('b')), IsEmpty());
  EXPECT_THAT(inbox_of(game, game.player('c')), ElementsAre("stamped note"));
}

TEST_F(OfflineMail, ThatAStopHasLeftOnTheMailboxGoesOnAtTheBoot) {
  {
    Scene game(setup);
    written(game, "note", "Bob", game.at('M').position);
  }
  Scene game(setup);
  game.wait(1s);
  game.player('a');
  EXPECT_THAT(inbox_of(game, game.player('b')), ElementsAre("stamped note"));
  EXPECT_THAT(game.list(game.at('M').position), IsEmpty());
}

TEST_F(OfflineMail, AScriptMailsToAnyNameAndNothingIsLost) {
  setup.prefabs += "stamped letter: {extends: stamped note, item: 1709}";
  setup.files["systems/gift.lua"] = R"(
    on("say", function(say)
      spawn("cap", "parked"):mail_to(say.text)
      say.actor:send_letter("It is on its way.", "The mayor")
      assert(#say.actor:inbox():contents() > 0 and not say.actor:depot_chest())
    end))";
  const auto lost = ElementsAre(HasSubstr("\"cap\" is mailed to \"Zed\", who is no character"));
  {
    Scene game(setup);
    const Player ann = alone(game);
    ann.say("bob");
    ann.say("Zed");
    game.wait(1s);
    EXPECT_THAT(inbox_of(game, ann), ElementsAre("stamped letter", "stamped letter"));
    const View letter = game.world()[game.world().slot(ann, inbox_slot).children().front()];
    EXPECT_EQ(letter.get_or<Inscription>().writer, "The mayor");
    EXPECT_THAT(game.take_warnings(), lost);
  }
  setup.later = 1h;
  Scene game(setup);
  game.wait(1s);
  game.player('a');
  EXPECT_THAT(inbox_of(game, game.player('b')), ElementsAre("cap"));
  EXPECT_THAT(game.take_warnings(), lost);
}

// Sends the same parcel again for as long as it comes back.
struct FloodInbox {
  static constexpr Traits traits{.sealed = true};
  Entity sender;
  Position mailbox;

  Result<> run(Transaction& transaction) const {
    const World& world = transaction.world();
    const Place back = in_slot(sender, slot_for(Gear::back));
    if (!world.slot(sender, back.slot)) {
      Blueprint parcel(world.prefabs().find("parcel").value());
      parcel.children.assign(70, entity(world.prefabs().find("label").value(), Inscription{"Bob"}));
      if (auto made = transaction.run(Spawn{parcel, back}); !made) return made;
    }
    return transaction.run(Request{PutItem{sender, world.slot(sender, back.slot), mailbox}});
  }
};
TESSERA_COMMAND(FloodInbox)

TEST_F(OfflineMail, SeventyThousandLabelsStopAtTheLimitAndStayWithTheSender) {
  Scene game(setup);
  const Player ann = alone(game);
  game.run(FloodInbox{ann, game.at('M').position});
  game.wait(1s);
  for (int parcel = 1; parcel < 1000; ++parcel) game.run(FloodInbox{ann, game.at('M').position});
  EXPECT_EQ(ann.last_message(), "The inbox of Bob has no room for it.");
  EXPECT_EQ(carried_by(game.world(), ann).size(), 71);
  EXPECT_THAT(game.list(game.at('M').position), IsEmpty());
  game.wait(1min);
  EXPECT_EQ(inbox_of(game, game.player('b')).size(), 2000 / 71);
  EXPECT_LT(Storage::of(game.world()).records().size(), 2200);
}

TEST(Mail, WhatIsRefusedAndCannotBeCarriedStaysOnTheMailbox) {
  Scene game(post_office({"inbox.items_max=2"}));
  const Player ann = game.player('a'), bob = game.player('b');
  const Entity parcel = game.spawn("parcel", ann.position());
  game.spawn("anvil", inside(parcel));
  written(game, "label", "Bob", inside(parcel));
  ann.move(parcel, game.at('M').position);
  EXPECT_THAT(game.list(game.at('M').position), ElementsAre("parcel"));

  // The limit is on mail, and not on what a rule must not lose.
  for (int count = 0; count < 3; ++count) game.run(Deliver{bob, game.spawn("cap", parked)});
  EXPECT_EQ(inbox_of(game, bob).size(), 3);
}

}  // namespace
}  // namespace tessera::test::mailing
