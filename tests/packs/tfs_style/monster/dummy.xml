<?xml version="1.0" encoding="UTF-8"?>
<monster name="Dummy" race="undead" speed="0">
  <health now="500" max="500" />
  <look type="21" />
  <flags>
    <flag hostile="0" />
  </flags>
  <immunities>
    <immunity paralyze="1" />
  </immunities>
</monster>
