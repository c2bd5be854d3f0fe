<?xml version="1.0" encoding="UTF-8"?>
<monster name="Scarecrow" nameDescription="a scarecrow" race="blood" experience="100" speed="0">
  <health now="5" max="5" />
  <look type="21" corpse="5964" />
  <flags>
    <flag attackable="1" />
    <flag hostile="0" />
    <flag pushable="0" />
  </flags>
  <loot>
    <item id="2376" chance="100000" />
    <item id="2120" chance="100000" />
  </loot>
</monster>
