-- ItemType: what items.otb and items.xml say of an id, with what scripts and lists have added to it.
local C = require("tfs.constants")
local G = require("tfs.guest")
local native = require("tfs.native")
local objects = require("tfs.objects")
local version = require("tfs.version")
local pack = require("tfs.pack")

local item_types = {}

---@class TfsItemType
---@field id integer 0 for one that the pack lacks
---@field prefab string?
---@field has table the prefab's attributes
---@field keys table<string, string> of items.xml

---@type table<integer, TfsItemType>
local known = {}

---@param id integer
---@return TfsItemType
function item_types.of(id)
  local kind = known[id]
  if not kind then
    local name = "item " .. id
    local exists = find.is_prefab(name)
    kind = { id = exists and id or 0, prefab = exists and name or nil, has = exists and find.prefab(name) or {} }
    kind.keys = native.item_keys(id)
    known[id] = kind
  end
  return kind
end

---@param value any an id or a name
---@return TfsItemType
function item_types.named(value)
  if type(value) == "string" and not tonumber(value) then
    return item_types.of(native.item_named(value) or 0)
  end
  return item_types.of(objects.integer(value) % 65536)
end

---During the load: lays attributes over those of the id's prefab, if it has one.
---@param id integer
---@param attributes table
function item_types.amend(id, attributes)
  if find.is_prefab("item " .. id) then
    define_prefab("item " .. id, attributes)
    if known[id] then
      known[id].has = find.prefab("item " .. id)
    end
  end
end

---Our names of liquids, by TFS's numbers.
item_types.fluids = {
  [0] = "none", "water", "blood", "beer", "slime", "lemonade", "milk", "mana",
  [10] = "life", [11] = "oil", [13] = "urine", [14] = "coconut_milk", [15] = "wine", [19] = "mud",
  [21] = "fruit_juice", [26] = "lava", [27] = "rum", [28] = "swamp", [35] = "tea", [43] = "mead",
}
---@type table<string, integer>
item_types.fluid_numbers = {}
for number, name in pairs(item_types.fluids) do
  item_types.fluid_numbers[name] = number
end

local function figure(kind, key, otherwise)
  return tonumber(kind.keys[key]) or otherwise or 0
end

local function word(kind, key)
  return (kind.keys[key] or ""):lower()
end

local function field(kind, attribute_name, name, otherwise)
  local value = kind.has[attribute_name] and kind.has[attribute_name][name]
  return value or otherwise or 0
end

local function id_in(name)
  return name and tonumber(name:match("^item (%d+)$")) or 0
end

local weapon_types = {
  sword = C.WEAPON_SWORD, club = C.WEAPON_CLUB, axe = C.WEAPON_AXE, shield = C.WEAPON_SHIELD,
  distance = C.WEAPON_DISTANCE, wand = C.WEAPON_WAND, ammunition = C.WEAPON_AMMO,
}
local slot_bits = {
  head = C.SLOTP_HEAD, body = C.SLOTP_ARMOR, legs = C.SLOTP_LEGS, feet = C.SLOTP_FEET, backpack = C.SLOTP_BACKPACK,
  ["two-handed"] = C.SLOTP_TWO_HAND, necklace = C.SLOTP_NECKLACE, ring = C.SLOTP_RING, ammo = C.SLOTP_AMMO,
  ["right-hand"] = -C.SLOTP_LEFT, ["left-hand"] = -C.SLOTP_RIGHT,
}
local corpse_types = { venom = 1, blood = 2, undead = 3, fire = 4, energy = 5 }

---Keys of items.xml end in these, in the order of the bits of TFS's combat types.
item_types.elements = {
  "physical", "energy", "earth", "fire", "undefined", "lifedrain", "manadrain", "healing", "drown", "ice", "holy",
  "death",
}
local is_elemental = { energy = true, earth = true, fire = true, ice = true }

local function element_of(kind)
  for index, name in ipairs(item_types.elements) do
    if figure(kind, "element" .. name) ~= 0 then
      return 2 ^ (index - 1), figure(kind, "element" .. name)
    end
  end
  return C.COMBAT_NONE, 0
end

local function protections(kind, prefix)
  local percents = {}
  for index, name in ipairs(item_types.elements) do
    percents[index] = figure(kind, prefix .. name) + figure(kind, prefix .. "all")
      + (name == "earth" and figure(kind, prefix .. "poison") or 0)
      + (is_elemental[name] and figure(kind, prefix .. "elements") or 0)
      + ((is_elemental[name] or name == "holy" or name == "death") and figure(kind, prefix .. "magic") or 0)
  end
  return percents
end

local function figures(kind, keys)
  local all = {}
  for key in keys:gmatch("%a+") do
    all[#all + 1] = figure(kind, key)
  end
  return all
end

local function suppressions(kind)
  local sum = 0
  for name, condition in pairs({
    drunk = "DRUNK", energy = "ENERGY", fire = "FIRE", poison = "POISON", drown = "DROWN", physical = "BLEEDING",
    freeze = "FREEZING", dazzle = "DAZZLED", curse = "CURSED",
  }) do
    sum = sum + (pack.flag(kind.keys["suppress" .. name]) and C["CONDITION_" .. condition] or 0)
  end
  return sum
end

---The methods of ItemType, which take a TfsItemType.
local methods = {}
item_types.methods = methods

for name, attribute_name in pairs({
  isContainer = "container", isFluidContainer = "vessel", isMovable = "movable", isStackable = "stackable",
  isWritable = "writable", isGroundTile = "ground", isUseable = "tool", isPickupable = "portable",
  hasAllowDistRead = "signboard",
}) do
  methods[name] = function(kind)
    return kind.has[attribute_name] ~= nil
  end
end

for name, key in pairs({
  getAttack = "attack", getAttackSpeed = "attackspeed", getDefense = "defense", getExtraDefense = "extradef",
  getArmor = "armor", getHitChance = "hitchance", getDestroyId = "destroyto", getLevelDoor = "leveldoor",
  getDuration = "duration", getCharges = "charges",
}) do
  methods[name] = function(kind)
    return figure(kind, key)
  end
end

for name, key in pairs({
  hasShowAttributes = "showattributes", hasShowCharges = "showcharges", hasShowDuration = "showduration",
  hasShowCount = "showcount", isStoreItem = "storeitem",
}) do
  methods[name] = function(kind)
    return pack.flag(kind.keys[key], key == "showcount")
  end
end

function methods.getId(kind) return kind.id end
function methods.getClientId(kind) return field(kind, "item", "client_id", kind.id) end
function methods.getName(kind) return field(kind, "name", "text", kind.keys.name or "") end
function methods.getArticle(kind) return field(kind, "name", "article", "") end
function methods.getDescription(kind) return field(kind, "description", "text", "") end
function methods.getCapacity(kind) return field(kind, "container", "capacity", 8) end
function methods.getShootRange(kind) return figure(kind, "range", 1) end
function methods.getDecayId(kind) return figure(kind, "decayto", -1) end
function methods.getTransformEquipId(kind) return id_in(field(kind, "when_worn", "becomes", "")) end
function methods.getTransformDeEquipId(kind) return id_in(field(kind, "when_removed", "becomes", "")) end
function methods.getWeaponType(kind) return weapon_types[word(kind, "weapontype")] or C.WEAPON_NONE end
function methods.getAmmoType(kind) return C["AMMO_" .. word(kind, "ammotype"):upper()] or C.AMMO_NONE end
function methods.getCorpseType(kind) return corpse_types[word(kind, "corpsetype")] or 0 end
function methods.getElementType(kind) return (element_of(kind)) end
function methods.getElementDamage(kind) return (select(2, element_of(kind))) end
function methods.getMinReqLevel(kind) return field(kind, "requirements", "level") end
function methods.getMinReqMagicLevel(kind) return field(kind, "requirements", "magic_level") end
function methods.isCorpse(kind) return methods.getCorpseType(kind) ~= 0 end
function methods.isDoor(kind) return word(kind, "type") == "door" end
function methods.isMagicField(kind) return word(kind, "type") == "magicfield" end
function methods.isRune(kind) return word(kind, "type") == "rune" end
function methods.isReadable(kind) return kind.has.readable ~= nil or kind.has.writable ~= nil end
function methods.isBlocking(kind) return kind.has.blocks_walking ~= nil or kind.has.blocks_missiles ~= nil end
methods.getRequiredLevel = methods.getMinReqLevel

function methods.getPluralName(kind)
  local name, plural = methods.getName(kind), field(kind, "name", "plural", "")
  if plural ~= "" then
    return plural
  end
  return (name == "" or name:sub(-1) == "s" or not methods.hasShowCount(kind)) and name or name .. "s"
end

function methods.getWeight(kind, count)
  return field(kind, "weight", "hundredths") * math.max(1, objects.integer(count, 1))
end

function methods.getFluidSource(kind)
  return item_types.fluid_numbers[field(kind, "fluid_source", "fluid", "none")]
end

function methods.getSlotPosition(kind)
  return C.SLOTP_LEFT + C.SLOTP_RIGHT + (slot_bits[word(kind, "slottype")] or 0)
end

function methods.getType(kind)
  return C["ITEM_TYPE_" .. word(kind, "type"):upper()] or (kind.has.container and C.ITEM_TYPE_CONTAINER)
    or (kind.has.teleport and C.ITEM_TYPE_TELEPORT) or 0
end

function methods.getGroup(kind)
  local has = kind.has
  return has.ground and C.ITEM_GROUP_GROUND or has.container and C.ITEM_GROUP_CONTAINER
    or has.splash and C.ITEM_GROUP_SPLASH or has.vessel and C.ITEM_GROUP_FLUID or 0
end

function methods.hasSubType(kind)
  local has = kind.has
  return (has.stackable or has.vessel or has.splash) ~= nil or methods.getCharges(kind) ~= 0
end

function methods.getWieldInfo(kind)
  local needs = not methods.isRune(kind) and kind.has.requirements
  if not needs then
    return 0
  end
  return (needs.level > 0 and C.WIELDINFO_LEVEL or 0) + (needs.magic_level > 0 and C.WIELDINFO_MAGLV or 0)
    + (#needs.vocations > 0 and C.WIELDINFO_VOCREQ or 0) + (needs.premium and C.WIELDINFO_PREMIUM or 0)
end

function methods.getVocationString(kind)
  local names = {}
  for index, name in ipairs(field(kind, "requirements", "vocations", {})) do
    names[index] = name .. "s"
  end
  local last = table.remove(names)
  return #names > 0 and table.concat(names, ", ") .. " and " .. last or last or ""
end

function methods.getAbilities(kind)
  local element, element_damage = element_of(kind)
  local recovery = figures(kind, "healthgain healthticks managain manaticks")
  return {
    healthGain = recovery[1], healthTicks = recovery[2], manaGain = recovery[3], manaTicks = recovery[4],
    regeneration = math.max(unpack(recovery)) > 0,
    conditionImmunities = 0, conditionSuppressions = suppressions(kind),
    speed = figure(kind, "speed"), elementType = element, elementDamage = element_damage,
    manaShield = pack.flag(kind.keys.manashield), invisible = pack.flag(kind.keys.invisible),
    stats = figures(kind, "maxhitpoints maxmanapoints soulpoints magiclevelpoints"),
    statsPercent = figures(kind, "maxhitpointspercent maxmanapointspercent soulpointspercent magicpointspercent"),
    skills = figures(kind, "skillfist skillclub skillsword skillaxe skilldist skillshield skillfish"),
    specialSkills = figures(kind, [[criticalhitchance criticalhitamount lifeleechchance lifeleechamount
      manaleechchance manaleechamount]]),
    absorbPercent = protections(kind, "absorbpercent"), fieldAbsorbPercent = protections(kind, "fieldabsorbpercent"),
  }
end

---@param kind TfsItemType
---@return userdata
function item_types.wrap(kind)
  kind.object = kind.object or objects.new("ItemType", kind)
  return kind.object
end

objects.class("ItemType", nil, function(value)
  return (value ~= nil or version.is_before_1_4) and item_types.wrap(item_types.named(value or 0)) or nil
end)
objects.state_methods("ItemType", methods)

function G.getSubTypeName(number)
  number = objects.integer(number)
  return number > 0 and methods.getName(item_types.of(number)) or nil
end

return item_types
