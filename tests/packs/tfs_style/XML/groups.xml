<?xml version="1.0" encoding="UTF-8"?>
<groups>
  <group id="1" name="player" access="0" />
  <group id="2" name="gamemaster" access="1">
    <flags><flag ignoredbymonsters="1" /></flags>
  </group>
  <group id="3" name="god" access="1" />
</groups>
