-- Keeps the roster of characters up to date, and carries out the orders that queries leave for offline ones.
local native = require("tfs.native")
local pack = require("tfs.pack")
local roster = require("tfs.roster")
require("tfs.database")

attribute("tfs_order_for", { character = integer(0) }, { findable = true })
attribute("tfs_order", {
  number = integer(0),
  kind = choice("credit", "account_type", "add_death", "drop_deaths"),
  amount = number,
  death = optional({ at = time, level = integer(0), killer = text, worst = text, by_player = false }),
}, { audited = true })

-- One that has never logged in has no shelf, and gets its orders at its first login.
on("start", "tfs_order_for", function(_, order)
  local id = order.character
  task(function()
    local character = fetch("character " .. id)
    if character then
      roster.carry_out_orders(character)
    end
  end)
end)

local function note(change)
  emit("tfs_note_character", { character = change.target })
end

-- So that login scripts see what has been ordered.
runs_before("tfs/sessions.lua")

pack.when_loaded(function()
  on("returned", function(back)
    if back.target:exists() and back.target.position then
      roster.carry_out_orders(back.target)
      roster.note_address(back.target)
    end
  end)
  for _, name in ipairs({ "offline", "bank_balance", "deaths", "script_values", "away" }) do
    on("changed", name, "offline", note)
  end
  task(function()
    emit("tfs_read_roster", {})
  end)
  for _, words in ipairs({ "INTO `", "INTO ", "into `", "into " }) do
    if pack.mentions(words .. "player_deaths") then
      native.stand_aside("death_list")
    end
  end
end)
