<?xml version="1.0" encoding="UTF-8"?>
<events>
  <event class="Player" method="onLook" enabled="1" />
  <event class="Player" method="onMoveItem" enabled="1" />
  <event class="Player" method="onGainExperience" enabled="1" />
  <event class="Player" method="onGainSkillTries" enabled="1" />
  <event class="Player" method="onTurn" enabled="0" />
</events>
