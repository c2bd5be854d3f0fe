<?xml version="1.0" encoding="UTF-8"?>
<npc name="Mabel" script="grocer.lua" walkinterval="0">
  <look type="128" />
</npc>
