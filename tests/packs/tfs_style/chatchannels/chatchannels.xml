<?xml version="1.0" encoding="UTF-8"?>
<channels>
  <channel id="3" name="Square" public="1" />
  <channel id="20" name="Elders" script="elders.lua" />
</channels>
