function onLogin(cid)
  return Player(cid):registerEvent("Death") and Player(cid):registerEvent("Thrift")
end

function onDeath(_, corpse, killer, _, unjustified)
  print(table.concat({ "died", Item(corpse):getId(), killer, unjustified }, " "))
end

function onManaChange(_, _, change, origin)
  return origin == ORIGIN_SPELL and change / 2 or change
end
