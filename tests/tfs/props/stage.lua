-- Sets the stage of a case, on TFS and on Tessera alike. The cases' own functions are appended to this.
-- A stage is a lawn far from the pack's map and from all others. Tiles are named from its middle.
local GRASS, WATER, BACKPACK = 4526, 4608, 1988
local stages, middle, cast = {}, nil, nil

local function at(dx, dy, dz)
  return Position(middle.x + dx, middle.y + dy, middle.z + (dz or 0))
end

local function put(id, dx, dy, dz, count)
  Game.createTile(at(dx, dy, dz), true)
  return assert(Game.createItem(id, count or 1, at(dx, dy, dz)), "the stage cannot have item " .. id)
end

local function lawn(dz, reach)
  for dx = -reach, reach do
    for dy = -reach, reach do
      put(GRASS, dx, dy, dz)
    end
  end
end

local function ground(id, dx, dy, dz)
  Tile(at(dx, dy, dz)):getGround():transform(id)
  return Tile(at(dx, dy, dz)):getGround()
end

local function give(id, count)
  return assert(cast[1]:getSlotItem(CONST_SLOT_BACKPACK):addItem(id, count or 1), "cannot give " .. id)
end

local function wear(slot, id, count)
  assert(cast[1]:addItem(id, count or 1, false, 1, slot), "cannot wear " .. id)
end

local function monster(name, dx, dy)
  return assert(Game.createMonster(name, at(dx, dy), false, true), "there is no monster " .. name)
end

local function still(name, dx, dy)
  local made = monster(name, dx, dy)
  made:changeSpeed(-made:getSpeed())
  return made
end

-- On an island, so that it cannot wander.
local function npc(name)
  for dx = -1, 1 do
    for dy = -3, -1 do
      ground((dx ~= 0 or dy ~= -2) and WATER or GRASS, dx, dy)
    end
  end
  assert(Game.createNpc(name, at(0, -2), false, true), "there is no NPC " .. name):setMasterPos(at(0, -2))
end

local function raise(player, vocation, level)
  player:setVocation(Vocation(vocation))
  player:addExperience(Game.getExperienceForLevel(level) - player:getExperience())
end

local function refresh(player)
  player:addHealth(player:getMaxHealth())
  player:addMana(player:getMaxMana())
end

-- One who can cast all that its vocation knows.
local function adept(player, vocation)
  raise(player, vocation, 200)
  player:addPremiumDays(10)
  player:addSoul(100)
  player:addMagicLevel(30)
  player:setMaxMana(5000)
  refresh(player)
end

local function move_to(x, y, z)
  middle = Position(x, y, z)
  for index, player in ipairs(cast) do
    player:teleportTo(at(index - 1, 0))
    player:setDirection(DIRECTION_SOUTH)
  end
end

-- Into a house of the pack's map, which is then the first player's.
local function home()
  House(1):setOwnerGuid(cast[1]:getGuid())
  House(1):setAccessList(GUEST_LIST, "*")
  move_to(166, 356, 6)
end

local function beside_unique(id, dx, dy)
  local position = Item(id):getPosition()
  move_to(position.x + dx, position.y + dy, position.z)
end

local function strip(player)
  for slot = CONST_SLOT_HEAD, CONST_SLOT_AMMO do
    local item = player:getSlotItem(slot)
    if item then
      item:remove()
    end
  end
  player:addItem(BACKPACK, 1, false, 1, CONST_SLOT_BACKPACK)
  player:setOutfit({ lookType = 128 })
end

local function middle_of(number)
  return Position(1100 + number % 25 * 50, 1100 + math.floor(number / 25) * 50, 7)
end

local set = TalkAction("!stage")
set:separator(" ")
function set.onSay(player, _, number)
  middle, cast = middle_of(tonumber(number)), {}
  for _, name in ipairs({ "Ann", "Bob", "Cid", "Dee" }) do
    cast[#cast + 1] = Player((player:getName():gsub("Ann", name)))
  end
  lawn(0, 5)
  for _, each in ipairs(cast) do
    strip(each)
  end
  move_to(middle.x, middle.y, middle.z)
  stages[tonumber(number)](unpack(cast))
  player:sendTextMessage(MESSAGE_INFO_DESCR, "The stage is set.")
  return false
end
set:register()

local strike = TalkAction("!strike")
strike:separator(" ")
function strike.onSay(player, _, number)
  for _, creature in ipairs(Game.getSpectators(middle_of(tonumber(number)), false, false, 8, 8, 8, 8)) do
    if not creature:isPlayer() then
      creature:remove()
    end
  end
  player:remove()
  return false
end
strike:register()
