<?xml version="1.0" encoding="UTF-8"?>
<monster name="Dummy" nameDescription="a dummy" race="undead" experience="0" speed="0">
  <health now="1000000" max="1000000" />
  <look type="33" corpse="5972" />
  <flags>
    <flag attackable="1" />
    <flag hostile="0" />
    <flag pushable="0" />
  </flags>
</monster>
