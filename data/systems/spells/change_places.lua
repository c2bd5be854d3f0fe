-- The spell "change places" swaps its caster with the creature that it is attacking or following.
-- Its words, costs and requirements are in prefabs/spells.yaml. A refusal here costs the caster nothing.
local reach = 4

on("invoke", { spell = "change places" }, function(invoke)
  local caster = invoke.actor
  local other = caster.quarry and caster.quarry.creature or refuse("You need a target to change places with.")
  local here, there = caster.position, other.position
  if here.z ~= there.z or math.max(math.abs(here.x - there.x), math.abs(here.y - there.y)) > reach then
    refuse("Your target is too far away.")
  end
  -- Refused wherever a blow would be, as in a protection zone.
  run("assault", { actor = caster, target = other })
  caster:move(there)
  other:move(here)
  flash(here, settings("effects").teleport)
  flash(there, settings("effects").teleport)
end)
