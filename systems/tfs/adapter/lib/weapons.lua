-- Weapon: what scripts say of weapons becomes their prefabs' attributes. weapons.xml has been read but for its scripts.
local C = require("tfs.constants")
local combat_types = require("tfs.combat_types")
local item_types = require("tfs.item_types")
local objects = require("tfs.objects")
local pack = require("tfs.pack")
local vocations = require("tfs.vocations")

local integer, clamped = objects.integer, objects.clamped

local weapons = {}

---Their onUseWeapon, by the prefab's name.
---@type table<string, function>
weapons.callbacks = {}

---What a strike costs beyond a fixed amount of mana, likewise.
---@type table<string, {mana_percent: integer, health: integer, health_percent: integer, soul: integer}>
weapons.costs = {}

local function script(id, callback)
  if callback and item_types.of(id).prefab then
    weapons.callbacks[item_types.of(id).prefab] = callback
    item_types.amend(id, { own_blows = true })
  end
end

pack.list("weapons", function(element, root)
  local name = element.fields.script
  local callback = name and pack.callback(root, element, "weapons/scripts/" .. name, "onUseWeapon")
  for _, id in ipairs(callback and pack.ids(element, "id", "fromid", "toid") or {}) do
    script(id, callback)
  end
end)

local type_words = {
  [C.WEAPON_SWORD] = "sword", [C.WEAPON_AXE] = "axe", [C.WEAPON_CLUB] = "club", [C.WEAPON_DISTANCE] = "distance",
  [C.WEAPON_AMMO] = "ammunition", [C.WEAPON_WAND] = "wand",
}

objects.class("Weapon", nil, function(type_number)
  local word = type_words[type_number]
  return word and objects.new("Weapon", { word = word, given = {}, vocations = {} })
end)

local function element_of(value)
  local word = objects.text(value):lower()
  return combat_types.elements[tonumber(value)] or (combat_types.element_numbers[word] and word) or nil
end

local function prefab_of(id)
  return item_types.of(integer(id)).prefab
end

-- What items.xml would say, for ItemType and for looks.
local function restate(kind, weapon)
  local given, keys = weapon.given, kind.keys
  keys.weapontype = weapon.word
  for method, names in pairs({
    attack = { "attack" }, defense = { "defense", "extradef" }, range = { "range" }, hitChance = { "hitchance" },
    maxHitChance = { "maxhitchance" }, ammoType = { "ammotype" }, slotType = { "slottype" }, decayTo = { "decayto" },
    charges = { "charges", "showcharges" }, duration = { "duration", "showduration" },
  }) do
    for index, name in ipairs(given[method] and names or {}) do
      local value = given[method][index]
      value = name:find("^show") and (value == false and "0" or "1") or value
      keys[name] = value ~= nil and tostring(value) or keys[name]
    end
  end
  if given.extraElement and element_of(given.extraElement[2]) then
    keys["element" .. element_of(given.extraElement[2])] = tostring(given.extraElement[1])
  end
end

local function figure(weapon, method, least, most, index)
  local value = weapon.given[method] and weapon.given[method][index or 1]
  return value ~= nil and clamped(value, least, most) or nil
end

local function arm_of(weapon, kind)
  local extra = weapon.given.extraElement
  return {
    attack = clamped(kind.keys.attack, 0, 1000000), element = extra and element_of(extra[2]),
    element_attack = figure(weapon, "extraElement", 0, 1000000),
  }
end

local function projectile_of(weapon, kind)
  local is_ammunition = weapon.word == "ammunition"
  local projectile = is_ammunition and arm_of(weapon, kind) or {}
  local action = objects.text(weapon.given.action and weapon.given.action[1]):lower()
  projectile.kind, projectile.missile = is_ammunition and kind.keys.ammotype or nil, figure(weapon, "shootType", 0, 255)
  projectile.hit_class = clamped(kind.keys.maxhitchance or is_ammunition and 90 or 75, 0, 100)
  projectile.hit_chance = figure(weapon, "hitChance", 0, 100)
  projectile.break_chance = action == "removecount" and 100 or figure(weapon, "breakChance", 0, 100) or 0
  projectile.stays = action ~= "move"
  return projectile
end

local function add_arms(attributes, weapon, kind)
  local word, fires = weapon.word, (kind.keys.ammotype or ""):lower()
  if word == "ammunition" or (word == "distance" and fires == "") then
    attributes.projectile = projectile_of(weapon, kind)
  end
  if word == "ammunition" then
    attributes.wearable = { as = "ammunition" }
    return
  end
  local own, unready = arm_of(weapon, kind), weapon.given.wieldUnproperly
  own.kind, own.skill = (word == "wand" or word == "distance") and word or "melee", word ~= "wand" and word or nil
  own.range, own.mana = clamped(kind.keys.range or 1, 1, 30), figure(weapon, "mana", 0, 1000000)
  own.fires, own.accuracy = fires, fires ~= "" and figure(weapon, "hitChance", -100, 100) or nil
  own.serves_the_unready = unready and unready[1] == true
  attributes.weapon = own
  attributes.wearable = { as = kind.keys.slottype == "two-handed" and "two_handed" or "weapon" }
  if word == "wand" then
    local least = figure(weapon, "damage", 0, 1000000000) or 0
    attributes.magic = {
      aim = "target", range = own.range, element = weapon.given.element and element_of(weapon.given.element[1]),
      damage = { min = least, max = figure(weapon, "damage", 0, 1000000000, 2) or least },
      missile = figure(weapon, "shootType", 0, 255) or C["CONST_ANI_" .. (kind.keys.shoottype or ""):upper()],
    }
  end
end

local function attributes_of(weapon, kind)
  local given = weapon.given
  local attributes = {
    defence = given.defense and {
      value = figure(weapon, "defense", 0, 1000000), modifier = figure(weapon, "defense", -1000, 1000, 2),
    },
    charges = given.charges and { number = figure(weapon, "charges", 1, 65535) },
    decays = given.duration
      and { after = figure(weapon, "duration", 1, 31536000), into = prefab_of(kind.keys.decayto) },
    when_worn = given.transformEquipTo and { becomes = prefab_of(given.transformEquipTo[1]) },
    when_removed = given.transformDeEquipTo and { becomes = prefab_of(given.transformDeEquipTo[1]) },
    requirements = (given.level or given.magicLevel or given.premium or weapon.vocations[1]) and {
      level = figure(weapon, "level", 0, 65535), magic_level = figure(weapon, "magicLevel", 0, 65535),
      premium = given.premium and given.premium[1] == true, vocations = weapon.vocations,
    },
  }
  add_arms(attributes, weapon, kind)
  return attributes
end

local methods = {}
for name in ([[action id level magicLevel mana manaPercent health healthPercent soul breakChance premium wieldUnproperly
  onUseWeapon element attack defense range charges duration decayTo transformEquipTo transformDeEquipTo slotType
  hitChance extraElement ammoType maxHitChance damage shootType]]):gmatch("%a+") do
  methods[name] = function(weapon, ...)
    weapon.given[name] = { ... }
    return true
  end
end

function methods.vocation(weapon, name)
  local vocation = vocations.named(name)
  table.insert(weapon.vocations, vocation and vocation.ours or lower_case(objects.text(name)))
  return true
end

function methods.register(weapon)
  local kind = item_types.of(figure(weapon, "id", 0, 65535) or 0)
  if not kind.prefab then
    pack.warn_here("a weapon needs the id of an item.")
    return false
  end
  restate(kind, weapon)
  item_types.amend(kind.id, attributes_of(weapon, kind))
  script(kind.id, weapon.given.onUseWeapon and weapon.given.onUseWeapon[1])
  local costs = {
    mana_percent = not weapon.given.mana and figure(weapon, "manaPercent", 0, 100) or 0,
    health = figure(weapon, "health", 0, 1000000000) or 0, soul = figure(weapon, "soul", 0, 255) or 0,
    health_percent = not weapon.given.health and figure(weapon, "healthPercent", 0, 100) or 0,
  }
  local has_costs = costs.mana_percent + costs.health + costs.health_percent + costs.soul > 0
  weapons.costs[kind.prefab] = has_costs and costs or nil
  return true
end

objects.state_methods("Weapon", methods)

return weapons
