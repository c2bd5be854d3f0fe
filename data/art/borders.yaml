# The fringes of grounds.
items:
  grass side north: {draw: ground.borders.piece, with: {sheet: grass, rim: turf, side: north}, pattern: [2, 1]}
  grass side east: {draw: ground.borders.piece, with: {sheet: grass, rim: turf, side: east}, pattern: [1, 2]}
  grass side south: {draw: ground.borders.piece, with: {sheet: grass, rim: turf, side: south}, pattern: [2, 1]}
  grass side west: {draw: ground.borders.piece, with: {sheet: grass, rim: turf, side: west}, pattern: [1, 2]}
  grass corner north-east: {draw: ground.borders.piece, with: {sheet: grass, rim: turf, corner: north-east}}
  grass corner south-east: {draw: ground.borders.piece, with: {sheet: grass, rim: turf, corner: south-east}}
  grass corner south-west: {draw: ground.borders.piece, with: {sheet: grass, rim: turf, corner: south-west}}
  grass corner north-west: {draw: ground.borders.piece, with: {sheet: grass, rim: turf, corner: north-west}}
  grass bend north-east: {draw: ground.borders.piece, with: {sheet: grass, rim: turf, bend: north-east}}
  grass bend south-east: {draw: ground.borders.piece, with: {sheet: grass, rim: turf, bend: south-east}}
  grass bend south-west: {draw: ground.borders.piece, with: {sheet: grass, rim: turf, bend: south-west}}
  grass bend north-west: {draw: ground.borders.piece, with: {sheet: grass, rim: turf, bend: north-west}}

  forest side north: {draw: ground.borders.piece, with: {sheet: forest, rim: blades, side: north}, pattern: [2, 1]}
  forest side east: {draw: ground.borders.piece, with: {sheet: forest, rim: blades, side: east}, pattern: [1, 2]}
  forest side south: {draw: ground.borders.piece, with: {sheet: forest, rim: blades, side: south}, pattern: [2, 1]}
  forest side west: {draw: ground.borders.piece, with: {sheet: forest, rim: blades, side: west}, pattern: [1, 2]}
  forest corner north-east: {draw: ground.borders.piece, with: {sheet: forest, rim: blades, corner: north-east}}
  forest corner south-east: {draw: ground.borders.piece, with: {sheet: forest, rim: blades, corner: south-east}}
  forest corner south-west: {draw: ground.borders.piece, with: {sheet: forest, rim: blades, corner: south-west}}
  forest corner north-west: {draw: ground.borders.piece, with: {sheet: forest, rim: blades, corner: north-west}}
  forest bend north-east: {draw: ground.borders.piece, with: {sheet: forest, rim: blades, bend: north-east}}
  forest bend south-east: {draw: ground.borders.piece, with: {sheet: forest, rim: blades, bend: south-east}}
  forest bend south-west: {draw: ground.borders.piece, with: {sheet: forest, rim: blades, bend: south-west}}
  forest bend north-west: {draw: ground.borders.piece, with: {sheet: forest, rim: blades, bend: north-west}}

  moor side north: {draw: ground.borders.piece, with: {sheet: moor, rim: blades, side: north}, pattern: [2, 1]}
  moor side east: {draw: ground.borders.piece, with: {sheet: moor, rim: blades, side: east}, pattern: [1, 2]}
  moor side south: {draw: ground.borders.piece, with: {sheet: moor, rim: blades, side: south}, pattern: [2, 1]}
  moor side west: {draw: ground.borders.piece, with: {sheet: moor, rim: blades, side: west}, pattern: [1, 2]}
  moor corner north-east: {draw: ground.borders.piece, with: {sheet: moor, rim: blades, corner: north-east}}
  moor corner south-east: {draw: ground.borders.piece, with: {sheet: moor, rim: blades, corner: south-east}}
  moor corner south-west: {draw: ground.borders.piece, with: {sheet: moor, rim: blades, corner: south-west}}
  moor corner north-west: {draw: ground.borders.piece, with: {sheet: moor, rim: blades, corner: north-west}}
  moor bend north-east: {draw: ground.borders.piece, with: {sheet: moor, rim: blades, bend: north-east}}
  moor bend south-east: {draw: ground.borders.piece, with: {sheet: moor, rim: blades, bend: south-east}}
  moor bend south-west: {draw: ground.borders.piece, with: {sheet: moor, rim: blades, bend: south-west}}
  moor bend north-west: {draw: ground.borders.piece, with: {sheet: moor, rim: blades, bend: north-west}}

  path side north: {draw: ground.borders.piece, with: {sheet: path, rim: crumbs, side: north}, pattern: [2, 1]}
  path side east: {draw: ground.borders.piece, with: {sheet: path, rim: crumbs, side: east}, pattern: [1, 2]}
  path side south: {draw: ground.borders.piece, with: {sheet: path, rim: crumbs, side: south}, pattern: [2, 1]}
  path side west: {draw: ground.borders.piece, with: {sheet: path, rim: crumbs, side: west}, pattern: [1, 2]}
  path corner north-east: {draw: ground.borders.piece, with: {sheet: path, rim: crumbs, corner: north-east}}
  path corner south-east: {draw: ground.borders.piece, with: {sheet: path, rim: crumbs, corner: south-east}}
  path corner south-west: {draw: ground.borders.piece, with: {sheet: path, rim: crumbs, corner: south-west}}
  path corner north-west: {draw: ground.borders.piece, with: {sheet: path, rim: crumbs, corner: north-west}}
  path bend north-east: {draw: ground.borders.piece, with: {sheet: path, rim: crumbs, bend: north-east}}
  path bend south-east: {draw: ground.borders.piece, with: {sheet: path, rim: crumbs, bend: south-east}}
  path bend south-west: {draw: ground.borders.piece, with: {sheet: path, rim: crumbs, bend: south-west}}
  path bend north-west: {draw: ground.borders.piece, with: {sheet: path, rim: crumbs, bend: north-west}}

  rock side north: {draw: ground.borders.piece, with: {sheet: rock, rim: ledge, side: north}, pattern: [2, 1]}
  rock side east: {draw: ground.borders.piece, with: {sheet: rock, rim: ledge, side: east}, pattern: [1, 2]}
  rock side south: {draw: ground.borders.piece, with: {sheet: rock, rim: ledge, side: south}, pattern: [2, 1]}
  rock side west: {draw: ground.borders.piece, with: {sheet: rock, rim: ledge, side: west}, pattern: [1, 2]}
  rock corner north-east: {draw: ground.borders.piece, with: {sheet: rock, rim: ledge, corner: north-east}}
  rock corner south-east: {draw: ground.borders.piece, with: {sheet: rock, rim: ledge, corner: south-east}}
  rock corner south-west: {draw: ground.borders.piece, with: {sheet: rock, rim: ledge, corner: south-west}}
  rock corner north-west: {draw: ground.borders.piece, with: {sheet: rock, rim: ledge, corner: north-west}}
  rock bend north-east: {draw: ground.borders.piece, with: {sheet: rock, rim: ledge, bend: north-east}}
  rock bend south-east: {draw: ground.borders.piece, with: {sheet: rock, rim: ledge, bend: south-east}}
  rock bend south-west: {draw: ground.borders.piece, with: {sheet: rock, rim: ledge, bend: south-west}}
  rock bend north-west: {draw: ground.borders.piece, with: {sheet: rock, rim: ledge, bend: north-west}}

  lava side north: {draw: ground.borders.piece, with: {sheet: lava, rim: crust, side: north}, pattern: [2, 1]}
  lava side east: {draw: ground.borders.piece, with: {sheet: lava, rim: crust, side: east}, pattern: [1, 2]}
  lava side south: {draw: ground.borders.piece, with: {sheet: lava, rim: crust, side: south}, pattern: [2, 1]}
  lava side west: {draw: ground.borders.piece, with: {sheet: lava, rim: crust, side: west}, pattern: [1, 2]}
  lava corner north-east: {draw: ground.borders.piece, with: {sheet: lava, rim: crust, corner: north-east}}
  lava corner south-east: {draw: ground.borders.piece, with: {sheet: lava, rim: crust, corner: south-east}}
  lava corner south-west: {draw: ground.borders.piece, with: {sheet: lava, rim: crust, corner: south-west}}
  lava corner north-west: {draw: ground.borders.piece, with: {sheet: lava, rim: crust, corner: north-west}}
  lava bend north-east: {draw: ground.borders.piece, with: {sheet: lava, rim: crust, bend: north-east}}
  lava bend south-east: {draw: ground.borders.piece, with: {sheet: lava, rim: crust, bend: south-east}}
  lava bend south-west: {draw: ground.borders.piece, with: {sheet: lava, rim: crust, bend: south-west}}
  lava bend north-west: {draw: ground.borders.piece, with: {sheet: lava, rim: crust, bend: north-west}}

  cave side north: {draw: ground.borders.piece, with: {sheet: cave, rim: ledge, side: north}, pattern: [2, 1]}
  cave side east: {draw: ground.borders.piece, with: {sheet: cave, rim: ledge, side: east}, pattern: [1, 2]}
  cave side south: {draw: ground.borders.piece, with: {sheet: cave, rim: ledge, side: south}, pattern: [2, 1]}
  cave side west: {draw: ground.borders.piece, with: {sheet: cave, rim: ledge, side: west}, pattern: [1, 2]}
  cave corner north-east: {draw: ground.borders.piece, with: {sheet: cave, rim: ledge, corner: north-east}}
  cave corner south-east: {draw: ground.borders.piece, with: {sheet: cave, rim: ledge, corner: south-east}}
  cave corner south-west: {draw: ground.borders.piece, with: {sheet: cave, rim: ledge, corner: south-west}}
  cave corner north-west: {draw: ground.borders.piece, with: {sheet: cave, rim: ledge, corner: north-west}}
  cave bend north-east: {draw: ground.borders.piece, with: {sheet: cave, rim: ledge, bend: north-east}}
  cave bend south-east: {draw: ground.borders.piece, with: {sheet: cave, rim: ledge, bend: south-east}}
  cave bend south-west: {draw: ground.borders.piece, with: {sheet: cave, rim: ledge, bend: south-west}}
  cave bend north-west: {draw: ground.borders.piece, with: {sheet: cave, rim: ledge, bend: north-west}}

  mud side north: {draw: ground.borders.piece, with: {sheet: mud, rim: ledge, side: north}, pattern: [2, 1]}
  mud side east: {draw: ground.borders.piece, with: {sheet: mud, rim: ledge, side: east}, pattern: [1, 2]}
  mud side south: {draw: ground.borders.piece, with: {sheet: mud, rim: ledge, side: south}, pattern: [2, 1]}
  mud side west: {draw: ground.borders.piece, with: {sheet: mud, rim: ledge, side: west}, pattern: [1, 2]}
  mud corner north-east: {draw: ground.borders.piece, with: {sheet: mud, rim: ledge, corner: north-east}}
  mud corner south-east: {draw: ground.borders.piece, with: {sheet: mud, rim: ledge, corner: south-east}}
  mud corner south-west: {draw: ground.borders.piece, with: {sheet: mud, rim: ledge, corner: south-west}}
  mud corner north-west: {draw: ground.borders.piece, with: {sheet: mud, rim: ledge, corner: north-west}}
  mud bend north-east: {draw: ground.borders.piece, with: {sheet: mud, rim: ledge, bend: north-east}}
  mud bend south-east: {draw: ground.borders.piece, with: {sheet: mud, rim: ledge, bend: south-east}}
  mud bend south-west: {draw: ground.borders.piece, with: {sheet: mud, rim: ledge, bend: south-west}}
  mud bend north-west: {draw: ground.borders.piece, with: {sheet: mud, rim: ledge, bend: north-west}}

  surf side north: {draw: ground.borders.piece, with: {sheet: water, rim: surf, side: north}, pattern: [2, 1], frames: 4, frame_time: 400ms}
  surf side east: {draw: ground.borders.piece, with: {sheet: water, rim: surf, side: east}, pattern: [1, 2], frames: 4, frame_time: 400ms}
  surf side south: {draw: ground.borders.piece, with: {sheet: water, rim: surf, side: south}, pattern: [2, 1], frames: 4, frame_time: 400ms}
  surf side west: {draw: ground.borders.piece, with: {sheet: water, rim: surf, side: west}, pattern: [1, 2], frames: 4, frame_time: 400ms}
  surf corner north-east: {draw: ground.borders.piece, with: {sheet: water, rim: surf, corner: north-east}, frames: 4, frame_time: 400ms}
  surf corner south-east: {draw: ground.borders.piece, with: {sheet: water, rim: surf, corner: south-east}, frames: 4, frame_time: 400ms}
  surf corner south-west: {draw: ground.borders.piece, with: {sheet: water, rim: surf, corner: south-west}, frames: 4, frame_time: 400ms}
  surf corner north-west: {draw: ground.borders.piece, with: {sheet: water, rim: surf, corner: north-west}, frames: 4, frame_time: 400ms}
  surf bend north-east: {draw: ground.borders.piece, with: {sheet: water, rim: surf, bend: north-east}, frames: 4, frame_time: 400ms}
  surf bend south-east: {draw: ground.borders.piece, with: {sheet: water, rim: surf, bend: south-east}, frames: 4, frame_time: 400ms}
  surf bend south-west: {draw: ground.borders.piece, with: {sheet: water, rim: surf, bend: south-west}, frames: 4, frame_time: 400ms}
  surf bend north-west: {draw: ground.borders.piece, with: {sheet: water, rim: surf, bend: north-west}, frames: 4, frame_time: 400ms}
