-- MonsterType. Most of its methods read a value, or with an argument set it.
local C = require("tfs.constants")
local Game = require("tfs.game")
local creatures = require("tfs.creatures")
local item_types = require("tfs.item_types")
local kinds = require("tfs.monster_kinds")
local monster_loot = require("tfs.monster_loot")
local monster_spells = require("tfs.monster_spells")
local objects = require("tfs.objects")
local pack = require("tfs.pack")

local clamped, read, edit = objects.clamped, kinds.read, kinds.edit

local monster_types = {}

---@param kind TfsMonsterKind?
---@return userdata?
function monster_types.wrap(kind)
  if kind and not kind.object then
    kind.object = objects.new("MonsterType", kind)
  end
  return kind and kind.object
end

objects.class("MonsterType", nil, function(name)
  return monster_types.wrap(kinds.named(objects.text(name)))
end)

local methods = {}
local day_ms, figure_max = 86400000, 2000000000

local function property(method, get, set)
  methods[method] = function(kind, ...)
    if select("#", ...) == 0 then
      return get(kind)
    end
    return set(kind, ...) ~= false or nil
  end
end

-- Without bounds it is a switch. A `scale` of 1000 makes milliseconds of our seconds.
local function field(method, name, key, least, most, scale)
  property(method, function(kind)
    local value = read(kind, name)[key]
    return scale and math.floor(value * scale + 0.5) or value
  end, function(kind, value)
    edit(kind, name)[key] = least and clamped(value, least, most) / (scale or 1) or (value and true or false)
  end)
end

field("isChallengeable", "tfs_monster", "challengeable")
field("isIllusionable", "tfs_monster", "illusionable")
field("isBoss", "tfs_monster", "isboss")
field("isSummonable", "tameable", "by_summoning")
field("isConvinceable", "tameable", "by_convincing")
field("isHostile", "brain", "is_hostile")
field("canPushItems", "brain", "pushes_items")
field("canPushCreatures", "brain", "pushes_creatures")
field("runHealth", "brain", "flees_at", 0, figure_max)
field("staticAttackChance", "brain", "stillness", 0, 100)
field("targetDistance", "brain", "distance", 1, 12)
field("changeTargetChance", "brain", "retarget_chance", 0, 100)
field("changeTargetSpeed", "brain", "retargets_every", 0, day_ms, 1000)
field("health", "health", "now", 0, figure_max)
field("maxHealth", "health", "max", 0, figure_max)
field("experience", "bounty", "experience", 0, figure_max)
field("armor", "armour", "value", 0, 1000000)
field("defense", "defence", "value", 0, 1000000)
field("baseSpeed", "speed", "base", 0, 65535)
field("maxSummons", "summoner", "most", 0, 100)
field("yellChance", "voices", "chance", 0, 100)
field("yellSpeedTicks", "voices", "every", 100, day_ms, 1000)

for method, flag in pairs({
  isAttackable = { "unattackable", false }, isPushable = { "unpushable", false },
  isIgnoringSpawnBlock = { "ignores_blocking", true }, isHealthHidden = { "hidden_health", true },
}) do
  property(method, function(kind)
    return (kinds.has(kind)[flag[1]] ~= nil) == flag[2]
  end, function(kind, value)
    kinds.set(kind, flag[1], (value and true or false) == flag[2])
  end)
end

local function index_of(words, wanted)
  for index, word in pairs(words) do
    if word == wanted then
      return index
    end
  end
  return nil
end

for method, element in pairs({ canWalkOnEnergy = "energy", canWalkOnFire = "fire", canWalkOnPoison = "earth" }) do
  property(method, function(kind)
    return index_of(read(kind, "brain").crosses, element) ~= nil
  end, function(kind, does)
    local crosses = edit(kind, "brain").crosses
    table.remove(crosses, index_of(crosses, element) or #crosses + 1)
    crosses[#crosses + 1] = does and element or nil
  end)
end

property("name", function(kind)
  return read(kind, "name").text or ""
end, function(kind, words)
  edit(kind, "name").text = objects.text(words)
end)

property("nameDescription", function(kind)
  return read(kind, "description").text or ""
end, function(kind, words)
  edit(kind, "description").text, edit(kind, "mention").text = objects.text(words), objects.text(words)
end)

property("manaCost", function(kind)
  return math.max(read(kind, "tameable").mana, read(kind, "tfs_monster").manacost)
end, function(kind, mana)
  edit(kind, "tameable").mana, edit(kind, "tfs_monster").manacost = clamped(mana, 0, 1000000), 0
end)

local skulls = { [0] = "none", "yellow", "none", "white", "red", "black", "orange" }
property("skull", function(kind)
  return index_of(skulls, read(kind, "skull").colour)
end, function(kind, skull)
  local colour = skulls[tonumber(skull) or index_of(skulls, objects.text(skull):lower())] or "none"
  kinds.set(kind, "skull", colour ~= "none" and { colour = colour })
end)

local races, fleshes = { "venom", "blood", "undead", "fire", "energy" }, { "venom", "blood", "bone", "fire", "energy" }
property("race", function(kind)
  return index_of(fleshes, read(kind, "body").of)
end, function(kind, race)
  if not index_of(races, race) then
    pack.warn_here(("there is no race \"%s\"."):format(objects.text(race)))
    return false
  end
  edit(kind, "body").of = fleshes[index_of(races, race)]
end)

property("outfit", function(kind)
  local outfit = kinds.has(kind).outfit
  return creatures.wrap_outfit(outfit and outfit.head and outfit or creatures.read_outfit({}))
end, function(kind, outfit)
  kinds.set(kind, "outfit", creatures.read_outfit(outfit))
end)

property("corpseId", function(kind)
  return tonumber((read(kind, "corpse").prefab or ""):match("^item (%d+)$")) or 0
end, function(kind, id)
  local corpse = item_types.named(id).prefab
  kinds.set(kind, "corpse", corpse and { prefab = corpse })
end)

property("light", function(kind)
  return read(kind, "light").level, read(kind, "light").colour
end, function(kind, colour, level)
  level = clamped(level, 0, 255)
  kinds.set(kind, "light", level > 0 and { level = level, colour = clamped(colour, 0, 255) })
end)

function methods.getVoices(kind)
  local voices, all = read(kind, "voices"), {}
  for _, lines in ipairs({ voices.says, voices.yells }) do
    for _, line in ipairs(lines) do
      all[#all + 1] = { text = line, yellText = lines == voices.yells and 1 or 0 }
    end
  end
  return all
end

function methods.addVoice(kind, line, interval, percent, is_yelled)
  table.insert(edit(kind, "voices")[is_yelled and "yells" or "says"], objects.text(line))
  return methods.yellSpeedTicks(kind, interval) and methods.yellChance(kind, interval and percent)
end

function methods.getSummonList(kind)
  local all = {}
  for index, call in ipairs(read(kind, "summoner").calls) do
    all[index] = { name = call.what:gsub("^monster ", ""), speed = call.every * 1000, chance = call.chance }
  end
  return all
end

function methods.addSummon(kind, name, interval, percent, most)
  local what = "monster " .. lower_case(objects.text(name))
  if not find.is_prefab(what) then
    pack.warn_here(("there is no monster \"%s\" to summon."):format(objects.text(name)))
    return nil
  end
  most = objects.integer(most, -1)
  table.insert(edit(kind, "summoner").calls, {
    what = what, every = clamped(interval, 100, day_ms) / 1000, chance = clamped(percent, 0, 100),
    most = most < 0 and 100 or math.min(most, 100),
  })
  return true
end

function methods.getCreatureEvents(kind)
  return { unpack(read(kind, "tfs_events").names) }
end

function methods.registerEvent(kind, name)
  local names = edit(kind, "tfs_events").names
  names[index_of(names, name) or #names + 1] = objects.text(name)
  return true
end

local occasions = {}
for _, name in ipairs({ "Think", "Appear", "Disappear", "Move", "Say" }) do
  occasions[C["MONSTERS_EVENT_" .. name:upper()]] = name:lower()
  methods["on" .. name] = function(kind, callback)
    kinds.set_callback(kind, name:lower(), callback)
    return true
  end
end

-- Each of the five knows its own occasion.
function methods.eventType(_, number)
  return occasions[number] ~= nil
end

objects.state_methods("MonsterType", methods)
objects.state_methods("MonsterType", monster_loot.methods)
objects.state_methods("MonsterType", monster_spells.methods)
objects.state_methods("MonsterType", require("tfs.monster_resistances"))

function Game.createMonsterType(name)
  name = objects.text(name)
  return name ~= "" and monster_types.wrap(kinds.create(name)) or nil
end

function Game.getMonsterTypes()
  local all = {}
  for _, name in ipairs(find.prefabs({ creature = { kind = "monster" } })) do
    all[name:gsub("^monster ", "")] = monster_types.wrap(kinds.of(name))
  end
  for _, kind in ipairs(kinds.known()) do
    if kind.changed then
      all[kind.prefab:gsub("^monster ", "")] = monster_types.wrap(kind)
    end
  end
  return all
end

return monster_types
