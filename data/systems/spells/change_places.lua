-- The spell "change places" swaps its caster with the creature that it is attacking or following.
-- Its words, costs and requirements are in prefabs/spells.yaml. A refusal here costs the caster nothing.
local reach = 4

on("invoke", { spell = "change places" }, function(invoke)
  local caster = invoke.actor
  local other = caster.quarry and caster.quarry.creature or refuse("You need a target to change places with.")
  local here, there = caster.position, other.position
  -- A magic that does nothing is still refused out of range or behind a wall.
  caster:unleash({ magic = { range = reach }, target = other })
  -- And this wherever a blow would be, as in a protection zone.
  run("assault", { actor = caster, target = other })
  caster:arrive(there)
  other:arrive(here)
  flash(here, settings("effects").teleport)
  flash(there, settings("effects").teleport)
end)
