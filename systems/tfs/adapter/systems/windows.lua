-- Windows that scripts open, and the creature events that answer them: texts, popups and modal windows.
local C = require("tfs.constants")
local creature_events = require("tfs.creature_events")
local item_types = require("tfs.item_types")
local objects = require("tfs.objects")
local pack = require("tfs.pack")
local positions = require("tfs.positions")
local things = require("tfs.things")
require("tfs.network_messages")

local integer, clamped, as_text = objects.integer, objects.clamped, objects.text

-- A text window shows an item that is made for it. What is written there goes on to the original, if there is one.
attribute("tfs_text_window", { sheet = entity }, { saved = false })
attribute("tfs_sheet", { original = entity }, { saved = false })

local length_max, no_answer = 4000, 255

local function drop_sheet(player)
  local sheet = player.tfs_text_window and player.tfs_text_window.sheet
  if sheet and sheet:exists() then
    sheet:destroy()
  end
  player.tfs_text_window = nil
end

local function show_text(player, what, words, can_write, length)
  local original = objects.entity(what, "Item")
  local kind = item_types.named(original and original.item.id or what)
  if not kind.prefab then
    return false
  end
  words = as_text(words)
  if original and words ~= "" then
    original.inscription = { text = words }
  end
  drop_sheet(player)
  local sheet = spawn({ kind.prefab, transient = true, tfs_sheet = { original = original } }, "parked")
  sheet.inscription = original and original.inscription and snapshot(original.inscription) or { text = words }
  length = integer(length, -1) >= 0 and integer(length) or integer(kind.keys.maxtextlen)
  sheet.writable = can_write and { length_max = clamped(math.max(length, #words), 1, length_max) } or nil
  player.tfs_text_window, player.last_read = { sheet = sheet }, { item = sheet }
  send("text_shown", { actor = player, target = sheet })
  if not can_write then
    drop_sheet(player)
  end
  return true
end

local function all_accept(player, item, words)
  for _, event in ipairs(creature_events.of(player, "textedit")) do
    if not pack.call(event.callback, things.creature(player), things.item(item), words) then
      return false
    end
  end
  return true
end

local function write(request)
  local player, item = request.actor, request.target
  if not item.tfs_sheet then
    if all_accept(player, item, request.text) and item:exists() then
      return pass
    end
    player.last_read = nil
    return nil
  end
  local original = item.tfs_sheet.original
  local is_at_hand = not original or (original:exists() and original.position ~= nil
    and original.position.z == player.position.z and original.position:distance(player.position) <= 1)
  if is_at_hand and all_accept(player, original or item, request.text) and original and original:exists() then
    original.inscription = request.text ~= "" and { text = request.text, writer = player.name.text, written_at = now() }
      or nil
  end
  -- The script may have opened the next window.
  if item:exists() then
    item:destroy()
  end
  return nil
end

objects.entity_methods("Player", {
  showTextDialog = show_text,
  popupFYI = function(player, words)
    send("popup", { target = player, text = as_text(words) })
    return true
  end,
  addMapMark = function(player, at, icon, words)
    send("minimap_mark",
      { target = player, position = positions.read(at), icon = integer(icon) % 256, text = as_text(words) })
    return true
  end,
  sendTutorial = function(player, page)
    send("tutorial_page", { target = player, number = integer(page) % 256 })
    return true
  end,
  -- A native client takes extended opcodes, as OTClient does.
  getClient = function(player)
    local client = ask("describe_client", { actor = player })
    return {
      version = client.is_native and 1098 or client.version,
      os = (client.is_otclient or client.is_native) and C.CLIENTOS_OTCLIENT_LINUX
        or client.version > 0 and C.CLIENTOS_WINDOWS or 0,
    }
  end,
})

objects.class("ModalWindow", nil, function(id, title, words)
  return objects.new("ModalWindow", {
    id = integer(id), title = as_text(title), message = as_text(words), buttons = {}, choices = {},
    enter = no_answer, escape = no_answer, has_priority = false,
  })
end)

-- The texts, the ids with commas between, and the place of each id.
local function columns(options)
  local texts, ids, places = {}, {}, {}
  for index, option in ipairs(options) do
    texts[index], ids[index], places[option.id] = option.text, option.id, index
  end
  return texts, table.concat(ids, ","), places
end

local function show_modal(window, object)
  local player = things.creature_of(object)
  if not player then
    return nil
  end
  local buttons, button_ids, places = columns(window.buttons)
  local choices, choice_ids = columns(window.choices)
  local done, reason = try(run, "show_dialog", {
    target = player, title = window.title, text = window.message, buttons = buttons, choices = choices,
    enter = places[window.enter], escape = places[window.escape],
    topic = ("tfs %d;%s;%s"):format(window.id, button_ids, choice_ids),
  })
  if not done then
    error(reason, 0)
  end
  return true
end

local methods = { sendToPlayer = show_modal }
function methods.getId(window) return window.id end
function methods.getButtonCount(window) return #window.buttons end
function methods.getChoiceCount(window) return #window.choices end
function methods.delete(window) window.buttons, window.choices = {}, {} end
for name, field in pairs({ Button = "buttons", Choice = "choices" }) do
  methods["add" .. name] = function(window, id, words)
    table.insert(window[field], { id = integer(id) % 256, text = as_text(words) })
    return true
  end
end
for _, property in ipairs({
  { "getTitle", "setTitle", "title", as_text }, { "getMessage", "setMessage", "message", as_text },
  { "getDefaultEnterButton", "setDefaultEnterButton", "enter", integer },
  { "getDefaultEscapeButton", "setDefaultEscapeButton", "escape", integer },
  { "hasPriority", "setPriority", "has_priority", function(value) return value and true or false end },
}) do
  local getter, setter, field, read = unpack(property)
  methods[getter] = function(window) return window[field] end
  methods[setter] = function(window, value)
    window[field] = read(value)
    return true
  end
end
objects.state_methods("ModalWindow", methods)

local function id_at(ids, place_wanted)
  local index = 0
  for id in ids:gmatch("%d+") do
    index = index + 1
    if index == place_wanted then
      return tonumber(id)
    end
  end
  return no_answer
end

local function answered(answer)
  local id, buttons, choices = answer.topic:match("^tfs (%-?%d+);(.*);(.*)$")
  for _, event in ipairs(id and creature_events.of(answer.actor, "modalwindow") or {}) do
    pack.call(event.callback, things.creature(answer.actor), tonumber(id), id_at(buttons, answer.button_number),
      id_at(choices, answer.choice_number))
  end
end

pack.when_loaded(function()
  on("write", write)
  on("log_out", "tfs_text_window", function(request)
    drop_sheet(request.actor)
    return pass
  end)
  on("dialog_answered", "tfs_events", answered)
end)
