local wall = Combat()
wall:setParameter(COMBAT_PARAM_CREATEITEM, ITEM_FIREFIELD_PVP_FULL)
wall:setArea(createCombatArea({ { 1, 3, 1 } }, { { 0, 0, 1 }, { 0, 3, 0 }, { 1, 0, 0 } }))

local hearth = Spell(SPELL_RUNE)
function hearth.onCastSpell(creature, variant)
  return wall:execute(creature, variant)
end
hearth:name("hearth rune")
hearth:runeId(301)
hearth:charges(1)
hearth:allowFarUse(true)
hearth:register()

local function instant(words, id, body)
  local spell = Spell("instant")
  spell.onCastSpell = body
  spell:name(words)
  spell:words(words)
  spell:id(id)
  spell:mana(10)
  spell:isAggressive(false)
  spell:register()
end

instant("fizzle", 10, function(player)
  player:tell("Nothing stirs.")
  return false
end)

instant("backfire", 11, function(player)
  player:addHealth(-50)
  error("it backfires")
end)

instant("rush", 12, function(player)
  local haste, might = Condition(CONDITION_HASTE), Condition(CONDITION_ATTRIBUTES)
  haste:setTicks(10000)
  haste:setFormula(0.5, 0, 0.5, 0)
  might:setTicks(10000)
  might:setParameter(CONDITION_PARAM_SKILL_MELEEPERCENT, 150)
  might:setParameter(CONDITION_PARAM_STAT_MAXHITPOINTS, 50)
  local calm = Condition(CONDITION_SPELLGROUPCOOLDOWN)
  calm:setTicks(8000)
  calm:setParameter(CONDITION_PARAM_SUBID, 1)
  return player:addCondition(haste) and player:addCondition(might) and player:addCondition(calm)
end)

local loaf = Action()
function loaf.onUse(player)
  local fed = player:getCondition(CONDITION_REGENERATION, CONDITIONID_DEFAULT)
  if fed then
    fed:setTicks(fed:getTicks() + 60000)
    player:tell("Fed for", math.ceil(fed:getTicks() / 60000), "minutes.")
    return true
  end
  fed = Condition(CONDITION_REGENERATION, CONDITIONID_DEFAULT)
  fed:setTicks(60000)
  fed:setParameter(CONDITION_PARAM_HEALTHGAIN, 2)
  fed:setParameter(CONDITION_PARAM_HEALTHTICKS, 10000)
  return player:addCondition(fed)
end
loaf:id(302)
loaf:register()

local twig = Weapon(WEAPON_WAND)
twig:id(304)
twig:damage(9, 9)
twig:element("ice")
twig:range(3)
twig:mana(4)
twig:register()

local knife = Weapon(WEAPON_SWORD)
function knife.onUseWeapon(player, variant)
  return doTargetCombat(player, variant:getNumber(), COMBAT_LIFEDRAIN, -6, -6)
end
knife:id(305)
knife:health(3)
knife:register()

local ward = CreatureEvent("Ward")
function ward.onHealthChange(creature, _, damage, kind, second, secondKind, origin)
  creature:tell("Warded", damage, kind, origin)
  return damage / 2, kind, second, secondKind
end
ward:register()

local thrift = CreatureEvent("Thrift")
function thrift.onManaChange(_, _, _, kind, second, secondKind)
  return 1, kind, second, secondKind
end
thrift:register()

command("/ward", function(player)
  player:registerEvent("Ward")
  player:registerEvent("Thrift")
end)

command("/veil", function(player)
  player:setHiddenHealth(true)
end)

command("/sacred", function(player)
  player:setStorageValue(3000, 1)
end)

command("/drain", function(player)
  doAreaCombat(0, COMBAT_MANADRAIN, player:getPosition(), 0, -40, -40, CONST_ME_MAGIC_RED)
end)

command("/learn", function(player, name)
  player:learnSpell(name)
end)

command("/forget", function(player, name)
  player:forgetSpell(name)
end)

command("/spells", function(player)
  local names = {}
  for _, spell in ipairs(player:getInstantSpells()) do
    names[#names + 1] = spell.name
  end
  player:tell(table.concat(names, ","), Spell("sana"):mana(), Spell(300):name(), player:canCast(Spell("Hex")))
end)

command("/speed", function(player, change)
  player:changeSpeed(tonumber(change) or 0)
  player:tell("Speed", player:getSpeed() - player:getBaseSpeed())
end)

command("/hush", function(player, ticks)
  local hush = Condition(CONDITION_CHANNELMUTEDTICKS, CONDITIONID_DEFAULT)
  hush:setParameter(CONDITION_PARAM_SUBID, 7)
  hush:setTicks(tonumber(ticks))
  player:addCondition(hush)
end)

command("/hushed", function(player)
  local kind = CONDITION_CHANNELMUTEDTICKS
  player:tell("Hushed", player:hasCondition(kind, 7), player:hasCondition(kind),
    player:getCondition(kind, nil, 7) ~= nil)
end)

command("/soulful", function(player)
  local soul = Condition(CONDITION_SOUL, CONDITIONID_DEFAULT)
  soul:setTicks(25000)
  soul:setParameter(CONDITION_PARAM_SOULGAIN, 3)
  soul:setParameter(CONDITION_PARAM_SOULTICKS, 10000)
  player:addCondition(soul)
end)
