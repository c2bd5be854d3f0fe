-- What a creature carries: finding it, adding to it, and using it up.

local last_slot = 10
local pile_max = 100
-- Each is a search for room.
local piles_max = 100

local function size_of(item)
  local count = item.count
  return count and count.number or 1
end

local function check_count(count)
  if type(count) ~= "number" or count < 0 or count % 1 ~= 0 then
    error(("a count is a whole number from 0 up, not %s."):format(tostring(count)), 0)
  end
end

---What is in its slots and in the containers there, each before its contents. Not its depot.
---@param filter? Filter
---@return Entity[]
function Entity:carried(filter)
  local found = {}
  for slot = 1, last_slot do
    local worn = self:slot(slot)
    if worn then
      if worn:matches(filter) then
        found[#found + 1] = worn
      end
      for _, item in ipairs(worn:all_contents(filter)) do
        found[#found + 1] = item
      end
    end
  end
  return found
end

---How many of that prefab it carries. A pile counts as its size.
---@param name string
---@return integer
function Entity:count_of(name)
  local sum = 0
  for _, item in ipairs(self:carried({ prefab = name })) do
    sum = sum + size_of(item)
  end
  return sum
end

---The value of the coins that it carries.
---@return integer
function Entity:money()
  local sum = 0
  for _, pile in ipairs(self:carried("coin")) do
    sum = sum + pile.coin.value * size_of(pile)
  end
  return sum
end

---Makes items, in piles if they stack, and finds room for them in its slots or containers. With none, it is refused.
---@param what string|Blueprint
---@param count? integer at most 100 piles or single items
---@param may_drop? boolean what does not fit lands at its feet
function Entity:give(what, count, may_drop)
  if count == nil then
    run("give", { receiver = self, what = what, may_drop = may_drop })
    return
  end
  check_count(count)
  local pile = {}
  for key, value in pairs(type(what) == "table" and what or { what }) do
    pile[key] = value
  end
  local kind = find.prefab(pile.prefab or pile[1] or "")
  local most = kind and kind.stackable and pile_max or 1
  if count > most * piles_max then
    refuse("That is too many at once.")
  end
  for left = count, 1, -most do
    pile.count = left > 1 and most > 1 and math.min(left, most) or nil
    run("give", { receiver = self, what = pile, may_drop = may_drop })
  end
end

---Destroys that many of a prefab that it carries. It is refused if there are fewer.
---@param name string
---@param count? integer 1 if left out
function Entity:take(name, count)
  local left = count or 1
  check_count(left)
  local items = self:carried({ prefab = name })
  -- Backwards, so that a bag is not gone with the one that holds it.
  for index = #items, 1, -1 do
    if left == 0 then
      break
    end
    local taken = math.min(left, size_of(items[index]))
    items[index]:consume(taken)
    left = left - taken
  end
  if left > 0 then
    refuse("You do not have enough of that.")
  end
end
