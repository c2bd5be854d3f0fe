-- TalkAction: a line that starts with certain words goes to a script, which says whether it is still spoken.
local C = require("tfs.constants")
local groups = require("tfs.groups")
local native = require("tfs.native")
local objects = require("tfs.objects")
local pack = require("tfs.pack")
local things = require("tfs.things")

local by_first_word = {}

local function register(action)
  for _, words in ipairs(action.words) do
    local first = lower_case(words):match("^%S*")
    by_first_word[first] = by_first_word[first] or {}
    table.insert(by_first_word[first], { words = words, action = action })
  end
  return true
end

pack.list("talkactions", function(element, root)
  local fields, words = element.fields, {}
  for each in (fields.words or ""):gmatch("[^;]+") do
    words[#words + 1] = each
  end
  local callback = fields.script and pack.callback(root, element, "talkactions/scripts/" .. fields.script, "onSay")
  if callback then
    register({ words = words, callback = callback, separator = fields.separator })
  end
end)

objects.class("TalkAction", nil, function(...)
  return objects.new("TalkAction", { words = { ... } })
end)
objects.properties("TalkAction",
  { onSay = "callback", separator = "separator", access = "needs_access", accountType = "account_type" })
objects.state_methods("TalkAction", {
  register = function(action)
    return action.callback ~= nil and register(action)
  end,
})

-- Nil if the line is not for it. Only an action whose separator is a space takes a parameter.
local function parameter_of(line, entry)
  local rest = line:sub(#entry.words + 1)
  if lower_case(line:sub(1, #entry.words)) ~= lower_case(entry.words) or not (rest == "" or rest:find("^ ")) then
    return nil
  end
  local parameter, separator = rest:match("^ *(.*)$"), entry.action.separator or '"'
  if separator == " " or parameter == "" then
    return parameter
  end
  return parameter:sub(1, #separator) == separator and parameter:sub(#separator + 1) or nil
end

local talk_types = {
  say = C.TALKTYPE_SAY, whisper = C.TALKTYPE_WHISPER, yell = C.TALKTYPE_YELL, npc = C.TALKTYPE_PRIVATE_PN,
  channel = C.TALKTYPE_CHANNEL_Y, message = C.TALKTYPE_PRIVATE_TO, broadcast = C.TALKTYPE_BROADCAST,
}

local function say(request)
  local line, player = request.text, request.actor
  for _, entry in ipairs(by_first_word[lower_case(line:match("^%S*"))] or {}) do
    local parameter, action = parameter_of(line, entry), entry.action
    if parameter and player.character then
      if (action.needs_access and not groups.of(player).access)
        or groups.account_type(player) < objects.integer(action.account_type) then
        return pass
      end
      local done, is_spoken =
        pack.try(action.callback, things.creature(player), entry.words, parameter, talk_types[request.voice])
      if not done then
        refuse("Sorry, that went wrong.")
      end
      return is_spoken and player:exists() and pass or nil
    end
  end
  return pass
end

pack.when_loaded(function()
  local words = {}
  for word in pairs(by_first_word) do
    words[#words + 1] = word
  end
  if words[1] then
    on("say", native.talk_gate(words), say)
  end
end)
