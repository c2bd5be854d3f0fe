// Real TFS packs have mail, an inbox and a market with no script.
#include "systems/items/item.hpp"
#include "systems/mail/mail.hpp"
#include "systems/market/market.hpp"
#include "systems/market/wares.hpp"
#include "systems/movement/terrain.hpp"
#include "tests/support/program.hpp"
#include "tests/unit/systems/tfs_loaded.hpp"

namespace tessera::test::tfs {
namespace {

TEST(TfsMail, RealPacksHaveMailboxesLettersParcelsLabelsAndAnInbox) {
  const auto corpus = corpus_folder();
  if (!corpus) GTEST_SKIP() << "TESSERA_CORPUS does not name a folder of real packs";
  for (const std::string name : {"tfs-1.4.2", "tfs-0.4-8.60", "tfs-7.4", "yurots-7.6"}) {
    SCOPED_TRACE(name);
    const Loaded loaded(*corpus / name);
    const View mailbox = loaded.type(2593);
    EXPECT_TRUE(mailbox.has<Mailbox>());
    EXPECT_TRUE(!mailbox.has<BlocksWalking>() || mailbox.has<HasHeight>()) << "nothing can land on it";
    EXPECT_EQ(loaded.type(2595).get_or<Mailable>().stamped, loaded.type(2596).prefab());
    EXPECT_EQ(loaded.type(2597).get_or<Mailable>().stamped, loaded.type(2598).prefab());
    EXPECT_TRUE(loaded.type(2596).has<Container>());
    EXPECT_TRUE(loaded.type(2599).has<AddressLabel>());
    EXPECT_EQ(loaded.prefab("stamped letter").get_or<Item>().id, 2598);
    EXPECT_EQ(loaded.prefab("inbox").get_or<Item>().id, name == "tfs-1.4.2" ? 14404 : 2596);
    EXPECT_EQ(loaded.prefab("market").has<MarketStall>(), name == "tfs-1.4.2");
    EXPECT_TRUE(is_ware(loaded.pack.prefabs(), loaded.type(2376).prefab()));
    EXPECT_FALSE(is_ware(loaded.pack.prefabs(), loaded.type(2160).prefab()));
  }
}

}  // namespace
}  // namespace tessera::test::tfs
