-- A character's depot chest and inbox.

local chest_slot = 100
local inbox_slot = 102

---Its depot chest, or nil if it has never needed one.
---@return Entity?
function Entity:depot_chest()
  return self:slot(chest_slot)
end

---Its inbox, or nil if it has never needed one.
---@return Entity?
function Entity:inbox()
  return self:slot(inbox_slot)
end
