-- The attacks and defences of monsters that name a spell or a script. Each is a prefab with a `tfs_ability`.
local C = require("tfs.constants")
local aiming = require("tfs.aiming")
local combat_class = require("tfs.combat_class")
local native = require("tfs.native")
local pack = require("tfs.pack")
local spells = require("tfs.spells")
local things = require("tfs.things")
local variants = require("tfs.variants")

local abilities, scripts = {}, {}

-- A script's last combat tells whether it has an area, and takes its damage from the monster's file.
local function load_script(what)
  local path = "spells/scripts/" .. what.script
  if not scripts[path] then
    combat_class.last = nil
    local callback = pack.callback({ file = what.file }, { line = what.line }, path, "onCastSpell")
    local combat = combat_class.last
    scripts[path] = { callback = callback, has_area = combat ~= nil and combat.area ~= nil }
    if combat and combat.formula and combat.formula.type == C.COMBAT_FORMULA_DAMAGE then
      combat.formula = nil
    end
  end
  local script = scripts[path]
  return script.callback and {
    callback = script.callback, needs_target = not script.has_area, is_at_target = what.needs_target,
    needs_direction = what.needs_direction,
  }
end

local function define(name, what)
  local spell = what.script ~= "" and load_script(what) or what.script == "" and spells.named(what.spell)
  if not spell and what.script == "" then
    native.fault(false, what.file, what.line, ('there is no spell "%s".'):format(what.spell))
  end
  abilities[name] = { spell = spell, min = what.min, max = what.max, is_attack = what.is_attack }
  -- With a magic that is for the monster itself, it needs no clear line to its quarry.
  define_prefab(name, { spell = true, own_casting = true, magic = not what.is_attack and { aim = "self" } or nil })
end

local function variant_for(monster, spell, target)
  if spell.needs_target or spell.is_rune then
    return variants.of_creature(target)
  elseif spell.is_at_target then
    return variants.of_position(target.position)
  elseif spell.is_target_or_ahead then
    local victim = aiming.victim_of(monster)
    return victim and aiming.reaches(spell, monster.position, victim.position) and variants.of_creature(victim)
  end
  return variants.of_position(aiming.tile_of(monster, spell.needs_direction))
end

local function invoke(request)
  local monster, ability = request.actor, abilities[request.spell]
  if not ability then
    return pass
  end
  local target = ability.is_attack and aiming.victim_of(monster) or not ability.is_attack and monster
  local variant = target and ability.spell and monster.position and variant_for(monster, ability.spell, target)
  if variant then
    local has_values = ability.min ~= 0 or ability.max ~= 0
    monster.tfs_combat_values = has_values and { min = ability.min, max = ability.max } or nil
    pack.call(ability.spell.callback, things.creature(monster), variant)
  end
  return nil
end

pack.when_loaded(function()
  for _, name in ipairs(find.prefabs("tfs_ability")) do
    define(name, find.prefab(name).tfs_ability)
  end
  if next(abilities) then
    on("invoke", invoke)
  end
end)
