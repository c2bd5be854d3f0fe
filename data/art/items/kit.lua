-- What carried things are drawn with: pixel maps in named ramps, bevelled shapes, piles, and the finish they share.
local Canvas = require("lib.canvas")
local palette = require("lib.palette")

local kit = {}

---@alias art.Draw fun(cell: art.Cell, with: table): art.Canvas

-- In a map, these are the six tones of its first ramp, its second, and so on. A * is white and a # is black.
local ALPHABETS = { "123456", "abcdef", "ABCDEF", "uvwxyz" }

---@param names string of ramps, between spaces
---@return table<string, art.Pixel>
function kit.key(names)
  local key, alphabet = { ["*"] = palette.white, ["#"] = palette.black }, 0
  for name in names:gmatch("%S+") do
    alphabet = alphabet + 1
    local ramp = palette.ramps[name] or error("there is no ramp named " .. name)
    for tone = 1, 6 do key[ALPHABETS[alphabet]:sub(tone, tone)] = ramp[tone] end
  end
  return key
end

-- Paints a map, whose rows are between spaces or on lines of their own. Without a place, it is centred.
---@param canvas art.Canvas
---@param map string
---@param ramps string
---@param left? integer
---@param top? integer
---@return art.Canvas
function kit.stamp(canvas, map, ramps, left, top)
  local rows, width = {}, 0
  for row in map:gmatch("%S+") do rows[#rows + 1], width = row, math.max(width, #row) end
  return canvas:stamp(left or math.floor((32 - width) / 2), top or math.floor((31 - #rows) / 2), rows, kit.key(ramps))
end

-- A flat shape, whose rim is lighter to the north-west and darker to the south-east.
---@param canvas art.Canvas
---@param corners number[]
---@param ramp art.Ramp
---@param tone integer
function kit.plate(canvas, corners, ramp, tone)
  local shape = Canvas.new():polygon(corners, palette.white)
  canvas:polygon(corners, function(x, y)
    if shape:at(x + 1, y) == 0 or shape:at(x, y + 1) == 0 then return ramp[tone - 1] end
    return ramp[(shape:at(x - 1, y) == 0 or shape:at(x, y - 1) == 0) and tone + 1 or tone]
  end)
end

-- A band on the diagonal that rises to the north-east, measured from -31 to 31.
---@param canvas art.Canvas
---@param from integer
---@param to integer
---@param tones string across it, from the lit side
---@param ramps string
---@param taper? number how long a point it ends in
function kit.slant(canvas, from, to, tones, ramps, taper)
  local key, first = kit.key(ramps), -math.floor(#tones / 2)
  for index = 1, #tones do
    local across = first + index - 1
    for along = from, to - math.abs(across) * (taper or 0) do
      local x = (31 + across + along) / 2
      if x % 1 == 0 then canvas:dot(x, x - along, key[tones:sub(index, index)]) end
    end
  end
end

-- The silhouette's shadow, behind it.
---@param canvas art.Canvas
---@return art.Canvas
function kit.shaded(canvas)
  for index = #canvas - 65, 1, -1 do
    if canvas[index] ~= 0 and index % 32 ~= 0 and canvas[index + 65] == 0 then canvas[index + 65] = palette.shadow end
  end
  return canvas
end

-- A generator that outlines and shades what `paint` paints.
---@param paint fun(canvas: art.Canvas, cell: art.Cell, with: table)
---@return art.Draw
function kit.item(paint)
  return function(cell, with)
    local canvas = Canvas.new()
    paint(canvas, cell, with or {})
    return kit.shaded(canvas:outline())
  end
end

-- Where the things of a pile lie, the hindmost first: from -1 to 1 across the room that one of them leaves.
local PILES = {
  { 0, 0 },
  { -0.8, -0.7, 0.8, 0.7 },
  { 0.2, -1, -1, 0.1, 1, 1 },
  { -0.6, -1, 1, -0.6, -1, 0.6, 0.6, 1 },
  { -0.9, -1, 0.9, -1, -1, 0.7, 1, 0.7, 0, 1 },
  { 0, -1, -1, -0.5, 1, -0.5, -1, 0.8, 1, 0.8, 0, 1 },
  { -0.6, -1, 0.6, -1, -1, -0.1, 1, -0.1, 0, 0, -0.7, 1, 0.7, 1 },
  { -0.7, -1, 0.7, -1, 0, -0.7, -1, -0.1, 1, -0.1, -1, 0.9, 1, 0.9, 0, 1 },
}

-- Which of a stackable thing's eight pictures that is, from 1.
---@param cell art.Cell
---@return integer
function kit.step(cell)
  local count = cell.count or 1
  return count <= 5 and count or count == 10 and 6 or count == 25 and 7 or 8
end

-- How far what is painted can move sideways, and up or down, before it is cut off.
---@param canvas art.Canvas
---@return integer, integer
local function room(canvas)
  local across, down = 16, 16
  for index = 0, #canvas - 1 do
    if canvas[index + 1] ~= 0 then
      local x, y = index % 32, math.floor(index / 32)
      across, down = math.min(across, x, 31 - x), math.min(down, y, 30 - y)
    end
  end
  return math.max(across - 1, 0), math.max(down - 1, 0)
end

-- A generator of one pixel map. `with.ramps` replaces its ramps. A stackable thing is heaped, up to `most` of it.
---@param ramps string
---@param map string
---@param most? integer
---@return art.Draw
function kit.map(ramps, map, most)
  return function(cell, with)
    local one = kit.stamp(Canvas.new(), map, with and with.ramps or ramps):outline()
    local places = PILES[math.min(kit.step(cell), most or 3)]
    if #places == 2 then return kit.shaded(one) end
    local pile, across, down = Canvas.new(), room(one)
    for index = 1, #places, 2 do
      pile:paste(one, math.floor(places[index] * across + 0.5), math.floor(places[index + 1] * down + 0.5))
    end
    return kit.shaded(pile)
  end
end

return kit
