<?xml version="1.0" encoding="UTF-8"?>
<actions>
  <action itemid="110" script="spade.lua" />
</actions>
