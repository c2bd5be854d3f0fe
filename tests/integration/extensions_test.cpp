// Extended opcodes, between scripts and OTClient.
#include "tests/integration/scripted.hpp"

namespace tessera::test::extending {
namespace {

using Sent = classic::server::ExtendedOpcode;

constexpr const char* repeater = R"(
on("extended_opcode", function(message)
  message.actor:send_extended_opcode(7, message.data:rep(message.opcode))
  if message.data == "undo" then refuse("No.") end
end))";

SceneSetup with_otclient() {
  SceneSetup setup = scripted(repeater);
  setup.otclient = true;
  return setup;
}

TEST(ExtendedOpcodes, ReachScriptsAndComeBack) {
  Scene game{with_otclient()};
  const Player ann = game.player('a');
  ann.send(classic::client::ExtendedOpcode{2, "ç"});
  EXPECT_THAT(ann.told().extended, ElementsAre(Sent{}, Sent{7, "çç"}));
}

TEST(ExtendedOpcodes, AreNotSentIfTooLongOrTakenBack) {
  Scene game{with_otclient()};
  const Player ann = game.player('a');
  ann.send(classic::client::ExtendedOpcode{201, std::string(100, 'x')});
  EXPECT_THAT(ann.last_message(), HasSubstr("at most 20000 characters"));
  ann.send(classic::client::ExtendedOpcode{1, "undo"});
  EXPECT_THAT(ann.told().extended, ElementsAre(Sent{}));
  ann.send(classic::client::ExtendedOpcode{200, std::string(100, 'x')});
  EXPECT_EQ(ann.told().extended.back().data.size(), 20'000);
}

TEST(ExtendedOpcodes, AreKeptFromClientsThatCouldNotReadThem) {
  Scene game{scripted(repeater)};
  const Player ann = game.player('a');
  ann.send(classic::client::ExtendedOpcode{1, "x"});
  EXPECT_THAT(ann.told().extended, IsEmpty());
}

}  // namespace
}  // namespace tessera::test::extending
