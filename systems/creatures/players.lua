-- Finding players, and what they may do.

---@alias Group "player"|"gamemaster"|"god"

local ranks = { player = 1, gamemaster = 2, god = 3 }

---Like `string.lower`, and also for the letters of Latin-1, which names can have.
---@param words string
---@return string
function lower_case(words)
  return (words:lower():gsub("\195([\128-\150\152-\158])", function(last)
    return "\195" .. string.char(last:byte() + 32)
  end))
end

---Whether it is a player's character.
---@return boolean
function Entity:is_player()
  local creature = self.creature
  return creature ~= nil and creature.kind == "player"
end

---Whether it is in that group, or a higher one.
---@param group Group
---@return boolean
function Entity:has_rights(group)
  if not ranks[group] then
    error(("%s is no group. They are: player, gamemaster, god."):format(tostring(group)), 0)
  end
  local staff = self.staff
  return ranks[staff and staff.group or "player"] >= ranks[group]
end

---The characters that are in the world, ghosts too.
---@return Entity[]
function players()
  return find.all({ "character", offline = false })
end

---The character of that name, in any letter case, if it is in the world.
---@param name string
---@return Entity?
function player_named(name)
  local wanted = lower_case(name)
  for _, player in ipairs(players()) do
    local own = player.name.text
    if #own == #wanted and lower_case(own) == wanted then
      return player
    end
  end
  return nil
end
