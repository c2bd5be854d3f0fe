-- Showing things to players.

---Shows a line of text to this player.
---@param line string
---@param kind? "status"|"event"|"warning"|"failure"|"look"|"greeting" "status" if left out
function Entity:tell(line, kind)
  self:notice(line, kind)
end

---Shows a line of text to every player in the world.
---@param line string
---@param kind? "status"|"event"|"warning"|"failure"|"look"|"greeting" "warning" if left out
function broadcast(line, kind)
  for _, player in ipairs(players()) do
    player:notice(line, kind or "warning")
  end
end

---Shows a short animation to all who see that tile.
---@param where Position|Entity
---@param effect integer its number in the pack's art
function flash(where, effect)
  emit("flash", { position = where, effect = effect })
end
