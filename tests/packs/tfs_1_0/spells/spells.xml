<?xml version="1.0" encoding="UTF-8"?>
<spells>
  <instant name="Mend" words="sana" lvl="1" mana="0" aggressive="0" selftarget="1" needlearn="0" script="mend.lua" />
</spells>
