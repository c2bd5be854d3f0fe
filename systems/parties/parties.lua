-- Who hunts with whom.

---The members of its party, the longest-standing first. In no party, it alone.
---@return Entity[]
function Entity:party_members()
  local member = self.party_member
  local party = member and member.leader.party
  return party and party.members or { self }
end
