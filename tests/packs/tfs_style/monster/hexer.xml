<?xml version="1.0" encoding="UTF-8"?>
<monster name="Hexer" race="blood" speed="0">
  <health now="50" max="100" />
  <look type="21" />
  <attacks>
    <attack name="Hex" interval="60000" chance="100" range="5" min="-7" max="-7" />
    <attack script="gust.lua" interval="60000" chance="100" target="1" min="-3" max="-3" />
  </attacks>
  <defenses>
    <defense name="Mend" interval="60000" chance="100" min="11" max="11" />
  </defenses>
</monster>
