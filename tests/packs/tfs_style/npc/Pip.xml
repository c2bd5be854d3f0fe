<?xml version="1.0" encoding="UTF-8"?>
<npc name="Pip" script="porter.lua" walkinterval="0">
  <look type="128" />
  <parameters>
    <parameter key="message_greet" value="At your service." />
    <parameter key="shop_buyable" value="sabre,112,1" />
  </parameters>
</npc>
