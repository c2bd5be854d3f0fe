-- The levels, in order: # is a wall, B a box, o a goal and @ the start. Each is at most 16 by 16.
return {
  {
    name = "First push",
    "#######",
    "#@.B.o#",
    "#######",
  },
  {
    name = "Round the back",
    "#######",
    "#o.#..#",
    "#.@B..#",
    "#.B...#",
    "#..#.o#",
    "#######",
  },
  {
    name = "The pillar",
    "########",
    "#..#..o#",
    "#.B..B.#",
    "#@.##..#",
    "#.B..oo#",
    "########",
  },
  {
    name = "Loading bay",
    "#########",
    "#...#...#",
    "#.B...B.#",
    "#..#.#..#",
    "##.#B#@##",
    "#..ooo..#",
    "#.......#",
    "#########",
  },
}
