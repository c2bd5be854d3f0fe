-- The methods of events.xml for parties. With onShareExperience, the stock split and its bonus stand aside.
local events = require("tfs.events")
local pack = require("tfs.pack")
local parties = require("tfs.parties")
require("tfs.guilds")

runs_before("shared_experience")
runs_after("bounties")

local function join(request)
  local leader = request.target
  local party = leader and leader:exists() and leader.party
  for _, guest in ipairs(party and party.invited or {}) do
    if guest == request.actor and not parties.agrees("onJoin", party, guest) then
      return nil
    end
  end
  return pass
end

local function leave(request)
  local party = parties.of(request.actor)
  return (not party or (parties.agrees("onLeave", party, request.actor) and parties.may_shrink(party, 1, 0)))
    and pass or nil
end

local function revoke(request)
  local party = request.actor.party
  local is_last = party and #party.invited == 1 and party.invited[1] == request.target
  return (not is_last or parties.may_shrink(party, 0, 1)) and pass or nil
end

-- One that ends by a logout cannot be kept, but its script is told.
local function ended(change)
  local party = change.before
  if change.after or not party or parties.numbered(party.number) then
    return
  elseif not parties.announced[party.number] then
    events.call("Party", "onDisband", parties.wrap(party, true))
  end
  parties.announced[party.number] = nil
end

-- A split may change nothing, and a script may. So a party's part is set aside there, and shared just afterwards.
local set_aside

local function split(request)
  local kept, earned = {}, {}
  for _, share in ipairs(request.shares) do
    local sharing = share.hunter.party_sharing
    if sharing and sharing.state == "active" then
      local number = share.hunter.party_member.number
      earned[number] = (earned[number] or 0) + share.amount
    else
      kept[#kept + 1] = share
    end
  end
  if next(earned) then
    request.shares, set_aside = kept, { victim = request.target, earned = earned }
  end
end

local function share_out(death)
  local bounty = set_aside
  set_aside = nil
  for number, amount in pairs(bounty and bounty.victim == death.target and bounty.earned or {}) do
    local party = parties.numbered(number)
    if party then
      parties.share(party, amount, death.target)
    end
  end
end

pack.when_loaded(function()
  if events.has("Party", "onJoin") then
    on("join_party", join)
  end
  if events.has("Party", "onLeave") or events.has("Party", "onDisband") then
    on("leave_party", leave)
  end
  if events.has("Party", "onDisband") then
    on("revoke_party_invitation", revoke)
    on("changed", "party", ended)
  end
  if events.has("Party", "onShareExperience") then
    before("split_bounty", split)
    on("died", "bounty", share_out)
  end
end)
