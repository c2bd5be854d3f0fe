-- Finding houses, and a player's standing in them.

---The id of the house that a tile is in.
---@param where Position|Entity
---@return integer?
function house_at(where)
  local zone = find.at(where, "house_zone")[1]
  return zone and zone.house_zone.house
end

---What is known of a house: its `name`, `tiles`, `price`, `rent`, `exit`, `owner` and more. Nil if there is none.
---@param id integer
---@return table?
function house_info(id)
  return (ask("describe_house", { house = id }))
end

---Its rank in that house.
---@param id integer
---@return "none"|"guest"|"subowner"|"owner"
function Entity:house_rank(id)
  local asked = ask("rank_in_house", { actor = self, house = id })
  return asked and asked.rank or "none"
end

---The id of the house that this character owns.
---@return integer?
function Entity:owned_house()
  local character = self.character
  local estate = character and find.one({ householder = { character = character.id } })
  return estate and estate.estate.house or nil
end
