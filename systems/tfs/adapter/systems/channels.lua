-- The channels of chatchannels.xml with their scripts, in place of the stock ones, and lines that scripts post.
local C = require("tfs.constants")
local G = require("tfs.guest")
local messages = require("tfs.messages")
local native = require("tfs.native")
local objects = require("tfs.objects")
local pack = require("tfs.pack")
local things = require("tfs.things")

-- A script may still forbid the logout there.
runs_after("tfs/sessions.lua")

local guild_channel, party_channel, first_own_channel = 0, 1, 1000
local callback_names = { "canJoin", "onJoin", "onLeave", "onSpeak" }

local channels, has_list = {}, false

local function callbacks_of(root, element, path)
  local found = {}
  for _, name in ipairs(callback_names) do
    G[name] = nil
  end
  if not native.script_text(path) then
    pack.warn(root, element, ("there is no script %s."):format(path))
  end
  pack.run_file(path)
  for _, name in ipairs(callback_names) do
    found[name], G[name] = type(G[name]) == "function" and G[name] or nil, nil
  end
  return found
end

pack.at(pack.steps.lists, function()
  local root = native.xml("chatchannels/chatchannels.xml", "channels")
  has_list = root ~= nil
  for _, element in ipairs(root and root.children or {}) do
    local id, script = objects.integer(element.fields.id), element.fields.script
    if id <= party_channel or id >= first_own_channel then
      pack.warn(root, element, ("a channel's id goes from 2 to %d, so this is left out."):format(first_own_channel - 1))
    else
      channels[id] = script and callbacks_of(root, element, "chatchannels/scripts/" .. script) or {}
      channels[id].name = element.fields.name or ""
    end
  end
end)

local function agrees(channel, name, player)
  return not channel or not channel[name] or pack.call(channel[name], things.creature(player)) == true
end

local function list_channels(request)
  local all = request.all
  for id, channel in pairs(channels) do
    if (request.only or id) == id and request.actor:exists() and agrees(channel, "canJoin", request.actor) then
      all[#all + 1] = { id = id, name = channel.name }
    end
  end
  request.all = all
end

local function may_use(player, id)
  for _, access in ipairs((ask("list_channels", { actor = player, only = id }) or { all = {} }).all) do
    if access.id == id then
      return access.is_open
    end
  end
  return false
end

local function open(request)
  local player, id = request.actor, request.channel
  local is_new = channels[id] and channels[id].onJoin and not messages.has_open(player, id) and may_use(player, id)
  return (not is_new or agrees(channels[id], "onJoin", player)) and pass or nil
end

local function leave(player, id)
  if messages.has_open(player, id) then
    agrees(channels[id], "onLeave", player)
  end
end

local function post(line)
  local player, id = line.actor, line.channel
  if not (channels[id] and channels[id].onSpeak and messages.has_open(player, id) and may_use(player, id)) then
    return pass
  end
  local kind = line.is_red and C.TALKTYPE_CHANNEL_R1 or C.TALKTYPE_CHANNEL_Y
  local verdict = pack.call(channels[id].onSpeak, things.creature(player), kind, line.text)
  if (verdict == true or type(verdict) == "number") and player:exists() then
    run("announce", {
      channel = id, text = line.text, tone = messages.tone(verdict == true and kind or verdict),
      speaker = player.name.text, level = player.level.number,
    })
    emit("line_posted", { actor = player, text = line.text, channel = id })
  end
  return nil
end

function G.sendChannelMessage(id, kind, words)
  id = objects.integer(id)
  if has_list and not channels[id] then
    return false
  end
  return (try(run, "announce", { channel = id % 65536, text = objects.text(words), tone = messages.tone(kind) }))
end

function G.sendGuildChannelMessage(guild, kind, words)
  return objects.classes.Guild(guild) ~= nil and (try(run, "announce", {
    channel = guild_channel, circle = objects.integer(guild), text = objects.text(words), tone = messages.tone(kind),
  }))
end

objects.entity_methods("Player", {
  openChannel = function(player, id)
    -- Emitted, since onJoin may be what has called this.
    emit("open_channel", { actor = player, channel = objects.integer(id) % 65536 })
    return true
  end,
})

local function any_has(name)
  for _, channel in pairs(channels) do
    if channel[name] then
      return true
    end
  end
  return false
end

pack.when_loaded(function()
  if not has_list then
    return
  end
  native.stand_aside("public_channels")
  before("list_channels", list_channels)
  on("open_channel", open)
  on("post_line", post)
  if any_has("onLeave") then
    on("close_channel", function(request)
      leave(request.actor, request.channel)
      return pass
    end)
    on("log_out", "open_channels", function(request)
      -- One whose connection drops in a fight stays until that is over.
      for id in pairs(request.was_dropped and request.actor.in_fight and {} or channels) do
        leave(request.actor, id)
      end
      return pass
    end)
  end
end)
