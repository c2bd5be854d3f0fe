-- What scripts' conditions do beyond the stock rules: soul comes back, defence fails, and some end with the session.
local C = require("tfs.constants")
local afflictions = require("tfs.afflictions")
local forms = require("tfs.condition_forms")
local native = require("tfs.native")
local pack = require("tfs.pack")
local vocations = require("tfs.vocations")
require("tfs.conditions")

runs_before("tfs/sessions.lua")

on("tfs_soul_due", "tfs_soul", function(due, soul)
  local player = due.target
  if not afflictions.has(player, C.CONDITION_SOUL, 0) then
    player.tfs_soul = nil
    return
  end
  player:schedule(soul.every, "tfs_soul_due")
  local vocation, points = vocations.of(player), player.soul and player.soul.points or 100
  if vocation and player.position and not find.at(player.position, "protection_zone")[1] then
    player.soul = { points = math.max(math.min(points + soul.gain, vocation.figures.soul_max), 0) }
  end
end)

before("damage", "tfs_undefended", function(damage)
  damage.meets_defence = false
end)

on("changed", "conditions", "tfs_undefended", function(change)
  local conditions = change.target.conditions
  for _, one in ipairs(conditions and conditions.all or {}) do
    if one.what.source:find(":undefended$") then
      return
    end
  end
  change.target.tfs_undefended = nil
end)

-- TFS saves none that has no end, or that belongs to a slot.
on("returned", "conditions", function(back, conditions)
  for _, one in ipairs(conditions.all) do
    local _, id = forms.identity(one.what.kind, one.what.source)
    if one.what.lasts >= forms.seconds(-1) or id > C.CONDITIONID_COMBAT then
      run("relieve", { target = back.target, kind = one.what.kind, source = one.what.source })
    end
  end
end)

pack.when_loaded(function()
  native.default_setting("conditions.most", "200")
end)
