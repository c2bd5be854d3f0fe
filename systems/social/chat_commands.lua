-- Chat commands: who may use each, how, and which file has it.
local native = ...

---@class ChatCommandOptions
---@field group? Group the lowest that may use it; each use of a staff command is logged
---@field help? string what it does, in a sentence
---@field usage? string its arguments, as "NAME[, REASON]"

---@class ChatCommandEntry: ChatCommandOptions
---@field word string
---@field system? string the file that has it, unless it is built in

local entries = {}
local groups = { player = true, gamemaster = true, god = true }
local option_names = { group = true, help = true, usage = true }

local function check(word, options, handler)
  if type(word) ~= "string" or not word:find("^[^ %c]+$") then
    error('a chat command is one word, as in chat_command("/online", function(player, argument) end).', 3)
  elseif type(options) ~= "table" or type(handler) ~= "function" then
    error("chat_command takes a word, a table of options if there are any, and a function.", 3)
  end
  for name, value in pairs(options) do
    if not option_names[name] then
      error(("%s is no option. They are: group, help, usage."):format(tostring(name)), 3)
    elseif type(value) ~= "string" then
      error(("the option %s is a string."):format(name), 3)
    end
  end
  if not groups[options.group or "player"] then
    error(("%s is no group. They are: player, gamemaster, god."):format(options.group), 3)
  end
end

---Makes a word a command: a line that starts with it, in any letter case, goes to the handler and is not spoken.
---@param word string with its sign, if it is to have one: "/kick", "!online"
---@param options ChatCommandOptions
---@param handler fun(player: Entity, argument: string): boolean? `return false` refuses, and shows the usage
---@overload fun(word: string, handler: fun(player: Entity, argument: string): boolean?)
function chat_command(word, options, handler)
  if handler == nil then
    options, handler = {}, options
  end
  check(word, options, handler)
  local system, is_on = native.loading()
  if not is_on then
    return
  end
  word = lower_case(word)
  if entries[word] then
    error(("%s is a chat command of %s already. Choose another word, or put one file in systems.off."):format(
      word, entries[word].system), 2)
  end
  local group, usage = options.group or "player", options.usage
  entries[word] = { word = word, system = system, group = group, help = options.help, usage = usage }

  on("chat_command", { word = word }, function(said)
    if not said.actor:has_rights(group) then
      refuse("You may not use that command.")
    elseif handler(said.actor, said.argument) == false then
      refuse("Usage: " .. word .. (usage and " " .. usage or ""))
    end
  end)
  if group ~= "player" then
    after("chat_command", { word = word }, function(said, outcome)
      if outcome.ok and said.actor:exists() then
        log(said.actor.name.text, "used", word, said.argument)
      end
    end)
  end
end

---The chat commands, in the order of their words.
---@param player? Entity those that this player may use, the built-in ones too. Without one, all of the scripts'
---@return ChatCommandEntry[]
function chat_commands(player)
  local found = {}
  for word, entry in pairs(entries) do
    if not player or player:has_rights(entry.group) then
      found[#found + 1] =
        { word = word, system = entry.system, group = entry.group, help = entry.help, usage = entry.usage }
    end
  end
  local built_in = player and ask("list_commands", { actor = player })
  for _, entry in ipairs(built_in and built_in.all or {}) do
    if not entries[entry.word] then
      local usage, help = entry.usage ~= "" and entry.usage or nil, entry.help ~= "" and entry.help or nil
      found[#found + 1] = { word = entry.word, group = "player", help = help, usage = usage }
    end
  end
  table.sort(found, function(a, b)
    return a.word < b.word
  end)
  return found
end
