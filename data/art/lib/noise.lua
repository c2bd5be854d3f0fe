-- Chance that is the same at every drawing.
local noise = {}

-- From 0 up to 1, for whole numbers.
---@param x integer
---@param y integer
---@param seed? integer
---@return number
function noise.at(x, y, seed)
  local mixed = (x * 7919 + y * 104729 + (seed or 0) * 1299709 + 12345) % 65521
  mixed = (mixed * mixed * 31 + x * 613 + mixed * 977) % 65521
  return (mixed * mixed * 17 + y * 389 + mixed * 271) % 65521 / 65521
end

-- From 0 up to 1, in soft patches about `size` pixels across. It repeats after `period`, which `size` divides.
---@param x number
---@param y number
---@param size integer
---@param period integer
---@param seed? integer
---@return number
function noise.patches(x, y, size, period, seed)
  local cells = period / size
  local column, row = math.floor(x / size), math.floor(y / size)
  local u, v = x / size - column, y / size - row
  u, v = u * u * (3 - 2 * u), v * v * (3 - 2 * v)
  local west, east, north, south = column % cells, (column + 1) % cells, row % cells, (row + 1) % cells
  local upper = noise.at(west, north, seed) * (1 - u) + noise.at(east, north, seed) * u
  local lower = noise.at(west, south, seed) * (1 - u) + noise.at(east, south, seed) * u
  return upper * (1 - v) + lower * v
end

return noise
