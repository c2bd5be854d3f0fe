-- Moving things by other means than a step.

---Moves it to that tile: a creature onto it or else next to it, and is refused if there is no room.
---Stairs and teleports there do not lead it on.
---@param where Position|Entity
function Entity:teleport_to(where)
  if self.creature then
    run("appear", { creature = self, wanted = where })
  else
    run("arrive", { target = self, to = where, is_final = true })
  end
end
