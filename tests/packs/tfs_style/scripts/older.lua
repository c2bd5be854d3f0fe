local sting = createCombatObject()
setCombatParam(sting, COMBAT_PARAM_TYPE, COMBAT_PHYSICALDAMAGE)
setCombatFormula(sting, COMBAT_FORMULA_DAMAGE, -7, 0, -7, 0)
local light = createConditionObject(CONDITION_LIGHT)
setConditionParam(light, CONDITION_PARAM_TICKS, 5000)
setConditionParam(light, CONDITION_PARAM_LIGHT_LEVEL, 6)

command("!old", function(player)
  local cid = player:getId()
  doCombat(cid, sting, Variant(Creature("Dummy"):getId()))
  doTargetCombatHealth(0, cid, COMBAT_PHYSICALDAMAGE, -5, -5, CONST_ME_NONE)
  doTargetCombatMana(0, cid, -3, -3, CONST_ME_NONE)
  doTargetCombatCondition(0, cid, light, CONST_ME_POFF)
  doSetMonsterOutfit(cid, "Vole", 1000)
  doTileAddItemEx(player:getPosition(), doCreateItemEx(111, 3))
  player:addPremiumDays(2)
  player:tell(isInArray({ 4, 5 }, 5), getCreatureCondition(cid, CONDITION_LIGHT), player:getPremiumDays(),
    MonsterType("Vole"):getManaCost(), Creature("Dummy"):getMaxHealth() - Creature("Dummy"):getHealth())
end)

command("!book", function(player)
  local count, named = getPlayerInstantSpellCount(player), 0
  for index = 0, 4999 do
    named = named + (getPlayerInstantSpellInfo(player, index % count).name and 1 or 0)
  end
  player:tell(named, getPlayerInstantSpellInfo(player, count))
end)

command("!lost", function(player, name)
  player:tell("lost", Player(name):getIp() == 0)
end)

command("!colon", function(player)
  local found = db:storeQuery("SELECT `level` FROM `players` WHERE `name` = " .. db:escapeString("Bob"))
  player:tell("level", result.getDataInt(found, "level"), db:query("DELETE FROM `ip_bans` WHERE `ip` = 0"))
end)

command("!comb", function(player)
  local levers = 0
  for _ = 1, 10000 do
    levers = levers + (Tile(Position(100, 100, 7)):getItemById(104) and 1 or 0)
  end
  player:tell(levers)
end)

local garnish = MoveEvent()
garnish:id(302)
garnish:tileItem(true)
function garnish.onAddItem(added, loaf)
  return added.itemid ~= 115 or (added:remove() and loaf:transform(304))
end
garnish:register()
