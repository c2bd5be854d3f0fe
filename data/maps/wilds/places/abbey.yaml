# The ruined abbey, and the puzzle of "The Lark's Day": four levers, each by a sign of one hour of that day.
# The stones outside the four corners tell the order. The rules are in systems/story/wilds/lever_puzzle.lua.
origin: [73, 32]
dress: true

legend:
  "-": flagstones
  "#": [flagstones, temple wall]
  "W": [flagstones, temple window]
  "n": [flagstones, temple arch]
  "I": [flagstones, pillar]
  "i": [flagstones, broken pillar]
  "r": [flagstones, rubble]
  "O": [flagstones, fountain]
  "F": [flagstones, campfire]
  "_": marble floor
  "S": [marble floor, statue]
  "B": [marble floor, brazier]
  ">": stone stairs down
  ".": grass
  ",": [grass, tall grass]
  "'": [grass, flowers]
  "f": [grass, fern]
  "g": [grass, gravestone]
  "M": [grass, standing stone]
  "h": [moor grass, heather]
  ":": path

floors:
  7: |2
           ##W###W##
           #B_____B#
     ..'   #___>___#   '..
     ...,  #S_____S#  ,...
     '..#W#####_#####W#..'
       .#r----___---hh#.
       .W-O---___---hhW.
       ,#f--I-___-I--h#,
       ..',,'-r__r--'r#f
       ,#,,'i-__'-I',f,.
       f#r----___---,f#.
       .W-F---_r_---M'W.
       .#r----___---''#,
     '..##W#r#nnn##W###..'
     ...,.g.g':::'g.g.,...
     ..' ,.',.:::.,'., '..
          g.g.:::'g.g

place:
  - at: [84, 36, 7]
    prefab: portcullis
    label: abbey gate
    scripted_way: true
    puzzle_gate: {levers: [dawn lever, noon lever, dusk lever, night lever]}
  - {at: [86, 35, 7], prefab: lever, gate_release: abbey gate}

  # Candles burn on a lever's altar while it is rightly pulled.
  - {at: [88, 38, 7], prefab: lever, label: dawn lever, puzzle_lever: {gate: abbey gate, altar: dawn altar}}
  - {at: [80, 38, 7], prefab: lever, label: noon lever, puzzle_lever: {gate: abbey gate, altar: noon altar}}
  - {at: [88, 43, 7], prefab: lever, label: dusk lever, puzzle_lever: {gate: abbey gate, altar: dusk altar}}
  - {at: [80, 43, 7], prefab: lever, label: night lever, puzzle_lever: {gate: abbey gate, altar: night altar}}
  - {at: [88, 37, 7], prefab: altar, label: dawn altar}
  - {at: [80, 37, 7], prefab: altar, label: noon altar}
  - {at: [88, 42, 7], prefab: altar, label: dusk altar}
  - {at: [80, 42, 7], prefab: altar, label: night altar}

  - {at: [75, 46, 7], prefab: verse stone, inscription: At dawn the lark wakes in the heather.}
  - {at: [93, 35, 7], prefab: verse stone, inscription: At noon the lark drinks at the fountain.}
  - {at: [75, 35, 7], prefab: verse stone, inscription: At dusk the lark sings on the tall stone.}
  - {at: [93, 46, 7], prefab: verse stone, inscription: At night the lark sleeps by the fire.}
  - at: [86, 49, 7]
    prefab: signpost
    inscription: "Pilgrim, read the four stones at the abbey's corners. Then live the lark's day, from dawn to night."
