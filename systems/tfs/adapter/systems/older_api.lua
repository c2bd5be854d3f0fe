-- The functions that TFS 1.0 to 1.3 had built in, and later ones leave to the pack's library, which may replace them.
local C = require("tfs.constants")
local G = require("tfs.guest")
local Game = require("tfs.game")
local objects = require("tfs.objects")
local pack = require("tfs.pack")
local tiles = require("tfs.tiles")
local version = require("tfs.version")

local classes = objects.classes

if version.is_1_0 then
  pack.convert = require("tfs.older_calls")
end

-- A function that finds its first argument's object, and is false without one.
local function of(class, body)
  return function(value, ...)
    local object = classes[class](value)
    return object ~= nil and body(object, ...)
  end
end

local function passed_to(class, method)
  return function(object, ...)
    return objects.state(object, class) ~= nil and (classes[class][method](object, ...) or true)
  end
end

local function timed(creature, kind, milliseconds, set_up)
  local condition = classes.Condition(kind)
  set_up(condition)
  condition:setTicks(milliseconds)
  return creature:addCondition(condition)
end

local function disguise(creature, outfit, milliseconds)
  return timed(creature, C.CONDITION_OUTFIT, milliseconds, function(condition)
    condition:setOutfit(outfit)
  end)
end

local function add_combat()
  local function execute(caster, variant, effect, area, set_up)
    local combat = classes.Combat()
    combat:setParameter(C.COMBAT_PARAM_EFFECT, effect or 0)
    if area and area ~= 0 then
      combat:setArea(area)
    end
    set_up(combat)
    return combat:execute(classes.Creature(caster), classes.Variant(variant))
  end
  for name, set_up in pairs({
    Condition = classes.Combat.addCondition,
    Dispel = function(combat, kind)
      combat:setParameter(C.COMBAT_PARAM_DISPEL, kind)
      combat:setParameter(C.COMBAT_PARAM_AGGRESSIVE, false)
    end,
  }) do
    G["doAreaCombat" .. name] = function(caster, at, area, what, effect)
      return execute(caster, at, effect, area, function(combat) set_up(combat, what) end)
    end
  end
  G.doTargetCombatCondition = function(_, target, condition, effect)
    target = classes.Creature(target)
    return target ~= nil and target:addCondition(condition) and (target:getPosition():sendMagicEffect(effect) or true)
  end
  G.doTargetCombatDispel = function(_, target, kind, effect)
    target = classes.Creature(target)
    return target ~= nil and target:removeCondition(kind) and (target:getPosition():sendMagicEffect(effect) or true)
  end
  local at_area, at_target = G.doAreaCombat, G.doTargetCombat
  G.doAreaCombatHealth, G.doTargetCombatHealth = at_area, at_target
  G.doAreaCombatMana = function(caster, ...) return at_area(caster, C.COMBAT_MANADRAIN, ...) end
  G.doTargetCombatMana = function(caster, target, ...) return at_target(caster, target, C.COMBAT_MANADRAIN, ...) end
  G.doCombat = function(caster, combat, variant) return combat:execute(classes.Creature(caster), variant) end

  function classes.Combat:setCondition(condition)
    return self:addCondition(condition)
  end
  function classes.Condition.delete() end
  G.createCombatObject, G.createConditionObject = classes.Combat, classes.Condition
  for name, method in pairs({
    Area = "setArea", Callback = "setCallback", Condition = "addCondition", Formula = "setFormula",
    Param = "setParameter",
  }) do
    G["setCombat" .. name] = passed_to("Combat", method)
  end
  G.setConditionParam = passed_to("Condition", "setParameter")
  G.setConditionFormula = passed_to("Condition", "setFormula")
  G.addDamageCondition, G.addOutfitCondition = passed_to("Condition", "addDamage"), passed_to("Condition", "setOutfit")
end

local function add_creatures()
  local Creature, Player = classes.Creature, classes.Player
  for name, none in pairs({ getMana = 0, getMaxMana = 0, addMana = false }) do
    Creature[name] = function()
      return none
    end
  end
  for name in ("isItem isPlayer isMonster isNpc"):gmatch("%a+") do
    Creature[name] = function()
      return false
    end
  end
  function Player:getPremiumDays()
    return math.max(math.ceil((self:getPremiumEndsAt() - now()) / 86400), 0)
  end
  function Player:addPremiumDays(days)
    return self:setPremiumEndsAt(math.max(self:getPremiumEndsAt(), now()) + days * 86400)
  end
  function Player:removePremiumDays(days)
    return self:addPremiumDays(-days)
  end
  classes.Monster.despawn = Creature.remove

  G.doAddCondition = of("Creature", Creature.addCondition)
  G.doRemoveCondition = of("Creature", function(creature, kind, sub_id)
    return creature:removeCondition(kind, C.CONDITIONID_COMBAT, sub_id)
      and creature:removeCondition(kind, C.CONDITIONID_DEFAULT, sub_id)
  end)
  G.getCreatureCondition = of("Creature", Creature.hasCondition)
  G.doMoveCreature = of("Creature", Creature.move)
  G.doSetCreatureOutfit = of("Creature", disguise)
  G.doSetItemOutfit = of("Creature", function(creature, id, milliseconds)
    return disguise(creature, { lookTypeEx = id }, milliseconds)
  end)
  G.doSetMonsterOutfit = of("Creature", function(creature, name, milliseconds)
    local kind = classes.MonsterType(name)
    return kind ~= nil and disguise(creature, kind:outfit(), milliseconds)
  end)
  G.doSetCreatureLight = of("Creature", function(creature, level, colour, milliseconds)
    return timed(creature, C.CONDITION_LIGHT, milliseconds, function(condition)
      condition:setParameter(C.CONDITION_PARAM_LIGHT_LEVEL, level)
      condition:setParameter(C.CONDITION_PARAM_LIGHT_COLOR, colour)
    end)
  end)
  G.doPlayerSetOfflineTrainingSkill = of("Player", Player.setOfflineTrainingSkill)
  G.getPlayerFlagValue = of("Player", function(player, flag) return player:getGroup():hasFlag(flag) end)
  -- A spellbook asks for the count, and then for each spell. One list serves them all.
  local reader, read_at, spells
  local function count_spells(player)
    reader, read_at, spells = player, now(), player:getInstantSpells()
    return #spells
  end
  G.getPlayerInstantSpellCount = of("Player", count_spells)
  G.getPlayerInstantSpellInfo = of("Player", function(player, index)
    if player ~= reader or now() ~= read_at then
      count_spells(player)
    end
    return spells[index + 1] or false
  end)
  G.getNpcName = function() return classes.Npc():getName() end
  G.getNpcPos = function() return classes.Npc():getPosition() end
  G.selfGetPosition = function()
    local at = G.getNpcPos()
    return at.x, at.y, at.z
  end
end

local function add_monster_types()
  local MonsterType = classes.MonsterType
  for name in ([[armor baseSpeed changeTargetChance changeTargetSpeed combatImmunities conditionImmunities corpseId
    defense experience health light manaCost maxHealth maxSummons name nameDescription outfit race runHealth
    staticAttackChance targetDistance yellChance yellSpeedTicks]]):gmatch("%a+") do
    MonsterType["get" .. name:gsub("^%l", string.upper)] = function(self)
      return self[name](self)
    end
  end
  function MonsterType:isHealthShown()
    return not self:isHealthHidden()
  end
end

local function add_items()
  local Item = classes.Item
  function Item:getType()
    return classes.ItemType(self:getId())
  end
  for name, class in pairs({ isContainer = "Container", isTeleport = "Teleport", isCreature = "Creature" }) do
    Item[name] = function(self)
      return objects.state(self, class) ~= nil
    end
  end
  G.doCreateItem = function(id, count, at)
    local item = Game.createItem(id, at and count or 1, at or count)
    return item ~= nil and item:getUniqueId()
  end
  G.doCreateItemEx = function(id, count)
    local item = Game.createItem(id, count)
    return item ~= nil and item:getUniqueId()
  end
  G.doTileAddItemEx = of("Tile", function(tile, uid) return tile:addItemEx(Item(uid)) or false end)
  G.hasProperty = of("Item", Item.hasProperty)
  G.getThingfromPos = function(at)
    local tile = classes.Tile(at)
    local thing = tile and (at.stackpos == 253 and tile:getTopCreature() or at.stackpos == 254 and tile:getFieldItem()
      or at.stackpos == 255 and (tile:getTopCreature() or tile:getTopDownItem()) or tile:getThing(at.stackpos))
    return thing or { uid = 0, itemid = 0, actionid = 0, type = 0 }
  end
end

-- Later versions have these too, with another meaning.
local function restore_meanings()
  local Player, start_raid, add_item = classes.Player, Game.startRaid, classes.Player.addItem
  function Game.startRaid(name)
    return start_raid(name) == C.RETURNVALUE_NOERROR or nil
  end
  Player.hasOutfit = Player.canWearOutfit
  -- With a third argument, the count is one of items, and no longer their charges or fluid.
  function Player:addItem(id, count, may_drop, subtype, slot)
    local counts_items = may_drop ~= nil and not classes.ItemType(id):isStackable()
    return add_item(self, id, count, may_drop, subtype or counts_items and 1 or nil, slot)
  end
end

pack.at(pack.steps.settings, function()
  if version.is_before_1_3 then
    restore_meanings()
  end
  add_combat()
  add_creatures()
  add_monster_types()
  add_items()
  for name in ("NORTH EAST SOUTH WEST NORTHEAST NORTHWEST SOUTHEAST SOUTHWEST"):gmatch("%a+") do
    G[name] = C["DIRECTION_" .. name]
  end
  G.SKILLVALUE_LEVEL, G.TALKTYPE_CHANNEL_R2 = 0, C.TALKTYPE_CHANNEL_R1
  G.RETURNVALUE_NAMEISTOOAMBIGIOUS = C.RETURNVALUE_NAMEISTOOAMBIGUOUS
  G.PlayerFlag_CanTalkRedChannelAnonymous, G.TILESTATE_HOUSE = C.PlayerFlag_CanTalkRedChannel, tiles.house_flag
  G.isInArray = function(values, wanted)
    for _, value in pairs(type(values) == "table" and values or {}) do
      if value == wanted then
        return true
      end
    end
    return false
  end
end)
