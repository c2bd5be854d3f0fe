<?xml version="1.0" encoding="UTF-8"?>
<items>
  <item id="1" name="water" />
  <item id="2" name="blood" />
  <item id="100" otb="ground" name="grass" />
  <item id="101" otb="solid opaque bottom" article="a" name="wall" />
  <item id="102" otb="ground" article="a" name="plate" />
  <item id="103" otb="ground" article="a" name="plate" />
  <item id="104" otb="" article="a" name="lever" />
  <item id="105" otb="" article="a" name="lever" />
  <item id="106" otb="ground" article="a" name="pit">
    <attribute key="decayTo" value="100" />
    <attribute key="duration" value="5" />
  </item>
  <item id="107" otb="" article="a" name="portal">
    <attribute key="type" value="teleport" />
  </item>
  <item id="110" otb="tool portable movable" article="a" name="spade">
    <attribute key="weight" value="1500" />
  </item>
  <item id="111" otb="portable movable stackable" article="a" name="plum">
    <attribute key="weight" value="50" />
  </item>
  <item id="112" otb="portable movable" article="a" name="sabre">
    <attribute key="weight" value="2500" />
    <attribute key="weaponType" value="sword" />
    <attribute key="attack" value="12" />
    <attribute key="defense" value="9" />
    <attribute key="extradef" value="1" />
  </item>
  <item id="113" otb="portable movable" article="a" name="cap">
    <attribute key="weight" value="300" />
    <attribute key="slotType" value="head" />
    <attribute key="armor" value="2" />
    <attribute key="absorbPercentFire" value="5" />
  </item>
  <item id="114" otb="vessel tool portable movable" article="a" name="jug">
    <attribute key="weight" value="200" />
  </item>
  <item id="115" otb="portable movable" article="a" name="bell">
    <attribute key="weight" value="100" />
  </item>
  <item id="300" otb="tool portable movable stackable" article="a" name="spark rune">
    <attribute key="type" value="rune" />
    <attribute key="runeSpellName" value="adori scintilla" />
  </item>
  <item id="301" otb="tool portable movable stackable" article="a" name="hearth rune">
    <attribute key="type" value="rune" />
  </item>
  <item id="302" otb="portable movable" article="a" name="loaf" />
  <item id="303" otb="portable movable stackable" article="a" name="nettle dart">
    <attribute key="weaponType" value="distance" />
    <attribute key="attack" value="10" />
    <attribute key="range" value="4" />
    <attribute key="hitChance" value="100" />
  </item>
  <item id="304" otb="portable movable" article="a" name="twig" />
  <item id="305" otb="portable movable" article="a" name="thirsty knife" />
  <item id="1487" otb="" article="a" name="fire field">
    <attribute key="type" value="magicfield" />
    <attribute key="decayTo" value="0" />
    <attribute key="duration" value="20" />
    <attribute key="field" value="fire">
      <attribute key="damage" value="20" />
    </attribute>
  </item>
  <item id="1987" otb="container portable movable" article="a" name="bag">
    <attribute key="weight" value="800" />
    <attribute key="containerSize" value="8" />
    <attribute key="slotType" value="backpack" />
  </item>
  <item id="2016" otb="splash bottom" article="a" name="pool">
    <attribute key="decayTo" value="0" />
    <attribute key="duration" value="30" />
  </item>
  <item id="2148" otb="portable movable stackable" article="a" name="gold coin">
    <attribute key="weight" value="10" />
  </item>
  <item id="2152" otb="portable movable stackable" article="a" name="platinum coin">
    <attribute key="weight" value="10" />
  </item>
  <item id="2160" otb="portable movable stackable" article="a" name="crystal coin">
    <attribute key="weight" value="10" />
  </item>
  <item id="3058" otb="container movable" article="a" name="dead human">
    <attribute key="containerSize" value="10" />
    <attribute key="corpseType" value="blood" />
  </item>
</items>
