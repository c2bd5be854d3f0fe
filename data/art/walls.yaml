# Walls, windows and arches.
items:
  temple wall: {draw: building.walls.wall, with: {material: temple, arms: west}}
  temple wall north-south: {draw: building.walls.wall, with: {material: temple, arms: north}}
  temple wall corner: {draw: building.walls.wall, with: {material: temple, arms: both}}
  temple wall post: {draw: building.walls.wall, with: {material: temple, arms: none}}

  brick wall: {draw: building.walls.wall, with: {material: brick, arms: west}}
  brick wall north-south: {draw: building.walls.wall, with: {material: brick, arms: north}}
  brick wall corner: {draw: building.walls.wall, with: {material: brick, arms: both}}
  brick wall post: {draw: building.walls.wall, with: {material: brick, arms: none}}

  timber wall: {draw: building.walls.wall, with: {material: timber, arms: west}}
  timber wall north-south: {draw: building.walls.wall, with: {material: timber, arms: north}}
  timber wall corner: {draw: building.walls.wall, with: {material: timber, arms: both}}
  timber wall post: {draw: building.walls.wall, with: {material: timber, arms: none}}

  stone wall: {draw: building.walls.wall, with: {material: stone, arms: west}}
  stone wall north-south: {draw: building.walls.wall, with: {material: stone, arms: north}}
  stone wall corner: {draw: building.walls.wall, with: {material: stone, arms: both}}
  stone wall post: {draw: building.walls.wall, with: {material: stone, arms: none}}

  cellar wall: {draw: building.walls.wall, with: {material: cellar, arms: west}}
  cellar wall north-south: {draw: building.walls.wall, with: {material: cellar, arms: north}}
  cellar wall corner: {draw: building.walls.wall, with: {material: cellar, arms: both}}
  cellar wall post: {draw: building.walls.wall, with: {material: cellar, arms: none}}

  crypt wall: {draw: building.walls.wall, with: {material: crypt, arms: west}}
  crypt wall north-south: {draw: building.walls.wall, with: {material: crypt, arms: north}}
  crypt wall corner: {draw: building.walls.wall, with: {material: crypt, arms: both}}
  crypt wall post: {draw: building.walls.wall, with: {material: crypt, arms: none}}

  low wall: {draw: building.walls.wall, with: {material: stone, height: 10, arms: west}}
  low wall north-south: {draw: building.walls.wall, with: {material: stone, height: 10, arms: north}}
  low wall corner: {draw: building.walls.wall, with: {material: stone, height: 10, arms: both}}
  low wall post: {draw: building.walls.wall, with: {material: stone, height: 10, arms: none}}

  fence: {draw: building.walls.fence, with: {arms: west}}
  fence north-south: {draw: building.walls.fence, with: {arms: north}}
  fence corner: {draw: building.walls.fence, with: {arms: both}}
  fence post: {draw: building.walls.fence, with: {arms: none}}

  hedge: {draw: building.walls.hedge, with: {arms: west}}
  hedge north-south: {draw: building.walls.hedge, with: {arms: north}}
  hedge corner: {draw: building.walls.hedge, with: {arms: both}}
  hedge post: {draw: building.walls.hedge, with: {arms: none}}

  cave wall: {draw: building.rock.mass, with: {ramp: earth, top: bedrock, height: 16, arms: west}, pattern: [2, 2]}
  cave wall north-south: {draw: building.rock.mass, with: {ramp: earth, top: bedrock, height: 16, arms: north}, pattern: [2, 2]}
  cave wall corner: {draw: building.rock.mass, with: {ramp: earth, top: bedrock, height: 16, arms: both}, pattern: [2, 2]}
  cave wall post: {draw: building.rock.mass, with: {ramp: earth, top: bedrock, height: 16, arms: none}, pattern: [2, 2]}

  cliff: {draw: building.rock.mass, with: {ramp: stone, top: crags, height: 22, arms: west}, pattern: [2, 2]}
  cliff north-south: {draw: building.rock.mass, with: {ramp: stone, top: crags, height: 22, arms: north}, pattern: [2, 2]}
  cliff corner: {draw: building.rock.mass, with: {ramp: stone, top: crags, height: 22, arms: both}, pattern: [2, 2]}
  cliff post: {draw: building.rock.mass, with: {ramp: stone, top: crags, height: 22, arms: none}, pattern: [2, 2]}

  window: {draw: building.walls.wall, with: {material: brick, inset: window, arms: west}}
  window north-south: {draw: building.walls.wall, with: {material: brick, inset: window, arms: north}}
  timber window: {draw: building.walls.wall, with: {material: timber, inset: window, arms: west}}
  timber window north-south: {draw: building.walls.wall, with: {material: timber, inset: window, arms: north}}
  stone window: {draw: building.walls.wall, with: {material: stone, inset: window, arms: west}}
  stone window north-south: {draw: building.walls.wall, with: {material: stone, inset: window, arms: north}}
  temple window: {draw: building.walls.wall, with: {material: temple, inset: stained_glass, arms: west}}
  temple window north-south: {draw: building.walls.wall, with: {material: temple, inset: stained_glass, arms: north}}
  hook wall: {draw: building.walls.wall, with: {material: brick, inset: hook, arms: west}}
  hook wall north-south: {draw: building.walls.wall, with: {material: brick, inset: hook, arms: north}}

  doorway: {draw: building.doors.door, with: {frame: darkwood}}
  doorway north-south: {draw: building.doors.door, with: {frame: darkwood, turned: true}}
  temple arch: {draw: building.doors.arch, with: {material: temple}}
  temple arch north-south: {draw: building.doors.arch, with: {material: temple, turned: true}}
  stone arch: {draw: building.doors.arch, with: {material: stone}}
  stone arch north-south: {draw: building.doors.arch, with: {material: stone, turned: true}}
  crypt arch: {draw: building.doors.arch, with: {material: crypt}}
  crypt arch north-south: {draw: building.doors.arch, with: {material: crypt, turned: true}}

  red banner: {draw: building.walls.banner, with: {cloth: red}}
  blue banner: {draw: building.walls.banner, with: {cloth: blue}}
