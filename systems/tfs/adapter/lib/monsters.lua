-- Monster, Game.createMonster, and what any creature has to do with summons.
local Game = require("tfs.game")
local events = require("tfs.events")
local kinds = require("tfs.monster_kinds")
local monster_types = require("tfs.monster_types")
local objects = require("tfs.objects")
local pack = require("tfs.pack")
local positions = require("tfs.positions")
local things = require("tfs.things")
local tiles = require("tfs.tiles")

local rules = settings("monsters")
pack.when_loaded(function()
  rules = settings("monsters")
end)

local two_steps_away = { { 0, -2 }, { -2, 0 }, { 2, 0 }, { 0, 2 } }

local function put_near(monster, at, is_extended)
  if try(run, "appear", { creature = monster, wanted = at }) then
    return true
  end
  for _, way in ipairs(is_extended and two_steps_away or {}) do
    local to = position(at.x + way[1], at.y + way[2], at.z)
    if tiles.exists(to) and ask("check_line", { from = at, to = to })
      and try(run, "appear", { creature = monster, wanted = to }) then
      return true
    end
  end
  return false
end

function Game.createMonster(name, at, is_extended, is_forced)
  local kind = kinds.named(objects.text(name))
  at = kind and positions.read(at)
  if not at or not tiles.exists(at) then
    return nil
  end
  local monster = spawn({ prefab = kind.prefab, home = { position = at } }, "parked")
  local is_wanted = not events.has("Monster", "onSpawn")
    or events.call("Monster", "onSpawn", things.creature(monster), positions.wrap(at), false, true)
  if not monster:exists() then
    return nil
  elseif is_forced then
    monster:move(at)
  elseif not (is_wanted and put_near(monster, at, is_extended)) then
    monster:destroy()
  end
  return things.creature(monster)
end

local function master_of(creature)
  local master = creature.master
  master = master and master.creature
  return master and master:exists() and master or nil
end

local function set_master(creature, value)
  local master = things.creature_of(value)
  if not master then
    local had_one = creature.master ~= nil
    creature.master = nil
    return had_one
  elseif master ~= master_of(creature) and not try(run, "enlist", { actor = master, target = creature }) then
    -- A script has no limit but its own.
    if master == creature or creature.character then
      return false
    end
    creature.master = { creature = master }
  end
  return true
end

objects.entity_methods("Creature", {
  getMaster = function(creature) return things.creature(master_of(creature)) end,
  setMaster = set_master,
  getSummons = function(creature)
    local summons = {}
    for _, minion in ipairs(creature.minions and creature.minions.all or {}) do
      summons[#summons + 1] = minion:exists() and master_of(minion) == creature and things.creature(minion) or nil
    end
    return summons
  end,
})

local function player_behind(creature)
  local principal = master_of(creature) or creature
  return principal.character and principal or nil
end

local function is_opponent(monster, other)
  if player_behind(monster) then
    return other ~= master_of(monster)
  end
  return player_behind(other) ~= nil
end

local function is_friend(monster, other)
  if player_behind(monster) then
    return player_behind(other) == player_behind(monster)
  end
  return other.creature.kind == "monster" and not master_of(other)
end

local function is_target(monster, other)
  local from, to = monster.position, other.position
  return from ~= nil and to ~= nil and from.z == to.z and not other.unattackable and not other.ghost
    and (not other.invisible or monster.sees_invisible ~= nil) and not find.at(to, "protection_zone")[1]
end

-- What scripts have added to, or taken from, the two lists that otherwise follow from who is in sight.
attribute("tfs_sides", {
  all = list({ creature = entity, side = choice("target", "friend"), is_listed = false }),
}, { saved = false })

local belongs = { target = is_opponent, friend = is_friend }

local function listed(monster, side)
  local found, stated = {}, {}
  for _, entry in ipairs(monster.tfs_sides and monster.tfs_sides.all or {}) do
    if entry.side == side and entry.creature:exists() then
      stated[entry.creature] = true
      found[#found + 1] = entry.is_listed and entry.creature or nil
    end
  end
  for _, other in ipairs(monster.position and find.near(monster, rules.sight, "creature") or {}) do
    found[#found + 1] = other ~= monster and not stated[other] and belongs[side](monster, other) and other or nil
  end
  return found
end

local function amend_list(side, is_listed)
  return function(monster, other, is_first)
    local all = {}
    for _, entry in ipairs(monster.tfs_sides and monster.tfs_sides.all or {}) do
      all[#all + 1] = entry.creature:exists() and (entry.creature ~= other or entry.side ~= side) and entry or nil
    end
    table.insert(all, is_first and 1 or #all + 1, { creature = other, side = side, is_listed = is_listed })
    monster.tfs_sides = { all = all }
    if side == "target" and not is_listed and monster.quarry and monster.quarry.creature == other then
      monster.quarry = nil
    end
    return true
  end
end

local function select_target(monster, other)
  for _, candidate in ipairs(is_target(monster, other) and listed(monster, "target") or {}) do
    if candidate == other then
      monster.quarry = { creature = other, is_attacked = monster.master ~= nil or monster.brain.is_hostile }
      return true
    end
  end
  return false
end

local search_in_range, search_nearest = 2, 3

local function search_target(monster, manner)
  local from, found = monster.position, {}
  for _, other in ipairs(listed(monster, "target")) do
    local is_near = manner ~= search_in_range or from:distance(other.position) <= monster.brain.distance
    found[#found + 1] = is_target(monster, other) and is_near and other or nil
  end
  table.sort(found, function(a, b)
    return from:distance(a.position) < from:distance(b.position)
  end)
  return #found > 0 and select_target(monster, found[manner == search_nearest and 1 or math.random(#found)])
end

local function home_of(monster)
  return monster.home and monster.home.position or monster.position
end

local function walk_to_spawn(monster)
  if not monster.spawned_by or monster.route or monster.position == home_of(monster)
    or listed(monster, "target")[1] then
    return false
  end
  local path = ask("find_path", { actor = monster, to = home_of(monster), distance = 0, needs_line = false })
  return path ~= nil and #path.steps > 0 and (try(run, "walk", { actor = monster, steps = path.steps }))
end

local methods = {
  getType = function(monster) return monster_types.wrap(kinds.of(monster.prefab)) end,
  getSpawnPosition = function(monster) return positions.wrap(home_of(monster)) end,
  isIdle = function(monster) return monster.asleep ~= nil end,
  getTargetList = function(monster) return things.all(listed(monster, "target"), things.creature) end,
  getFriendList = function(monster) return things.all(listed(monster, "friend"), things.creature) end,
  getTargetCount = function(monster) return #listed(monster, "target") end,
  getFriendCount = function(monster) return #listed(monster, "friend") end,
  searchTarget = search_target,
  walkToSpawn = walk_to_spawn,

  isWalkingToSpawn = function(monster)
    return monster.spawned_by ~= nil and not monster.quarry
      and (monster.route ~= nil or monster.position:distance(home_of(monster)) > rules.roam)
  end,
  isInSpawnRange = function(monster, at)
    local home = home_of(monster)
    at = at and positions.read(at) or monster.position
    return not monster.spawned_by
      or (at:distance(home) <= rules.leash and math.abs(at.z - home.z) <= rules.leash_floors)
  end,
  setIdle = function(monster, is_idle)
    if is_idle then
      monster.quarry = nil
    end
    monster.asleep = is_idle and true or nil
    return true
  end,
  rename = function(monster, name, description)
    monster.name = { text = objects.text(name) }
    if description ~= nil then
      monster.mention, monster.description = objects.text(description), objects.text(description)
    end
    return true
  end,
}

for name, method in pairs({
  isOpponent = is_opponent, isFriend = is_friend, isTarget = is_target, selectTarget = select_target,
  addTarget = amend_list("target", true), removeTarget = amend_list("target", false),
  addFriend = amend_list("friend", true), removeFriend = amend_list("friend", false),
}) do
  methods[name] = function(monster, value, ...)
    local other = things.creature_of(value)
    return other ~= nil and method(monster, other, ...)
  end
end

objects.entity_methods("Monster", methods)
