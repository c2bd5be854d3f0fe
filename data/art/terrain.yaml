# Grounds. ground/ has the sheets that they are cut from.
items:
  grass: {draw: ground.tiles.cut, with: {sheet: grass}, pattern: [4, 4]}
  forest floor: {draw: ground.tiles.cut, with: {sheet: forest}, pattern: [4, 4]}
  moor grass: {draw: ground.tiles.cut, with: {sheet: moor}, pattern: [4, 4]}
  path: {draw: ground.tiles.cut, with: {sheet: path}, pattern: [4, 4]}
  rock: {draw: ground.tiles.cut, with: {sheet: rock}, pattern: [4, 4]}
  lava: {draw: ground.tiles.cut, with: {sheet: lava}, pattern: [2, 2], frames: 4, frame_time: 300ms}
  cave floor: {draw: ground.tiles.cut, with: {sheet: cave}, pattern: [4, 4]}
  mud: {draw: ground.tiles.cut, with: {sheet: mud}, pattern: [4, 4]}
  scorched earth: {draw: ground.tiles.cut, with: {sheet: scorched}, pattern: [4, 4]}
  field: {draw: ground.tiles.cut, with: {sheet: field}, pattern: [2, 2]}
  road: {draw: ground.tiles.cut, with: {sheet: cobbles}, pattern: [2, 2]}
  flagstones: {draw: ground.tiles.cut, with: {sheet: flagstones}, pattern: [4, 4]}
  cellar floor: {draw: ground.tiles.cut, with: {sheet: cellar}, pattern: [4, 4]}
  crypt floor: {draw: ground.tiles.cut, with: {sheet: crypt}, pattern: [4, 4]}
  water: {draw: ground.tiles.cut, with: {sheet: water}, pattern: [4, 4], frames: 4, frame_time: 400ms}
  sand: {draw: ground.tiles.cut, with: {sheet: sand}, pattern: [4, 4]}
  fen water: {draw: ground.tiles.cut, with: {sheet: fen}, pattern: [2, 2], frames: 4, frame_time: 600ms}
  marble floor: {draw: ground.tiles.cut, with: {sheet: marble}, pattern: [2, 2]}
  wooden floor: {draw: ground.tiles.cut, with: {sheet: planks}, pattern: [4, 4]}
  carpet: {draw: ground.tiles.cut, with: {sheet: carpet}}
  jetty: {draw: ground.tiles.cut, with: {sheet: jetty_across}, pattern: [4, 2]}
  jetty north-south: {draw: ground.tiles.cut, with: {sheet: jetty}, pattern: [2, 4]}
  bedrock: {draw: ground.tiles.cut, with: {sheet: bedrock}, pattern: [2, 2]}
  shore north: {draw: ground.borders.piece, with: {sheet: grass, rim: blades, side: north}}
  shore east: {draw: ground.borders.piece, with: {sheet: grass, rim: blades, side: east}}
  shore south: {draw: ground.borders.piece, with: {sheet: grass, rim: blades, side: south}}
  shore west: {draw: ground.borders.piece, with: {sheet: grass, rim: blades, side: west}}
  shore north-east: {draw: ground.borders.piece, with: {sheet: grass, rim: blades, corner: north-east}}
  shore south-east: {draw: ground.borders.piece, with: {sheet: grass, rim: blades, corner: south-east}}
  shore south-west: {draw: ground.borders.piece, with: {sheet: grass, rim: blades, corner: south-west}}
  shore north-west: {draw: ground.borders.piece, with: {sheet: grass, rim: blades, corner: north-west}}
