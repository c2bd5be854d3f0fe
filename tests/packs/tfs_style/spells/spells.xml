<?xml version="1.0" encoding="UTF-8"?>
<spells>
  <instant name="Mend" words="sana" spellid="1" group="healing" level="2" mana="20" aggressive="0" selftarget="1"
           cooldown="4000" groupcooldown="1000" script="mend.lua">
    <vocation name="Sorcerer" />
  </instant>
  <instant name="Mend Friend" words="sana amico" spellid="2" group="healing" manapercent="10" aggressive="0"
           needtarget="1" params="1" playernameparam="1" script="mend.lua" />
  <instant name="Fan" words="igni ala" spellid="3" mana="5" soul="2" direction="1" script="fan.lua" />
  <instant name="Hex" words="male" spellid="4" needtarget="1" needlearn="1" range="2" script="hex.lua" />
  <rune name="Spark" id="300" spellid="5" allowfaruse="1" charges="3" level="5" magiclevel="1" needtarget="1"
        script="spark.lua">
    <vocation name="Sorcerer" />
  </rune>
  <conjure name="Plums" words="adeo pruna" mana="10" reagentId="115" conjureId="111" conjureCount="4"
           function="conjureRune" />
  <instant name="Seek" words="quaero" aggressive="0" params="1" playernameparam="1" function="searchPlayer" />
  <instant name="Guise" words="simulo" aggressive="0" params="1" function="Illusion" />
  <instant name="Call" words="voco" aggressive="0" params="1" function="summonMonster" />
  <instant name="Rise" words="surgo" aggressive="0" params="1" function="Levitate" />
</spells>
