// A TFS pack's outfits, mounts and quests.
#include "tests/unit/systems/tfs_loaded.hpp"

namespace tessera::test::tfs {
namespace {

TEST(TfsLists, OutfitsLoadInBothLayouts) {
  const SmallPack pack;
  pack.write("XML/outfits.xml", R"(<outfits>
<outfit type="0" looktype="136" name="Maid" premium="yes" unlocked="no" enabled="yes"/>
<outfit type="1" looktype="129" name="Off" enabled="no"/>
<outfit type="0" looktype="140" name="Both"/><outfit type="1" looktype="140" name="Both"/>
<outfit id="2" premium="yes" default="0"><list gender="1" lookType="128" name="Page"/></outfit>
<outfit id="3" access="5"><list gender="0-3" lookType="302" name="Owner"/></outfit>
<outfit name="No look"/>
</outfits>)");
  const Loaded loaded(pack.path());
  const auto costume = [&](int look) {
    return loaded.fields(loaded.prefab(fmt::format("outfit {}", look)), "costume");
  };
  using ::testing::AllOf, ::testing::HasSubstr, ::testing::Not;
  EXPECT_THAT(costume(136),
              AllOf(HasSubstr("Maid"), HasSubstr("sex: \"female\", premium: true, locked: true")));
  EXPECT_EQ(costume(129), "none");
  EXPECT_THAT(costume(140), AllOf(HasSubstr("locked: false"), Not(HasSubstr("male"))));
  EXPECT_THAT(costume(128), HasSubstr("sex: \"male\", premium: true, locked: true"));
  EXPECT_THAT(costume(302), AllOf(HasSubstr("group: \"god\""), Not(HasSubstr("male"))));
  EXPECT_THAT(loaded.warnings(),
              ::testing::ElementsAre(HasSubstr("outfits.xml:7: <outfit> needs a looktype")));
}

TEST(TfsLists, MountsAndQuestsLoad) {
  const SmallPack pack;
  pack.write("XML/mounts.xml", R"(<mounts><mount id="1" clientid="368" name="Mule" speed="20" premium="yes"/>
<mount id="2" clientid="368"/></mounts>)");
  pack.write("XML/quests.xml", R"(<quests><quest name="Errand" startstorageid="7" startstoragevalue="2">
<mission name="Rats" storageid="8" startvalue="0" endvalue="5" ignoreendvalue="true" description="|STATE| dead">
<missionstate id="5" description="Done"/></mission></quest></quests>)");
  const Loaded loaded(pack.path());
  using ::testing::AllOf, ::testing::HasSubstr;
  EXPECT_THAT(loaded.fields(loaded.prefab("mount 368"), "steed"),
              HasSubstr("speed: 20, premium: true, locked: true"));
  EXPECT_THAT(loaded.fields(loaded.prefab("quest errand"), "quest_entry"),
              AllOf(HasSubstr("quest: 7, from: 2"), HasSubstr("quest: 8, from: 0, to: 5, stays: true"),
                    HasSubstr("$value dead"), HasSubstr("Done")));
  EXPECT_THAT(loaded.warnings(),
              ::testing::ElementsAre(HasSubstr("mounts.xml:2: \"mount 368\" is listed twice")));
}

}  // namespace
}  // namespace tessera::test::tfs
