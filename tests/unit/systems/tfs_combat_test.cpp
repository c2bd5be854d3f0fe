// What a TFS pack says of fights and trade: monsters, gear, vocations, NPCs and raids.
#include "server/app/check.hpp"
#include "systems/combat/weapons.hpp"
#include "systems/conditions/fields.hpp"
#include "systems/creatures/player.hpp"
#include "systems/death/death.hpp"
#include "systems/death/loot.hpp"
#include "systems/magic/spells.hpp"
#include "systems/monsters/abilities.hpp"
#include "systems/monsters/brain.hpp"
#include "systems/monsters/spawns.hpp"
#include "systems/monsters/summons.hpp"
#include "systems/movement/pushing.hpp"
#include "systems/npcs/conversation.hpp"
#include "systems/npcs/travel.hpp"
#include "systems/progress/experience.hpp"
#include "systems/progress/rates.hpp"
#include "systems/progress/vigour.hpp"
#include "systems/progress/vocations.hpp"
#include "systems/pvp/pvp.hpp"
#include "tests/unit/systems/tfs_loaded.hpp"

namespace tessera::test::tfs {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

constexpr std::uint32_t portable_flags = 3 << 5;

// `keys` is as "attack=5 range=3".
std::string item_xml(int id, std::string_view name, std::string_view keys, std::string_view more = {}) {
  std::string xml = fmt::format("<item id='{}' name='{}'>", id, name);
  for (const std::string_view pair : split(keys, ' ')) {
    const auto parts = split(pair, '=');
    if (parts.size() == 2) xml += fmt::format("<attribute key='{}' value='{}'/>", parts[0], parts[1]);
  }
  return xml + std::string(more) + "</item>\n";
}

class TfsCombat : public testing::Test {
 protected:
  void write_items(std::initializer_list<int> ids, const std::string& xml) const {
    Nodes types;
    for (const int id : ids) types.push_back(otb_type(id, 0, portable_flags));
    files.write_types(types);
    files.write_items_xml(xml);
  }

  // It is listed before "Imp". Its body starts on line 2.
  View load_ogre(std::string_view body, std::string_view attributes = {}) {
    files.write(
        "monster/monsters.xml",
        "<monsters><monster name='Ogre' file='ogre.xml'/><monster name='Imp' file='imp.xml'/></monsters>");
    files.write("monster/imp.xml", "<monster/>");
    files.write("monster/ogre.xml", fmt::format("<monster {}>\n{}</monster>", attributes, body));
    return load().prefab("monster ogre");
  }

  Loaded& load(std::string_view assignment = {}) {
    loaded.emplace(files.path(), assignment);
    EXPECT_EQ(loaded->pack.faults.error_count(), 0U);
    return *loaded;
  }

  PrefabId id_of(std::string_view name) const { return loaded->prefab(name).prefab(); }

  // As `check` lists them.
  Lines omissions() {
    Pack& pack = loaded->pack;
    for (const auto& check : pack.services.get<FurtherChecks>().all) check(pack);
    Lines lines = loaded->warnings();
    std::erase_if(lines,
                  [](const std::string& line) { return line.find(": not honoured: ") == std::string::npos; });
    return lines;
  }

  SmallPack files;
  std::optional<Loaded> loaded;
};

TEST_F(TfsCombat, AMonstersFlagsMakeItsBrain) {
  const View ogre = load_ogre(
      "<targetChange speed='4000' chance='12'/><FLAGS><flag Hostile='0'/><flag targetdistance='4'/>"
      "<flag runonhealth='30'/><flag staticattack='70'/><flag canpushcreatures='1'/><flag canwalkonfire='0'/>"
      "<flag attackable='0'/><flag convinceable='1'/><flag ignorespawnblock='1'/><flag lightlevel='3'/>"
      "<flag lightcolor='7'/><flag skull='Red'/><flag isboss='0'/></FLAGS><defenses armor='5' defense='6'/>",
      "race='UNDEAD' experience='90' manacost='300'");
  const auto brain = ogre.get_or<Brain>();
  EXPECT_FALSE(brain.is_hostile);
  EXPECT_EQ(brain.distance, 4);
  EXPECT_EQ(brain.flees_at, 30);
  EXPECT_EQ(brain.stillness, 70);
  EXPECT_EQ(brain.retargets_every.value, 4s);
  EXPECT_EQ(brain.retarget_chance, 12);
  EXPECT_THAT(brain.crosses, ElementsAre(Element::energy, Element::earth));
  EXPECT_TRUE(brain.pushes_creatures && ogre.has<Unpushable>() && ogre.has<Unattackable>() &&
              ogre.has<IgnoresBlocking>());
  EXPECT_EQ(ogre.get_or<Tameable>().mana, 300);
  EXPECT_FALSE(ogre.get_or<Tameable>().by_summoning);
  EXPECT_EQ(ogre.get_or<Light>().colour, 7);
  EXPECT_EQ(ogre.get_or<Skull>().colour, SkullColour::red);
  EXPECT_EQ(ogre.get_or<Body>().of, Flesh::bone);
  EXPECT_EQ(ogre.get_or<Bounty>().experience, 90);
  EXPECT_EQ(ogre.get_or<Armour>().value, 5);
  EXPECT_EQ(ogre.get_or<Defence>().value, 6);
  EXPECT_THAT(loaded->pack.faults.all(), IsEmpty());

  EXPECT_THAT(load_ogre("").get_or<Brain>().crosses, IsEmpty());
  EXPECT_EQ(load_ogre("<flags><flag canpushitems='1'/></flags>").get_or<Brain>().crosses.size(), 3U);
}

TEST_F(TfsCombat, AttacksAndDefencesBecomeAbilities) {
  write_items(
      {200, 201},
      item_xml(200, "old flames", "",
               "<attribute key='field' value='fire'><attribute key='damage' value='9'/></attribute>") +
          item_xml(201, "flames", "decayTo=0 duration=5",
                   "<attribute key='field' value='fire'><attribute key='damage' value='9'/></attribute>"));
  const View ogre = load_ogre(R"(<attacks>
    <attack name="melee" interval="1500" skill="30" attack="20" poison="40"/>
    <attack name="Poison" chance="15" range="7" min="-50" max="-10"><attribute key="shootEffect" value="Poison"/></attack>
    <attack name="fire" radius="3" target="1" max="-9"><attribute key="areaEffect" value="firearea"/></attack>
    <attack name="lifedrain" radius="9" max="-9"/>
    <attack name="physical" length="6" max="-9"/>
    <attack name="speed" speedchange="-600" duration="3000"/>
    <attack name="firefield" radius="2" target="1"/>
    <attack name="curseCondition" min="-20" max="-60" tick="700"/>
    <attack name="melee" min="-3" max="-7"/>
    <attack name="drunk"/></attacks><defenses>
    <defense name="healing" min="5" max="8"/><defense name="outfit" monster="IMP"/>
    <defense name="speed" speedchange="300"/><defense name="invisible" duration="2000"/></defenses>)");
  const auto melee = ogre.get_or<Melee>();
  EXPECT_EQ(melee.max, 40);
  EXPECT_EQ(melee.every.value, 1500ms);
  EXPECT_EQ(melee.conditions.at(0).total, 40);

  const auto all = ogre.get_or<Abilities>().all;
  ASSERT_EQ(all.size(), 13U);
  std::vector<tessera::Aim> aims;
  aims.reserve(all.size());
  for (const Ability& ability : all) aims.push_back(ability.magic.aim);
  using enum tessera::Aim;
  EXPECT_THAT(aims, ElementsAre(target, target, self, ahead, target, target, target, target, target, self,
                                self, self, self));
  EXPECT_EQ(all[0].chance, 15);
  EXPECT_EQ(all[0].magic.element, Element::earth);
  EXPECT_EQ(all[0].magic.damage->min, 10);
  EXPECT_EQ(all[0].magic.damage->max, 50);
  EXPECT_EQ(all[0].magic.missile, 15);
  EXPECT_EQ(all[1].magic.effect, 7);
  EXPECT_EQ(all[2].magic.radius, 8);
  EXPECT_TRUE(all[3].magic.meets_armour && all[3].magic.length == 6 && all[3].magic.spread == 3);
  EXPECT_EQ(all[4].magic.conditions.at(0).kind, ConditionKind::paralysis);
  EXPECT_EQ(all[4].magic.conditions.at(0).speed->thousandths, -600);
  EXPECT_EQ(all[5].magic.field, id_of("item 201"));
  EXPECT_EQ(all[6].magic.conditions.at(0).kind, ConditionKind::cursed);
  EXPECT_EQ(all[6].magic.conditions.at(0).total_most, 60);
  EXPECT_EQ(all[6].magic.conditions.at(0).every.value, 700ms);
  EXPECT_TRUE(all[7].magic.meets_defence && all[7].magic.range == 1);
  EXPECT_EQ(all[8].magic.conditions.at(0).lasts.value, 10s);
  EXPECT_EQ(all[9].magic.health->max, 8);
  EXPECT_EQ(all[10].magic.conditions.at(0).like, id_of("monster imp"));
  EXPECT_EQ(all[11].magic.conditions.at(0).kind, ConditionKind::haste);
  EXPECT_EQ(all[12].magic.conditions.at(0).kind, ConditionKind::invisible);
  EXPECT_THAT(loaded->pack.faults.all(), IsEmpty());
}

TEST_F(TfsCombat, ResistancesVoicesAndSummons) {
  const View ogre = load_ogre(R"(<elements><element icePercent="-10"/><element FIREpercent="20"/></elements>
    <immunities><immunity fire="1"/><immunity name="paralyze"/><immunity invisible="1"/><immunity holy="0"/></immunities>
    <voices interval="3000" chance="7"><voice sentence="Hm."/><voice sentence="HO!" yell="1"/></voices>
    <summons maxSummons="3"><summon name="imp" interval="4000" chance="9"/></summons>)");
  EXPECT_EQ(ogre.get_or<Protection>().ice, -10);
  EXPECT_EQ(ogre.get_or<Protection>().fire, 100);
  EXPECT_EQ(ogre.get_or<Protection>().holy, 0);
  EXPECT_THAT(ogre.get_or<Immunities>().kinds, ElementsAre(ConditionKind::burning, ConditionKind::paralysis));
  EXPECT_TRUE(ogre.has<SeesInvisible>());
  EXPECT_THAT(ogre.get_or<Voices>().says, ElementsAre("Hm."));
  EXPECT_THAT(ogre.get_or<Voices>().yells, ElementsAre("HO!"));
  const Calling call = ogre.get_or<Summoner>().calls.at(0);
  EXPECT_EQ(call.what, id_of("monster imp"));
  EXPECT_TRUE(call.most == 3 && call.chance == 9 && call.every.value == 4s);
}

TEST_F(TfsCombat, TheDialectFromBeforeTfsIsRead) {
  const View ogre =
      load_ogre(R"(<combat targetdistance="3"/><defenses><defense immunity="poison"/></defenses><attacks>
    <attack type="melee" mindamage="2" maxdamage="9"/>
    <attack type="distance" name="arrow" maxdamage="30" probability="45" cycleticks="3000"/></attacks>)",
                "armor='4' pushable='0'");
  EXPECT_TRUE(ogre.has<Unpushable>() && ogre.get_or<Armour>().value == 4 &&
              ogre.get_or<Brain>().distance == 3);
  EXPECT_EQ(ogre.get_or<Protection>().earth, 100);
  EXPECT_EQ(ogre.get_or<Melee>().max, 9);
  const Ability shot = ogre.get_or<Abilities>().all.at(0);
  EXPECT_TRUE(shot.magic.missile == 3 && shot.chance == 45 && shot.every.value == 3s);
  EXPECT_THAT(loaded->pack.faults.all(), IsEmpty());
}

TEST_F(TfsCombat, LootGoesByIdOrNameAndNests) {
  write_items({200, 201},
              item_xml(coin, "Coin", "") + item_xml(200, "stick", "") + item_xml(201, "stick", ""));
  const View ogre = load_ogre(R"(<look corpse="108"/><loot><item name="COIN" countmax="250" chance1="700"/>
    <item id="108" chance="200000"><inside><item id="108"><item id="106" subtype="2"/></item></inside></item>
    <item name="stick" countmax="4"/>
    <item id="999"/>
    <item id="105" chance="3t6"/></loot>)");
  EXPECT_EQ(ogre.get_or<Corpse>().prefab, id_of("item 108"));
  const auto all = ogre.get_or<Loot>().all;
  ASSERT_EQ(all.size(), 3U);
  EXPECT_TRUE(all[0].what.prefab == id_of("item 105") && all[0].count_max == 250 && all[0].chance == 700);
  EXPECT_EQ(all[1].chance, loot_certain);
  EXPECT_EQ(all[1].contents.at(0).contents.at(0).what.overrides.get<Liquid>()->fluid, Fluid::blood);
  EXPECT_TRUE(all[2].what.prefab == id_of("item 200") && all[2].count_max == 1);
  EXPECT_THAT(omissions(),
              ElementsAre(HasSubstr("ogre.xml:5: not honoured: item 999"),
                          HasSubstr("ogre.xml:6: not honoured: loot whose chance is no number"),
                          HasSubstr("ogre.xml:4: not honoured: the loot \"stick\", which names several")));
}

TEST_F(TfsCombat, WhatIsNotHonouredIsListedOnceWithItsPlaces) {
  std::string spells;
  for (int count = 0; count < 5; ++count) spells += "<attack name='Big Bang' chance='5'/>\n";
  const View ogre = load_ogre("<attacks>" + spells + R"(<attack script="roar.lua"/>
    <attack name="ice" lenght="3"><attribute key="areaEffect" value="glitter"/></attack></attacks>
    <flags><flag hidehealth="1"/></flags><moods><mood/></moods>)");
  EXPECT_EQ(ogre.get_or<Abilities>().all.size(), 1U);
  EXPECT_THAT(loaded->warnings(),
              ElementsAre(HasSubstr("10 of its attacks and attributes are not honoured")));
  EXPECT_THAT(
      omissions(),
      ElementsAre("monster/ogre.xml:9: not honoured: \"hidehealth\" of <flag>.",
                  "monster/ogre.xml:8: not honoured: \"lenght\" of <attack>.",
                  "monster/ogre.xml:9: not honoured: <moods> in <monster>.",
                  "monster/ogre.xml:8: not honoured: the areaeffect \"glitter\".",
                  "monster/ogre.xml:7: not honoured: the script \"roar.lua\".",
                  "monster/ogre.xml:2: not honoured: the spell \"big bang\", which is left to a script. "
                  "Also at monster/ogre.xml:3, monster/ogre.xml:4 and 2 more."));
  const Value& facts = *loaded->pack.facts.find("not_honoured");
  EXPECT_EQ(facts.find("count")->integer, 10);
  EXPECT_EQ(facts.find("kinds")->items.back().find("places")->items.size(), 5U);
}

TEST_F(TfsCombat, WeaponsComeFromItemsXmlAndWeaponsXml) {
  write_items({200, 201, 202, 203, 204, 205},
              item_xml(200, "axe", "weaponType=Axe attack=30 elementIce=8 defense=12 extradef=-1") +
                  item_xml(201, "bow", "weaponType=distance ammoType=Arrow range=6 hitChance=3") +
                  item_xml(202, "arrow", "weaponType=ammunition ammoType=arrow attack=25 shootType=arrow") +
                  item_xml(203, "spear", "weaponType=distance attack=20 range=3 breakChance=9") +
                  item_xml(204, "rod", "weaponType=wand range=3 shootType=ice") +
                  item_xml(205, "twig", "weaponType=wand"));
  files.write("weapons/weapons.xml", R"(<weapons>
    <melee id="200" level="20" unproperly="1"><vocation name="Knight"/><vocation name="Elite Knight"/></melee>
    <distance id="202" type="fire"/>
    <wand id="204" mana="4" min="8" max="18" type="ice"><vocation id="1-2"/></wand></weapons>)");
  const Loaded& pack = load();
  const auto axe = pack.type(200).get_or<Weapon>();
  EXPECT_TRUE(axe.attack == 30 && axe.skill == Skill::axe && axe.element == Element::ice &&
              axe.element_attack == 8);
  EXPECT_TRUE(axe.serves_the_unready);
  EXPECT_EQ(pack.type(200).get_or<Defence>().modifier, -1);
  EXPECT_EQ(pack.type(200).get_or<Requirements>().level, 20);
  EXPECT_THAT(pack.type(200).get_or<Requirements>().vocations, ElementsAre("knight"));
  const auto bow = pack.type(201).get_or<Weapon>();
  EXPECT_TRUE(bow.fires == "arrow" && bow.range == 6 && bow.accuracy == 3 &&
              !pack.type(201).has<Projectile>());
  const auto arrow = pack.type(202).get_or<Projectile>();
  EXPECT_TRUE(arrow.kind == "arrow" && arrow.missile == 3 && arrow.hit_class == 90 &&
              arrow.break_chance == 100);
  EXPECT_TRUE(arrow.element == Element::fire && arrow.element_attack == 25 && !pack.type(202).has<Weapon>());
  EXPECT_EQ(pack.type(203).get_or<Weapon>().kind, WeaponKind::distance);
  EXPECT_TRUE(pack.type(203).get_or<Projectile>().hit_class == 75 &&
              pack.type(203).get_or<Projectile>().break_chance == 9);
  const auto rod = pack.type(204).get_or<Magic>();
  EXPECT_TRUE(rod.element == Element::ice && rod.damage.value().max == 18 && rod.missile == 29);
  EXPECT_EQ(pack.type(204).get_or<Weapon>().mana, 4);
  EXPECT_THAT(pack.type(204).get_or<Requirements>().vocations, ElementsAre("sorcerer", "druid"));
  EXPECT_FALSE(pack.type(205).has<Weapon>());
  EXPECT_THAT(pack.pack.faults.all(), IsEmpty());
}

TEST_F(TfsCombat, OnlyTheActionMoveMakesAThrownWeaponLand) {
  write_items({200, 201, 202, 203}, item_xml(200, "spear", "weaponType=distance") +
                                        item_xml(201, "star", "weaponType=distance ammoAction=moveback") +
                                        item_xml(202, "stone", "weaponType=distance ammoAction=move") +
                                        item_xml(203, "knife", "weaponType=distance"));
  files.write("weapons/weapons.xml",
              R"(<weapons><distance id="200" breakchance="3"/><distance id="203" action="move"/></weapons>)");
  const Loaded& pack = load();
  for (const int id : {200, 201, 202, 203})
    EXPECT_EQ(pack.type(id).get_or<Projectile>().stays, id < 202) << id;
}

TEST_F(TfsCombat, GearProtectsAndBoosts) {
  write_items({200}, item_xml(200, "charm",
                              "armor=3 absorbPercentMagic=10 absorbPercentFire=5 suppressDrunk=1 speed=40 "
                              "skillDist=2 magicLevelPoints=1 manaGain=4 manaTicks=3000 lifeLeechChance=50 "
                              "preventDrop=1 glee=1"));
  files.write("movements/movements.xml",
              "<movements><movevent type='Equip' itemid='200' level='60' event='function'><vocation "
              "id='3'/></movevent>"
              "<movevent event='DeEquip' itemid='200' level='1'/></movements>");
  const View charm = load().type(200);
  EXPECT_EQ(charm.get_or<Armour>().value, 3);
  const auto protection = charm.get_or<Protection>();
  EXPECT_TRUE(protection.fire == 15 && protection.death == 10 && protection.physical == 0);
  EXPECT_THAT(charm.get_or<Immunities>().kinds, ElementsAre(ConditionKind::drunk));
  const auto bonus = charm.get_or<Bonus>();
  EXPECT_TRUE(bonus.speed == 40 && bonus.mana.amount == 4 && bonus.mana.every.value == 3s &&
              bonus.life_leech.chance == 50);
  EXPECT_TRUE(bonus.skills.at(0).skill == Skill::distance && bonus.skills.at(1).skill == Skill::magic);
  EXPECT_TRUE(charm.has<PreventsLoss>());
  EXPECT_EQ(charm.get_or<Requirements>().level, 60);
  EXPECT_THAT(charm.get_or<Requirements>().vocations, ElementsAre("paladin"));
  EXPECT_THAT(omissions(), ElementsAre("items/items.xml:2: not honoured: the item key \"glee\"."));
}

TEST_F(TfsCombat, AFieldsKeysCountInOrder) {
  const auto field = [](int id, std::string_view kind, std::string_view keys) {
    const std::string inner = item_xml(0, "", keys);
    const auto start = inner.find('>') + 1;
    return item_xml(id, "field", "",
                    fmt::format("<attribute key='field' value='{}'>{}</attribute>", kind,
                                inner.substr(start, inner.find("</item>") - start)));
  };
  write_items({200, 201, 202, 203}, field(200, "fire", "damage=20 ticks=9000 count=7 damage=10") +
                                        field(201, "energy", "ticks=1000 initDamage=30 damage=25") +
                                        field(202, "poison", "ticks=5000 start=5 damage=100") +
                                        field(203, "fire", ""));
  const Loaded& pack = load();
  const auto fire = pack.type(200).get_or<Field>();
  EXPECT_TRUE(fire.damage == 20 && fire.condition.value().every.value == 9s &&
              fire.condition->hits.at(0).times == 7);
  const auto energy = pack.type(201).get_or<Field>();
  EXPECT_TRUE(energy.damage == 30 && energy.condition.value().kind == ConditionKind::electrified);
  const auto poison = pack.type(202).get_or<Field>();
  EXPECT_TRUE(poison.damage == 0 && poison.condition.value().total == 100 && poison.condition->start == 5);
  EXPECT_TRUE(pack.type(203).has<Field>() && !pack.type(203).get_or<Field>().is_harmful());
}

TEST_F(TfsCombat, SuppliesNeedTheUsualIdAndName) {
  write_items({2173, 2666, 2671, 7443, 7588, 7634, 18491},
              item_xml(2173, "amulet of loss", "") + item_xml(2666, "Meat", "") +
                  item_xml(2671, "anvil", "") + item_xml(7443, "bullseye potion", "") +
                  item_xml(7588, "strong health potion", "") + item_xml(7634, "empty potion flask", "") +
                  item_xml(18491, "skill trainer", ""));
  const Loaded& pack = load();
  EXPECT_TRUE(pack.type(2173).has<PreventsLoss>());
  EXPECT_EQ(pack.type(2666).get_or<Food>().feeds.value, 180s);
  EXPECT_FALSE(pack.type(2671).has<Food>());
  EXPECT_EQ(pack.type(7588).get_or<Potion>().leaves, id_of("item 7634"));
  EXPECT_EQ(pack.type(7588).get_or<Magic>().health.value().min, 250);
  EXPECT_THAT(pack.type(7588).get_or<Requirements>().vocations, ElementsAre("paladin", "knight"));
  EXPECT_EQ(pack.type(7443).get_or<Magic>().conditions.at(0).bonus.skills.at(0).skill, Skill::distance);
  EXPECT_EQ(pack.type(18491).get_or<TrainingPost>().skill, Skill::distance);
}

TEST_F(TfsCombat, VocationsBecomePrefabsThatAPackCanAmend) {
  files.write("XML/vocations.xml", R"(<vocations><vocation id="0" name="Rookie" gainhp="6" fromvoc="0"/>
    <vocation id="2" name="Abbot" soulmax="200" fromvoc="1"><skill fist="1.2" shielding="1.3"/></vocation>
    <vocation id="1" clientid="9" name="Monk" gainhpticks="3" gainhpamount="5" manamultiplier="1.7" attackspeed="1500" fromvoc="1">
      <formula meleeDamage="1.25"/><skill id="4" multiplier="1.4"/><skill id="1" multiplier="x"/></vocation>
    <vocation id="1" name="Twin"/></vocations>)");
  files.write("pack.yaml", "name: Ours");
  files.write("prefabs/own.yaml", "vocation monk: {aptitudes: {mana_gain: 77}}");
  const Loaded& pack = load();
  EXPECT_EQ(pack.prefab("vocation none").get_or<Aptitudes>().health_gain, 6);
  const auto monk = pack.prefab("vocation monk").get_or<Aptitudes>();
  EXPECT_TRUE(monk.name == "Monk" && monk.client_id == 9 && monk.melee == 125 && monk.mana_gain == 77);
  EXPECT_TRUE(monk.health.amount == 5 && monk.health.every.value == 3s && monk.strikes_every.value == 1500ms);
  EXPECT_DOUBLE_EQ(monk.factors.magic, 1.7);
  EXPECT_DOUBLE_EQ(monk.factors.distance, 1.4);
  EXPECT_EQ(monk.promotion, id_of("vocation abbot"));
  EXPECT_DOUBLE_EQ(pack.prefab("vocation abbot").get_or<Aptitudes>().factors.shielding, 1.3);
  EXPECT_THAT(pack.warnings(),
              ElementsAre(HasSubstr("vocations.xml:4: multiplier=\"x\" is no number"),
                          HasSubstr("vocations.xml:5: a vocation needs an id and a name of its own")));
}

TEST_F(TfsCombat, StagesCountIfEnabledAndNotGiven) {
  const auto stages = [&](std::string_view assignment = {}) {
    return load(assignment).pack.settings.get<RatesSettings>().stages;
  };
  const std::string two =
      "<stage minlevel='1' maxlevel='8' multiplier='7'/><stage minlevel='9' multiplier='1.5'/>";
  files.write("XML/stages.xml", "<stages><config enabled='0'/>" + two + "</stages>");
  EXPECT_THAT(stages(), IsEmpty());
  files.write("XML/stages.xml", "<stages><config enabled='1'/>" + two + "</stages>");
  EXPECT_EQ(stages().at(1).from_level, 9);
  EXPECT_DOUBLE_EQ(stages().at(1).rate, 1.5);
  EXPECT_THAT(stages("rates.stages=[]"), IsEmpty());

  const TempFolder server;
  files.write("XML/stages.xml", "<stages><world id='0' multiplier='2'>" + two + "</world></stages>");
  EXPECT_THAT(stages(), IsEmpty());
  std::filesystem::copy(files.path(), server / "data", std::filesystem::copy_options::recursive);
  server.write("config.lua", "experienceStages = true\n");
  EXPECT_DOUBLE_EQ(Loaded(server.path()).pack.settings.get<RatesSettings>().stages.at(0).rate, 14);
}

TEST_F(TfsCombat, AnNpcsParametersMakeItsTalkShopAndRoutes) {
  files.write("npc/Ida.xml",
              R"(<npc name="Ida" script="default.lua" walkinterval="3000" walkradius="4"><parameters>
    <parameter key="message_greet" value="Hi, |PLAYERNAME|!"/><parameter key="module_shop" value="1"/>
    <parameter key="shop_buyable" value="coin,105,7; red ink,106,20,2;rune,111,9,5;junk,x;"/>
    <parameter key="Shop_Sellable" value="coin,105,3;ghost,999,1"/>
    <parameter key="shop_buyable_containers" value="bag of runes,108,111,60,2"/>
    <parameter key="keywords" value="job;Old,Mill"/><parameter key="keyword_reply1" value="I trade."/>
    <parameter key="keyword_reply2" value="It burned."/><parameter key="module_dance" value="1"/>
    <parameter key="travel_destinations" value="home,10,10,7,50,true"/></parameters></npc>)");
  const View ida = load().prefab("npc Ida");
  const auto brain = ida.get_or<Brain>();
  EXPECT_TRUE(!brain.is_hostile && brain.roams.value() == 4 && brain.wanders_every.value == 3s);
  const auto talk = ida.get_or<Conversation>();
  EXPECT_EQ(talk.greeting, "Hi, $name!");
  EXPECT_THAT(talk.keywords.at(1).words, ElementsAre("old mill"));
  EXPECT_THAT(talk.keywords.at(1).say, ElementsAre("It burned."));
  const auto offers = ida.get_or<Shop>().offers;
  ASSERT_EQ(offers.size(), 4U);
  EXPECT_TRUE(offers[0].buy.value() == 7 && offers[0].sell.value() == 3);
  EXPECT_TRUE(offers[1].fluid == Fluid::blood && offers[1].name == "red ink" && !offers[1].sell);
  EXPECT_EQ(offers[2].charges.value(), 5);
  const auto& runes = loaded->pack.prefabs()[offers[3].item].children;
  ASSERT_EQ(runes.size(), 8U);
  EXPECT_EQ(runes[0].overrides.get<Charges>()->number, 2);
  const Route route = ida.get_or<Ferry>().routes.at(0);
  EXPECT_TRUE(route.to == (Position{10, 10, 7}) && route.fare == 50 && route.premium);
  EXPECT_THAT(loaded->warnings(), Contains(HasSubstr("Ida.xml:3: \"junk,x\" is not \"name,id,price\"")));
  EXPECT_THAT(omissions(),
              ElementsAre(HasSubstr("Ida.xml:4: not honoured: item 999"),
                          HasSubstr("Ida.xml:7: not honoured: the NPC parameter \"module_dance\"")));
}

TEST_F(TfsCombat, ShopRowsMergeOnlyIfTheirWaresAreAlike) {
  files.write("npc/Ida.xml", R"(<npc name="Ida"><parameters>
    <parameter key="shop_buyable" value="big,111,500,50;small,111,10,2;gp,105,7;cash,105,8"/>
    <parameter key="shop_sellable" value="sack,108,5"/>
    <parameter key="shop_buyable_containers" value="bp,108,111,60,2,bag of runes"/></parameters></npc>)");
  const auto offers = load().prefab("npc Ida").get_or<Shop>().offers;
  ASSERT_EQ(offers.size(), 5U);
  EXPECT_TRUE(offers[0].buy.value() == 500 && offers[0].charges.value() == 50);
  EXPECT_TRUE(offers[1].buy.value() == 10 && offers[1].charges.value() == 2);
  EXPECT_THAT(offers[2].words, ElementsAre("gp", "cash"));
  EXPECT_THAT(offers[4].words, ElementsAre("bp"));
  EXPECT_THAT(loaded->warnings(), Contains(HasSubstr("Ida.xml:2: \"cash,105,8\" replaces the price of 7")));
}

TEST_F(TfsCombat, DoubtfulOffersMakeOneWarning) {
  files.write("npc/Ida.xml", R"(<npc name="Ida"><parameters>
    <parameter key="shop_buyable" value="a,111,1,5;b,111,2,6;c,111,3,7"/>
    <parameter key="shop_sellable" value="d,111,9"/></parameters></npc>)");
  EXPECT_THAT(load().warnings(), Contains(HasSubstr("\"npc Ida\"")).Times(1));
  EXPECT_GE(loaded->pack.facts.find("doubtful_offers")->items.size(), 3U);
}

TEST_F(TfsCombat, ListedFilesAreFoundInAnyLetterCase) {
  files.write("monster/monsters.xml",
              "<monsters><monster name='Vampire' file='undead/vampire.xml'/></monsters>");
  files.write("monster/Undead/Vampire.xml", "<monster/>");
  files.write("raids/raids.xml", "<raids><raid name='Bats' file='bats.xml' interval2='30'/></raids>");
  files.write("raids/BATS.XML", "<raid><announce delay='1000' message='Bats!'/></raid>");
  EXPECT_THAT(load().warnings(),
              testing::AllOf(Contains(HasSubstr("Vampire.xml")), Contains(HasSubstr("BATS.XML"))));
  EXPECT_TRUE(loaded->prefab("monster vampire").has<Creature>());
  EXPECT_EQ(loaded->prefab("raid bats").get_or<Raid>().steps.size(), 1U);
}

TEST_F(TfsCombat, RaidsBecomePrefabs) {
  files.write("raids/raids.xml",
              "<raids><raid name='Imps' file='imps.xml' interval2='30' margin='5' repeat='true'/>\n"
              "<raid name='Lost' file='lost.xml'/></raids>");
  files.write("raids/imps.xml", R"(<raid><announce delay="9000" type="event" message="Imps!"/>
    <singlespawn delay="1000" name="Ogre" x="10" y="10" z="7"/>
    <areaspawn delay="2000" radius="3" centerx="10" centery="2" centerz="7"><monster name="Imp" minamount="2" maxamount="4"/></areaspawn>
    <script delay="1" script="more.lua"/></raid>)");
  load_ogre("");
  const auto raid = loaded->prefab("raid imps").get_or<Raid>();
  EXPECT_TRUE(raid.every == 30min && raid.margin == 5min && raid.repeats);
  ASSERT_EQ(raid.steps.size(), 3U);
  EXPECT_EQ(raid.steps[0].creature, id_of("monster ogre"));
  EXPECT_TRUE(raid.steps[1].count == 2 && raid.steps[1].count_most == 4);
  EXPECT_TRUE(raid.steps[1].at == (Position{7, 0, 7}) && raid.steps[1].to == (Position{13, 5, 7}));
  EXPECT_EQ(raid.steps[2].announcement, "Imps!");
  EXPECT_THAT(loaded->warnings(), Contains(HasSubstr("raids.xml:2: there is no file \"lost.xml\"")));
  EXPECT_THAT(omissions(), ElementsAre("raids/imps.xml:4: not honoured: <script> in <raid>."));
}

}  // namespace
}  // namespace tessera::test::tfs
