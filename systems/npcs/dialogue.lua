-- An NPC's side of a talk as straight-line code. Each customer has a run of its own.

---@class Dialogue
---@field npc Entity
---@field customer Entity
---@field line string what the customer said last
local Dialogue = {}
Dialogue.__index = Dialogue

local function is_of_a_word(byte)
  return byte:find("[%w\128-\255]") ~= nil
end

local function find_word(line, word, is_whole)
  line, word = lower_case(line), lower_case(word)
  local first, last = line:find(word, 1, true)
  while first and word ~= "" do
    local starts = first == 1 or not is_of_a_word(line:sub(first - 1, first - 1))
    if starts and not (is_whole and is_of_a_word(line:sub(last + 1, last + 1))) then
      return true
    end
    first, last = line:find(word, first + 1, true)
  end
  return false
end

local function first_of(line, words, is_whole)
  for _, word in ipairs(type(words) == "table" and words or { words }) do
    if find_word(line, word, is_whole) then
      return word
    end
  end
  return nil
end

---Says a line to the customer. $name is the customer's name, and words in {braces} are links.
---@param line string
function Dialogue:say(line)
  run("reply", { actor = self.npc, target = self.customer, text = line })
end

---Says a line, commits, and goes on with the customer's next. If the talk ends first, so does the dialogue.
---@param question string
---@return string
function Dialogue:ask(question)
  self:say(question)
  local said = await("await_line", { actor = self.npc, target = self.customer }, settings("npcs").timeout + 1)
  if not said then
    refuse()
  end
  self.line = said.text
  return said.text
end

---As `ask`, and gives whether the answer is a yes.
---@param question string
---@return boolean
function Dialogue:confirm(question)
  local answer, words = self:ask(question), settings("npcs")
  return first_of(answer, words.yes, true) ~= nil and not first_of(answer, words.no, true)
end

---The first of these that the customer's last line has, matched as a keyword is.
---@param words string|string[]
---@return string?
function Dialogue:heard(words)
  return first_of(self.line, words, false)
end

---As the global `try`, and the NPC says the reason of a refusal.
---@param body function
---@param ... any
---@return boolean done
function Dialogue:try(body, ...)
  local done, reason = try(body, ...)
  if not done then
    self:say(reason)
  end
  return done
end

---Ends the talk, unless the customer has turned to another NPC.
---@param line? string in place of the NPC's farewell
function Dialogue:finish(line)
  self:say(line or "")
  run("end_talk", { target = self.customer, with = self.npc, parting = line and "quiet" or "farewell" })
end

local function are_words(words)
  local all = type(words) == "table" and words or { words }
  for _, word in ipairs(all) do
    if type(word) ~= "string" or word == "" then
      return false
    end
  end
  return #all > 0
end

---Runs a function when a customer says one of those words to such an NPC. With no words, in place of its greeting.
---@param filter Filter which NPCs, as `{ prefab = "priest" }`
---@param words string|string[]
---@param handler fun(talk: Dialogue): any `return pass` leaves the line to the NPC's keywords and services
---@overload fun(filter: Filter, handler: fun(talk: Dialogue): any)
function dialogue(filter, words, handler)
  local is_greeting = handler == nil
  handler = handler or words
  if filter == nil or type(handler) ~= "function" or not (is_greeting or are_words(words)) then
    error('dialogue takes a filter, words if there are any, and a function: dialogue("guard", "job", f).', 2)
  end
  on(is_greeting and "greet" or "address", filter, function(said)
    local line = is_greeting and "" or said.text
    if not is_greeting and not first_of(line, words, false) then
      return pass
    end
    return handler(setmetatable({ npc = said.target, customer = said.actor, line = line }, Dialogue))
  end)
end
