-- What a player may wear and ride.

local function offer_in(offers, wanted)
  for _, offer in ipairs(offers) do
    if offer.look == wanted or lower_case(offer.name) == lower_case(tostring(wanted)) then
      return offer
    end
  end
  return nil
end

---Whether it may wear that outfit now.
---@param outfit string|integer a name or a look
---@param addons? integer and these: 1, 2, or 3 for both
---@return boolean
function Entity:has_outfit(outfit, addons)
  local looks = ask("list_looks", { actor = self })
  local offer = looks and offer_in(looks.outfits, outfit)
  return offer ~= nil and bit.band(offer.addons, addons or 0) == (addons or 0)
end

---Whether it may ride that mount now.
---@param mount string|integer a name or a look
---@return boolean
function Entity:has_mount(mount)
  local looks = ask("list_looks", { actor = self })
  return looks ~= nil and offer_in(looks.mounts, mount) ~= nil
end
