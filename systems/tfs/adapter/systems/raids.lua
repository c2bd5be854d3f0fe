-- Game.startRaid, and the <script> events of raids.
local C = require("tfs.constants")
local Game = require("tfs.game")
local native = require("tfs.native")
local objects = require("tfs.objects")
local pack = require("tfs.pack")

event("tfs_raid_script", { raid = "", number = 0 }, { saved = false })

local scripts_of = {} -- by the raid's prefab

pack.at(pack.steps.lists, function()
  local root = native.xml("raids/raids.xml", "raids")
  for _, entry in ipairs(root and root.children or {}) do
    local name = "raid " .. lower_case(entry.fields.name or "")
    local raid = find.is_prefab(name) and not scripts_of[name]
      and native.xml("raids/" .. (entry.fields.file or entry.fields.name .. ".xml"), "raid")
    for _, element in ipairs(raid and raid.children or {}) do
      local callback = element.tag == "script"
        and pack.callback(raid, element, "raids/scripts/" .. (element.fields.script or ""), "onRaid")
      if callback then
        scripts_of[name] = scripts_of[name] or {}
        local seconds = objects.clamped(element.fields.delay, 0, 2 ^ 31) / 1000
        table.insert(scripts_of[name], { callback = callback, after = seconds })
      end
    end
  end
end)

function Game.startRaid(name)
  name = "raid " .. lower_case(objects.text(name))
  if not find.is_prefab(name) then
    return C.RETURNVALUE_NOSUCHRAIDEXISTS
  elseif world.raid_history and world.raid_history.last_end > now() then
    return C.RETURNVALUE_ANOTHERRAIDISALREADYEXECUTING
  end
  return try(run, "start_raid", { raid = name }) and C.RETURNVALUE_NOERROR or C.RETURNVALUE_NOTPOSSIBLE
end

pack.when_loaded(function()
  after("start_raid", function(start, outcome)
    for number, script in ipairs(outcome.ok and scripts_of[start.raid] or {}) do
      world:schedule(script.after, "tfs_raid_script", { raid = start.raid, number = number })
    end
  end)
  on("tfs_raid_script", function(due)
    local script = scripts_of[due.raid] and scripts_of[due.raid][due.number]
    if script then
      pack.call(script.callback)
    end
  end)
end)
