-- Where a pack's scripts deal with houses, the stock words for that stand aside. Also Player:onWrapItem.
local events = require("tfs.events")
local houses = require("tfs.houses")
local native = require("tfs.native")
local pack = require("tfs.pack")
local script_values = require("tfs.script_values")
local things = require("tfs.things")

local replaced_by = {
  setOwnerGuid = { "buy", "leave", "info" }, startTrade = { "sell", "info" }, kickPlayer = { "throw_out", "info" },
  sendHouseWindow = { "guests", "subowners", "door", "info" },
}

local function wrap(request)
  local player, item = request.actor, request.target
  local at = item:exists() and item.position
  if not at or at.z ~= player.position.z or at:distance(player.position) > 1 or item.unique
    or not script_values.get(item, "@wrapid") then
    refuse("Sorry, not possible.")
  end
  events.call("Player", "onWrapItem", things.creature(player), things.item(item))
end

pack.when_loaded(function()
  on("changed", "house_plans", houses.forget_plans)
  for method, words in pairs(replaced_by) do
    for _, word in ipairs(pack.mentions(method) and words or {}) do
      native.default_setting("house_words." .. word, '""')
    end
  end
  if events.has("Player", "onWrapItem") then
    native.stand_aside("house_wrapping")
    on("wrap", wrap)
  end
end)
