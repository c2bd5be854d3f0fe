-- The commands that TFS 1.0 to 1.2 had built in, for those whom XML/commands.xml allows them.
local C = require("tfs.constants")
local Game = require("tfs.game")
local native = require("tfs.native")
local objects = require("tfs.objects")
local pack = require("tfs.pack")

-- Each gives its answer. !sellhouse is among the stock `house_words`.
local commands = {
  ["/reload"] = function()
    return Game.reload() and "Reloading all scripts."
  end,
  ["/raid"] = function(name)
    local outcome = Game.startRaid(name)
    return (outcome == true or outcome == C.RETURNVALUE_NOERROR) and "Raid started."
      or "There is no such raid, or another is under way."
  end,
}

local function register(fields)
  local action = objects.classes.TalkAction(fields.cmd)
  action:separator(" ")
  action:accountType(fields.acctype)
  action:onSay(function(player, _, parameter)
    if player:getGroup():getId() < objects.integer(fields.group) then
      return true
    end
    player:sendTextMessage(C.MESSAGE_STATUS_CONSOLE_BLUE, commands[fields.cmd](parameter))
    return false
  end)
  action:register()
end

pack.at(pack.steps.settings, function()
  local root = native.xml("XML/commands.xml", "commands")
  for _, element in ipairs(root and root.children or {}) do
    if commands[element.fields.cmd] and element.fields.group and element.fields.acctype then
      register(element.fields)
    end
  end
end)
