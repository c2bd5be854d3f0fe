<?xml version="1.0" encoding="UTF-8"?>
<monster name="Vole" nameDescription="a vole" race="blood" experience="10" speed="0" manacost="30">
  <health now="20" max="20" />
  <look type="21" corpse="3058" />
  <flags>
    <flag hostile="0" />
    <flag illusionable="1" />
    <flag summonable="1" />
  </flags>
  <script>
    <event name="LastWords" />
  </script>
  <loot>
    <item id="111" chance="100000" countmax="3" />
    <item id="1987" chance="100000">
      <item id="115" chance="100000" actionId="700" />
    </item>
  </loot>
</monster>
