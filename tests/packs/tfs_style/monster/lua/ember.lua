local ember = Game.createMonsterType("Ember")
ember:nameDescription("an ember")
ember:health(40)
ember:maxHealth(40)
ember:baseSpeed(0)
ember:experience(25)
ember:race("fire")
ember:corpseId(3058)
ember:outfit({ lookType = 49 })
ember:combatImmunities("fire")
ember:addElement(COMBAT_ICEDAMAGE, -100)
ember:addVoice("Crackle.", 1000, 100, false)
ember:maxSummons(1)
ember:addSummon("vole", 1000, 100)
ember:registerEvent("LastWords")

local scorch = MonsterSpell()
scorch:setType("combat")
scorch:setCombatType(COMBAT_FIREDAMAGE)
scorch:setCombatValue(-7, -7)
scorch:setInterval(60000)
scorch:setRange(3)
ember:addAttack(scorch)

local coin = Loot()
coin:setId("gold coin")
coin:setChance(100000)
ember:addLoot(coin)

function ember.onThink(self)
  if self:getHealth() < self:getMaxHealth() then
    self:rename("Cinder", "a cinder")
  end
end
