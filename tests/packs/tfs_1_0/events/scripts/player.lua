function Player.onLookInShop(_, kind)
  return kind:getId() ~= 112
end

function Player.onGainExperience(_, _, amount)
  return amount
end
