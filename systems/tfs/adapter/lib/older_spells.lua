-- The spells that TFS 1.0 to 1.2 had built in, which spells.xml names with `function`.
local C = require("tfs.constants")
local Game = require("tfs.game")
local objects = require("tfs.objects")
local return_values = require("tfs.return_values")

local classes, integer = objects.classes, objects.integer

local disguise_lasts = 200000

local function fail(player, outcome)
  if player:isPlayer() then
    player:sendTextMessage(C.MESSAGE_STATUS_SMALL, return_values.message(outcome or C.RETURNVALUE_NOTPOSSIBLE))
  end
  player:getPosition():sendMagicEffect(C.CONST_ME_POFF)
  return false
end

local function shine(creature, effect)
  creature:getPosition():sendMagicEffect(effect)
  return true
end

local function conjure(player, _, fields)
  local id, reagent = integer(fields.conjureid), integer(fields.reagentid)
  if reagent ~= 0 and not player:removeItem(reagent, 1) then
    return fail(player, C.RETURNVALUE_YOUNEEDAMAGICITEMTOCASTSPELL)
  end
  player:addItem(id, integer(fields.conjurecount, math.max(classes.ItemType(id):getCharges(), 1)))
  return shine(player, C.CONST_ME_MAGIC_RED)
end

local function disguise(player, outfit)
  local condition = classes.Condition(C.CONDITION_OUTFIT)
  condition:setOutfit(outfit)
  condition:setTicks(disguise_lasts)
  player:addCondition(condition)
  return shine(player, C.CONST_ME_MAGIC_RED)
end

-- Gives the outcome that stands in the way, if any.
local function pay_for_servant(player, kind, is_allowed)
  if not kind or not is_allowed or #player:getSummons() >= 2 then
    return C.RETURNVALUE_NOTPOSSIBLE
  elseif player:getMana() < kind:manaCost() then
    return C.RETURNVALUE_NOTENOUGHMANA
  end
  player:addMana(-kind:manaCost())
  player:addManaSpent(kind:manaCost())
  return nil
end

local function edit_list(list_of)
  return function(player)
    local house = player:getTile():getHouse()
    local id = house and list_of(player, house)
    if not id or not house:canEditAccessList(id, player) then
      return fail(player)
    end
    player:setEditHouse(house, id)
    return player:sendHouseWindow(house, id)
  end
end

local function ahead_of(player)
  local at, direction = player:getPosition(), player:getDirection()
  return at + { x = ({ 0, 1, 0, -1 })[direction + 1], y = ({ -1, 0, 1, 0 })[direction + 1] }
end

---@type table<string, fun(player: userdata, variant: table, fields: table<string, string>): boolean>
local built_in = {
  conjureitem = conjure,
  conjurerune = conjure,
  edithouseguest = edit_list(function() return C.GUEST_LIST end),
  edithousesubowner = edit_list(function() return C.SUBOWNER_LIST end),
  edithousedoor = edit_list(function(player, house) return house:getDoorIdByPosition(ahead_of(player)) end),
}

function built_in.housekick(player, variant)
  local guest = classes.Player(variant.string or "") or player
  local house = guest:getTile():getHouse()
  return house ~= nil and house:kickPlayer(player, guest) or fail(player)
end

function built_in.illusion(player, variant)
  local kind = classes.MonsterType(variant.string or "")
  if not kind or not (kind:isIllusionable() or player:getGroup():hasFlag(C.PlayerFlag_CanIllusionAll)) then
    return fail(player, not kind and C.RETURNVALUE_CREATUREDOESNOTEXIST or nil)
  end
  return disguise(player, kind:outfit())
end

function built_in.chameleon(player, variant)
  local tile = variant.pos and classes.Tile(variant.pos)
  local item = tile and tile:getTopDownItem()
  return item and item:hasProperty(C.CONST_PROP_MOVEABLE) and disguise(player, { lookTypeEx = item:getId() })
    or fail(player)
end

function built_in.summonmonster(player, variant)
  local kind = classes.MonsterType(variant.string or "")
  local servant = kind and Game.createMonster(variant.string, player:getPosition(), true)
  local obstacle = not servant and kind and C.RETURNVALUE_NOTENOUGHROOM
    or pay_for_servant(player, kind, kind and kind:isSummonable())
  if obstacle then
    if servant then
      servant:remove()
    end
    return fail(player, obstacle)
  end
  servant:setMaster(player)
  return shine(servant, C.CONST_ME_TELEPORT) and shine(player, C.CONST_ME_MAGIC_BLUE)
end

function built_in.convince(player, variant)
  local servant = classes.Monster(variant.number or 0)
  local kind = servant and not servant:getMaster() and servant:getType()
  local obstacle = pay_for_servant(player, kind, kind and kind:isConvinceable())
  if obstacle then
    return fail(player, obstacle)
  end
  servant:setMaster(player)
  return shine(player, C.CONST_ME_MAGIC_RED)
end

function built_in.levitate(player, variant)
  local here = player:getPosition()
  local floors = ({ up = here.z ~= 8 and -1, down = here.z ~= 7 and 1 })[(variant.string or ""):lower()]
  local through = floors and classes.Tile(floors < 0 and here + { z = -1 } or ahead_of(player))
  local goal = floors and classes.Tile(ahead_of(player) + { z = floors })
  local barred = C.TILESTATE_IMMOVABLEBLOCKSOLID + C.TILESTATE_FLOORCHANGE
  if not goal or not goal:getGround() or goal:hasFlag(barred)
    or (through and (through:getGround() or through:hasFlag(C.TILESTATE_IMMOVABLEBLOCKSOLID)))
    or player:move(goal) ~= C.RETURNVALUE_NOERROR then
    return fail(player)
  end
  return shine(player, C.CONST_ME_TELEPORT)
end

local bearings = { "east", "south-east", "south", "south-west", "west", "north-west", "north", "north-east" }

function built_in.searchplayer(player, variant)
  local other = classes.Player(variant.string or "")
  if not other or (other:getGroup():getAccess() and not player:getGroup():getAccess()) then
    return fail(player, C.RETURNVALUE_PLAYERWITHTHISNAMEISNOTONLINE)
  end
  local by = other:getPosition() - player:getPosition()
  local distance = math.sqrt(by.x ^ 2 + by.y ^ 2)
  local bearing = bearings[math.floor(math.atan2(by.y, by.x) / (math.pi / 4) + 0.5) % 8 + 1]
  local where = (distance >= 274 and "very far to the " or "far to the ") .. bearing
  if math.max(math.abs(by.x), math.abs(by.y)) < 4 then
    where = by.z < 0 and "above you" or by.z > 0 and "below you" or "standing next to you"
  elseif distance < 100 then
    where = (by.z < 0 and "on a higher level " or by.z > 0 and "on a lower level " or "") .. "to the " .. bearing
  end
  player:sendTextMessage(C.MESSAGE_INFO_DESCR, ("%s is %s."):format(other:getName(), where))
  return shine(player, C.CONST_ME_MAGIC_BLUE)
end

---@param fields table<string, string> of the spell's element
---@return function? callback in place of a script's onCastSpell
return function(fields)
  local cast = built_in[(fields["function"] or (fields.conjureid and "conjureitem") or ""):lower()]
  return cast and function(caster, variant)
    return caster:isPlayer() and cast(caster, variant, fields)
  end
end
