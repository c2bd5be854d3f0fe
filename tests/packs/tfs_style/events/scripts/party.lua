-- A leader's storage value 710 says what is forbidden.
local function allows(party, what)
  return party:getLeader():getStorageValue(710) ~= what
end

function Party:onJoin()
  return allows(self, 1)
end

function Party:onLeave()
  return allows(self, 2)
end

function Party:onDisband()
  for _, player in ipairs(Game.getPlayers()) do
    player:tell("A party ends.")
  end
  return true
end

function Party:onShareExperience(experience)
  self:getLeader():tell("sharing", experience)
  return experience * 3 / (self:getMemberCount() + 1)
end
