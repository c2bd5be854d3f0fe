-- Entities as TFS's objects, and the numbers by which scripts name them.
local native = require("tfs.native")
local objects = require("tfs.objects")

local things = {}

local new = objects.new
local creature_class, item_class = native.creature_class, native.item_class

---@param thing Entity?
---@return userdata? creature a Player, Monster or Npc; nil for what is gone, or is no creature
function things.creature(thing)
  local class = creature_class(thing)
  return class and new(class, { entity = thing, class = class })
end

---@param thing Entity?
---@return userdata? item an Item, Container or Teleport
function things.item(thing)
  local class = item_class(thing)
  return class and new(class, { entity = thing, class = class })
end

---@param thing Entity?
---@return userdata? either
function things.thing(thing)
  return things.creature(thing) or things.item(thing)
end

---What scripts get in place of a thing where there is none.
---@return table
function things.nothing()
  return { uid = 0, itemid = 0, actionid = 0, type = 0 }
end

---@param entities Entity[]
---@param wrap fun(thing: Entity): userdata?
---@return userdata[]
function things.all(entities, wrap)
  local wrapped = {}
  for index = 1, #entities do
    wrapped[#wrapped + 1] = wrap(entities[index])
  end
  return wrapped
end

local first_ids = { player = 0x10000000, monster = 0x40000000, npc = 0x80000000 }
local id_of, with_id = {}, {}
local last_number, known, sweep_at = 0, 0, 1000

local function forget_the_gone()
  known = 0
  for id, creature in pairs(with_id) do
    if creature:exists() then
      known = known + 1
    else
      with_id[id], id_of[creature] = nil, nil
    end
  end
  sweep_at = 2 * known + 1000
end

---A player's follows from its character's number. Those of others last until a reload.
---@param creature Entity
---@return integer
function things.id(creature)
  local id = id_of[creature]
  if id then
    return id
  elseif known >= sweep_at then
    forget_the_gone()
  end
  local character = creature.character
  last_number = last_number + 1
  id = character and first_ids.player + character.id or first_ids[creature.creature.kind] + last_number
  id_of[creature], with_id[id], known = id, creature, known + 1
  return id
end

---@param creature Entity one that is gone
---@return integer id 0 if it never had one, or that has been forgotten
function things.last_id(creature)
  return id_of[creature] or 0
end

---@param number integer a character's
---@return Entity? player if it is in the world
function things.player_numbered(number)
  local player = number > 0 and number % 1 == 0 and find.one({ character = { id = number } })
  return player and not player.offline and player or nil
end

---@param value any a creature's object, or its id
---@return Entity?
function things.creature_of(value)
  if type(value) ~= "number" then
    return objects.entity(value, "Creature")
  end
  local creature = with_id[value]
  if creature and creature:exists() then
    return creature
  end
  return value > first_ids.player and value < first_ids.monster and things.player_numbered(value - first_ids.player)
    or nil
end

local first_loan, loans_max = 70000, 10000
local loan_of, lent, last_loan = {}, {}, 0

---Its unique id, or else a number that names it until 10,000 other items have been given one.
---@param item Entity
---@return integer
function things.uid(item)
  local unique = item.unique
  if unique and unique.id ~= 0 then
    return unique.id
  elseif not loan_of[item] then
    last_loan = (last_loan + 1) % (first_ids.player - first_loan)
    local uid, lapsed = first_loan + last_loan, first_loan + (last_loan - loans_max) % (first_ids.player - first_loan)
    if lent[lapsed] then
      loan_of[lent[lapsed]], lent[lapsed] = nil, nil
    end
    loan_of[item], lent[uid] = uid, item
  end
  return loan_of[item]
end

---@param uid any
---@return Entity?
function things.with_uid(uid)
  uid = objects.integer(uid)
  if uid >= first_ids.player then
    return things.creature_of(uid)
  end
  local item = lent[uid] or (uid > 0 and uid <= 65535 and find.one({ unique = { id = uid } }))
  return item and item:exists() and not item.traceless and item or nil
end

return things
