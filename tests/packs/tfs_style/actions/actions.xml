<?xml version="1.0" encoding="UTF-8"?>
<actions>
  <action fromid="104" toid="105" script="lever.lua" />
  <action itemid="110" script="Spade.lua" />
  <action uniqueid="5000" script="hoard.lua" />
  <action actionid="510" function="increaseItemId" />
</actions>
