function onRaid()
  Game.getPlayers()[1]:tell("Embers:", Monster("Ember") ~= nil)
  return true
end
