<?xml version="1.0" encoding="UTF-8"?>
<npc name="Otto" script="grocer.lua" walkinterval="1000" speechbubble="2">
  <look type="128" />
  <parameters>
    <parameter key="message_greet" value="Old plums." />
    <parameter key="shop_buyable" value="sabre,112,1" />
  </parameters>
</npc>
