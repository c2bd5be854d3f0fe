-- The words with which TFS shows an item to one who looks at it.
local C = require("tfs.constants")
local item_attributes = require("tfs.item_attributes")
local item_types = require("tfs.item_types")
local placing = require("tfs.placing")

local of_type, own = item_types.methods, item_attributes.by_name

local item_texts = {}

---What follows a rune's name, by its id. The spells fill it in.
---@type table<integer, fun(count: integer): string>
item_texts.of_runes = {}

local function counted(number, unit)
  return ("%d %s%s"):format(number, unit, number == 1 and "" or "s")
end

---In hundredths of an ounce, with all that it holds.
---@param item Entity
---@return integer
function item_texts.weight(item)
  local sum = (item.weight and item.weight.hundredths or 0) * placing.count(item)
  for _, held in ipairs(item.container and item:contents() or {}) do
    sum = sum + item_texts.weight(held)
  end
  return sum
end

---"a sword", "12 gold coins".
---@param kind TfsItemType
---@param item Entity?
---@param subtype integer
---@return string
function item_texts.name(kind, item, subtype)
  local name = item and own.name.get(item) or of_type.getName(kind)
  if name == "" then
    return "an item of type " .. kind.id
  elseif kind.has.stackable and subtype > 1 then
    return (of_type.hasShowCount(kind) and subtype .. " " or "")
      .. (item and own.pluralname.get(item) or of_type.getPluralName(kind))
  end
  local article = item and own.article.get(item) or of_type.getArticle(kind)
  return article == "" and name or article .. " " .. name
end

local skill_names = {
  "fist fighting", "club fighting", "sword fighting", "axe fighting", "distance fighting", "shielding", "fishing",
}
local special_names = {
  "critical hit chance", "critical extra damage", "hitpoints leech chance", "hitpoints leech amount",
  "manapoints leech chance", "mana points leech amount",
}

local function add_protections(parts, percents, suffix, for_all)
  if percents[1] ~= 0 and math.min(unpack(percents)) == math.max(unpack(percents)) then
    return table.insert(parts, ("protection %s %+d%%"):format(for_all, percents[1]))
  end
  local lead = "protection "
  for index, percent in ipairs(percents) do
    if percent ~= 0 then
      parts[#parts + 1], lead = ("%s%s%s %+d%%"):format(lead, item_types.elements[index], suffix, percent), ""
    end
  end
end

local function add_abilities(parts, abilities)
  local function add(layout, names, values)
    for index, value in ipairs(values) do
      parts[#parts + 1] = value ~= 0 and layout:format(names[index], value) or nil
    end
  end
  add("%s %+d", skill_names, abilities.skills)
  add("%s %+d%%", special_names, abilities.specialSkills)
  add("%s %+d", { "magic level" }, { abilities.stats[4] })
  add_protections(parts, abilities.absorbPercent, "", "all")
  add_protections(parts, abilities.fieldAbsorbPercent, " field", "all fields")
  add("%s %+d", { "speed" }, { math.floor(abilities.speed / 2) })
end

-- Nil for what is neither a weapon nor armour.
local function gear_figures(kind, item, abilities)
  local function figure(name, method)
    return item and own[name].get(item) or of_type[method](kind)
  end
  local parts, weapon = {}, of_type.getWeaponType(kind)
  local function add(layout, value)
    parts[#parts + 1] = value ~= 0 and layout:format(value) or nil
  end
  if weapon == C.WEAPON_DISTANCE and of_type.getAmmoType(kind) ~= C.AMMO_NONE then
    add("Range:%d", figure("shootrange", "getShootRange"))
    add("Atk%+d", figure("attack", "getAttack"))
    add("Hit%%%+d", figure("hitchance", "getHitChance"))
  elseif weapon ~= C.WEAPON_NONE and weapon ~= C.WEAPON_AMMO then
    local element = item_types.elements[select(2, math.frexp(abilities.elementType))]
    add("Atk:%d" .. (element and (" physical + %d %s"):format(abilities.elementDamage, element) or ""),
      figure("attack", "getAttack"))
    add("Atk Spd:%gs", figure("attackspeed", "getAttackSpeed") / 1000)
    local defence, extra = figure("defense", "getDefense"), figure("extradefense", "getExtraDefense")
    add(("Def:%d %%+d"):format(defence), extra)
    add("Def:%d", extra == 0 and defence or 0)
  elseif weapon == C.WEAPON_NONE then
    add("Arm:%d", figure("armor", "getArmor"))
    if #parts == 0 and not of_type.hasShowAttributes(kind) then
      return nil
    end
  end
  add_abilities(parts, abilities)
  return #parts > 0 and " (" .. table.concat(parts, ", ") .. ")" or ""
end

local function one_ability(abilities)
  local name = abilities.speed > 0 and ("speed %+d"):format(abilities.speed / 2)
    or bit.band(abilities.conditionSuppressions, C.CONDITION_DRUNK) ~= 0 and "hard drinking"
    or abilities.invisible and "invisibility"
    or abilities.regeneration and "faster regeneration"
    or abilities.manaShield and "mana shield"
  return name and " (" .. name .. ")"
end

-- Trophies show their text below the rest.
local function is_sign(kind)
  return kind.has.signboard and (kind.id < 7369 or kind.id > 7371)
end

local function reading(item, distance)
  local written = item and own.text.get(item)
  if distance > 4 then
    return ".\nYou are too far away to read it"
  elseif not written then
    return ".\nNothing is written on it"
  end
  local writer, date = own.writer.get(item), own.date.get(item)
  return ".\n" .. (writer and writer .. " wrote" .. (date and os.date(" on %d %b %Y", date) or "") or "You read")
    .. ": " .. written
end

local function particulars(kind, item, subtype, distance)
  if of_type.isRune(kind) then
    return item_texts.of_runes[kind.id] and item_texts.of_runes[kind.id](subtype) or ""
  end
  local abilities, has = of_type.getAbilities(kind), kind.has
  local figures = gear_figures(kind, item, abilities)
  local action, door = item and own.aid.get(item) or 0, of_type.getLevelDoor(kind)
  if figures then
    return figures
  elseif has.container then
    return item and item.unique and "" or (" (Vol:%d)"):format((item or has).container.capacity)
  elseif one_ability(abilities) then
    return one_ability(abilities)
  elseif of_type.getType(kind) == C.ITEM_TYPE_KEY then
    return action ~= 0 and (" (Key:%04d)"):format(action) or ""
  elseif has.vessel and subtype <= 0 then
    return ". It is empty"
  elseif has.vessel or has.splash then
    local liquid = subtype > 0 and of_type.getName(item_types.of(subtype)) or ""
    return " of " .. (liquid ~= "" and liquid or "unknown")
  elseif is_sign(kind) then
    return reading(item, distance)
  end
  return door ~= 0 and action >= door and " for level " .. action - door or ""
end

local units = { { 86400, "day" }, { 3600, "hour" }, { 60, "minute" }, { 1, "second" } }

local function time_left(item)
  local left = item and own.duration.get(item)
  if not left then
    return " that is brand-new"
  end
  left = math.floor(left / 1000)
  local index = 1
  while index < #units and left < units[index][1] do
    index = index + 1
  end
  local large, small = units[index], units[index + 1]
  local rest = small and math.floor(left % large[1] / small[1]) or 0
  return " that will expire in " .. counted(math.floor(left / large[1]), large[2])
    .. (rest > 0 and " and " .. counted(rest, small[2]) or "")
end

local function demands(kind)
  if of_type.getWieldInfo(kind) == 0 then
    return ""
  end
  local needs, whom, levels = kind.has.requirements, of_type.getVocationString(kind), {}
  levels[#levels + 1] = needs.level > 0 and ("level %d or higher"):format(needs.level) or nil
  levels[#levels + 1] = needs.magic_level > 0 and ("magic level %d or higher"):format(needs.magic_level) or nil
  return ("\nIt can only be wielded properly by %s%s%s."):format(needs.premium and "premium " or "",
    whom ~= "" and whom or "players", #levels > 0 and " of " .. table.concat(levels, " and ") or "")
end

---What other rules say of an item in place of its description, such as a house's door.
---@param item Entity
---@return string?
function item_texts.special(item)
  local remark = (item.house_door or item.bed) and ask("remark", { actor = item, target = item })
  return own.description.get(item) or (remark and remark.text ~= "" and remark.text:gsub("^\n", "") or nil)
end

---@param kind TfsItemType
---@param item Entity? without one, of a new item of that type
---@param distance integer
---@param subtype integer? for that case
---@return string
function item_texts.description(kind, item, distance, subtype)
  subtype = item and placing.subtype(item) or subtype or -1
  local written = item and own.text.get(item)
  local parts = { item_texts.name(kind, item, subtype), particulars(kind, item, subtype, distance) }
  parts[#parts + 1] = of_type.hasShowCharges(kind) and " that has " .. counted(subtype, "charge") .. " left" or nil
  parts[#parts + 1] = of_type.hasShowDuration(kind) and time_left(item) or nil
  parts[#parts + 1] = (is_sign(kind) and written and "" or ".") .. demands(kind)
  local weight = item and item_texts.weight(item) or of_type.getWeight(kind)
  if distance <= 1 and weight > 0 and kind.has.portable then
    local are_several = item and placing.count(item) > 1 and of_type.hasShowCount(kind)
    parts[#parts + 1] = ("\n%s %.2f oz."):format(are_several and "They weigh" or "It weighs", weight / 100)
  end
  local more = item and item_texts.special(item) or (distance <= 1 and of_type.getDescription(kind) or "")
  parts[#parts + 1] = more ~= "" and "\n" .. more or nil
  parts[#parts + 1] = written and kind.has.signboard and not is_sign(kind) and "\n" .. written or nil
  return table.concat(parts)
end

return item_texts
