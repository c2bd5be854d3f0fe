-- A character's place in its guild.

---@class Membership
---@field guild Entity its attribute `guild` has the rest
---@field name string the guild's
---@field rank string
---@field level "member"|"vice"|"leader"
---@field title string

---Its guild and rank as they are now, or nil if it is in no guild.
---@return Membership?
function Entity:membership()
  local seat = self.in_guild and self.in_guild.seat
  local hall = seat and seat:exists() and seat.holder
  local guild = hall and hall.guild
  if not guild then
    return nil
  end
  local ranks, member = guild.ranks, seat.guild_seat
  local held = ranks[#ranks]
  for _, rank in ipairs(ranks) do
    held = rank.id == member.rank and rank or held
  end
  return { guild = hall, name = guild.name, rank = held.name, level = held.level, title = member.title }
end

---The guild of that name, in any letter case.
---@param name string
---@return Entity?
function guild_named(name)
  return find.one({ guild_key = { name = lower_case(name) } })
end
