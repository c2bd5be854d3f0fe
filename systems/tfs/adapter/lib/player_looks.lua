-- Player: its outfits and mounts.
local native = require("tfs.native")
local objects = require("tfs.objects")
local pack = require("tfs.pack")
require("tfs.creatures")

local integer = objects.integer

-- Scripts name a mount by its id or its name, and we by its look.
local mount_looks = {}

pack.at(pack.steps.settings, function()
  local root = native.xml("XML/mounts.xml", "mounts")
  for _, element in ipairs(root and root.children or {}) do
    local fields = element.fields
    mount_looks[tonumber(fields.id) or 0] = tonumber(fields.clientid)
    mount_looks[lower_case(fields.name or "")] = tonumber(fields.clientid)
  end
end)

local function mount_look(value)
  return mount_looks[tonumber(value) or lower_case(objects.text(value))]
end

local function owns_mount(player, value)
  for _, look in ipairs(player.stable and player.stable.looks or {}) do
    if look == mount_look(value) then
      return true
    end
  end
  return false
end

local function granted_addons(player, look)
  for _, outfit in ipairs(player.wardrobe and player.wardrobe.all or {}) do
    if outfit.look == look then
      return outfit.addons
    end
  end
  return nil
end

local function change_outfit(request_name, player, look, addons)
  return (try(run, request_name, { target = player, outfit = tostring(integer(look)), addons = integer(addons) % 4 }))
end

local function change_mount(request_name, player, value)
  return (try(run, request_name, { target = player, mount = tostring(mount_look(value)) }))
end

objects.entity_methods("Player", {
  addOutfit = function(player, look) return change_outfit("grant_outfit", player, look) end,
  addOutfitAddon = function(player, look, addons) return change_outfit("grant_outfit", player, look, addons) end,
  removeOutfit = function(player, look) return change_outfit("take_outfit", player, look) end,
  canWearOutfit = function(player, look, addons) return player:has_outfit(integer(look), integer(addons)) end,
  sendOutfitWindow = function(player) return (try(run, "show_outfits", { actor = player })) end,
  hasMount = owns_mount,

  removeOutfitAddon = function(player, look, addons)
    return integer(addons) ~= 0 and change_outfit("take_outfit", player, look, addons)
  end,
  hasOutfit = function(player, look, addons)
    local name, granted = "outfit " .. integer(look), granted_addons(player, integer(look))
    if integer(addons) == 0 and find.is_prefab(name) and not find.prefab(name).costume.locked then
      return true
    end
    return granted ~= nil and bit.band(granted, integer(addons)) == integer(addons)
  end,
  addMount = function(player, value)
    return mount_look(value) ~= nil and not owns_mount(player, value) and change_mount("grant_mount", player, value)
  end,
  removeMount = function(player, value)
    return owns_mount(player, value) and change_mount("take_mount", player, value)
  end,
})
