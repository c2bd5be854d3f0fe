-- Party. An object knows its party by number, so it follows when the lead is passed on.
local events = require("tfs.events")
local objects = require("tfs.objects")
local remarks = require("tfs.players").remarks
local things = require("tfs.things")

local parties = {}

---@param party table our attribute
---@param is_over boolean? the object then goes on showing this
---@return userdata
function parties.wrap(party, is_over)
  return objects.new("Party", { key = party.number, leader = party.leader, last = is_over and party or nil })
end

---@param player Entity
---@return table? party our attribute
function parties.of(player)
  local member = player.party_member
  return member and member.leader.party
end

---@param number integer
---@return table? party our attribute
function parties.numbered(number)
  for _, leader in ipairs(find.all("party")) do
    if leader.party.number == number then
      return leader.party
    end
  end
  return nil
end

-- Here a party begins with its first invitation or member. Until then a new object shows its founder alone.
local function current(state)
  local own = state.leader:exists() and state.leader.party
  if state.last or not state.key then
    state.key = state.key or (own and own.number)
    return state.last or own
      or (state.leader:exists() and { leader = state.leader, members = {}, invited = {}, shares_experience = false })
  end
  return own and own.number == state.key and own or parties.numbered(state.key)
end

---Whether the script of that event of events.xml agrees, or there is none.
---@param method string
---@param party table our attribute
---@param player Entity?
---@return boolean
function parties.agrees(method, party, player)
  return not events.has("Party", method)
    or events.call("Party", method, parties.wrap(party), things.creature(player)) == true
end

---The numbers of those whose onDisband has been called before their end.
---@type table<integer, boolean>
parties.announced = {}

---Asks onDisband, if the party would be over with that many fewer members and invitations.
---@param party table our attribute
---@param members integer
---@param invited integer
---@return boolean
function parties.may_shrink(party, members, invited)
  if #party.members - members >= (#party.invited > invited and 1 or 2) or not events.has("Party", "onDisband") then
    return true
  end
  local number = party.number
  parties.announced[number] = parties.agrees("onDisband", party) or nil
  return parties.announced[number] == true
end

---Gives each member what onShareExperience makes of it, or else all of it, as TFS does.
---@param party table our attribute
---@param amount integer
---@param victim Entity?
function parties.share(party, amount, victim)
  local members = party.members
  if events.has("Party", "onShareExperience") then
    amount = objects.integer(events.call("Party", "onShareExperience", parties.wrap(party), amount), amount)
  end
  for _, member in ipairs(amount > 0 and members or {}) do
    emit("gain_experience", { target = member, amount = amount, victim = victim })
  end
end

local function contains(list_of_them, wanted)
  for _, each in ipairs(list_of_them) do
    if each == wanted then
      return true
    end
  end
  return false
end

local function followers(party)
  local found = {}
  for _, member in ipairs(party.members) do
    found[#found + 1] = member ~= party.leader and things.creature(member) or nil
  end
  return found
end

local methods = {
  getLeader = function(party) return things.creature(party.leader) end,
  getMembers = followers,
  getMemberCount = function(party) return #followers(party) end,
  getInvitees = function(party) return things.all(party.invited, things.creature) end,
  getInviteeCount = function(party) return #party.invited end,
  isSharedExperienceActive = function(party) return party.shares_experience end,
  isSharedExperienceEnabled = function(party)
    return party.leader.party_sharing ~= nil and party.leader.party_sharing.state == "active"
  end,
  setSharedExperience = function(party, is_on)
    return (try(run, "share_experience", { actor = party.leader, is_on = is_on and true or false }))
  end,
  shareExperience = function(party, amount)
    parties.share(party, objects.integer(amount))
    return true
  end,
  disband = function(party)
    return party.number ~= nil and parties.may_shrink(party, #party.members, #party.invited)
      and (try(run, "end_party", { leader = party.leader }))
  end,
}

for name, method in pairs({
  setLeader = function(party, player)
    return (try(run, "pass_party_lead", { actor = party.leader, target = player }))
  end,
  addInvite = function(party, player)
    return (try(run, "add_to_party", { leader = party.leader, target = player, is_invitation = true }))
  end,
  removeInvite = function(party, player)
    return (try(run, "revoke_party_invitation", { actor = party.leader, target = player }))
  end,
  addMember = function(party, player)
    local leader = party.leader
    return not player.party_member and parties.agrees("onJoin", party, player)
      and (try(run, "add_to_party", { leader = leader, target = player }))
  end,
  removeMember = function(party, player)
    return contains(party.members, player) and parties.agrees("onLeave", party, player)
      and parties.may_shrink(party, 1, 0) and (try(run, "remove_from_party", { target = player }))
  end,
}) do
  methods[name] = function(party, value)
    local player = things.creature_of(value)
    return player and method(party, player)
  end
end

objects.class("Party", nil, function(value)
  local player = things.creature_of(value)
  return player and player.character and not player.party_member and objects.new("Party", { leader = player }) or nil
end)

for name, method in pairs(methods) do
  objects.state_methods("Party", {
    [name] = function(state, ...)
      local party = current(state)
      if party then
        return method(party, ...)
      end
      return nil
    end,
  })
end

objects.entity_methods("Player", {
  getParty = function(player)
    local party = parties.of(player)
    return party and parties.wrap(party)
  end,
})

local function counted(count, noun)
  return ("%d %s%s"):format(count, noun, count == 1 and "" or "s")
end

table.insert(remarks, 1, function(player, subject, is_self)
  local party = parties.of(player)
  return party and (" %s %s and %s."):format(is_self and "Your party has" or subject .. " is in a party with",
    counted(#party.members, "member"), counted(#party.invited, "pending invitation")) or ""
end)

return parties
