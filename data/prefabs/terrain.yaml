# Grounds. Where two meet, the one of higher rank lays its borders on the other.

grass:
  extends: base ground
  item: 100
  name: grass
  borders:
    rank: 55
    sides: [grass side north, grass side east, grass side south, grass side west]
    corners: [grass corner north-east, grass corner south-east, grass corner south-west, grass corner north-west]
    bends: [grass bend north-east, grass bend south-east, grass bend south-west, grass bend north-west]

forest floor:
  extends: base ground
  item: 500
  name: forest floor
  borders:
    rank: 65
    sides: [forest side north, forest side east, forest side south, forest side west]
    corners: [forest corner north-east, forest corner south-east, forest corner south-west, forest corner north-west]
    bends: [forest bend north-east, forest bend south-east, forest bend south-west, forest bend north-west]

moor grass:
  extends: base ground
  item: 501
  name: moor grass
  borders:
    rank: 60
    sides: [moor side north, moor side east, moor side south, moor side west]
    corners: [moor corner north-east, moor corner south-east, moor corner south-west, moor corner north-west]
    bends: [moor bend north-east, moor bend south-east, moor bend south-west, moor bend north-west]

path:
  extends: base ground
  item: 101
  name: {article: a, text: path}
  ground: {slowness: 120}
  borders:
    rank: 50
    sides: [path side north, path side east, path side south, path side west]
    corners: [path corner north-east, path corner south-east, path corner south-west, path corner north-west]
    bends: [path bend north-east, path bend south-east, path bend south-west, path bend north-west]

rock:
  extends: base ground
  item: 502
  name: rock
  borders:
    rank: 45
    sides: [rock side north, rock side east, rock side south, rock side west]
    corners: [rock corner north-east, rock corner south-east, rock corner south-west, rock corner north-west]
    bends: [rock bend north-east, rock bend south-east, rock bend south-west, rock bend north-west]

lava:
  extends: base ground
  item: 503
  name: lava
  blocks_walking: true
  animated: true
  light: {level: 3, colour: 192}
  trash: {effect: 3}
  borders:
    rank: 42
    sides: [lava side north, lava side east, lava side south, lava side west]
    corners: [lava corner north-east, lava corner south-east, lava corner south-west, lava corner north-west]
    bends: [lava bend north-east, lava bend south-east, lava bend south-west, lava bend north-west]

cave floor:
  extends: base ground
  item: 504
  name: {article: a, text: cave floor}
  borders:
    rank: 40
    sides: [cave side north, cave side east, cave side south, cave side west]
    corners: [cave corner north-east, cave corner south-east, cave corner south-west, cave corner north-west]
    bends: [cave bend north-east, cave bend south-east, cave bend south-west, cave bend north-west]

mud:
  extends: base ground
  item: 110
  name: mud
  ground: {slowness: 200}
  borders:
    rank: 35
    sides: [mud side north, mud side east, mud side south, mud side west]
    corners: [mud corner north-east, mud corner south-east, mud corner south-west, mud corner north-west]
    bends: [mud bend north-east, mud bend south-east, mud bend south-west, mud bend north-west]

scorched earth:
  extends: base ground
  item: 111
  name: scorched earth
  borders: {rank: 30}

field:
  extends: base ground
  item: 505
  name: {article: a, text: tilled field}
  borders: {rank: 30}

road:
  extends: base ground
  item: 102
  name: {article: a, text: cobbled road}
  ground: {slowness: 100}
  borders: {rank: 30}

flagstones:
  extends: base ground
  item: 506
  name: flagstones
  ground: {slowness: 100}
  borders: {rank: 30}

cellar floor:
  extends: base ground
  item: 105
  name: {article: a, text: cellar floor}
  ground: {slowness: 120}
  borders: {rank: 30}

crypt floor:
  extends: base ground
  item: 507
  name: {article: a, text: crypt floor}
  ground: {slowness: 120}
  borders: {rank: 30}

water:
  extends: base ground
  item: 106
  name: water
  blocks_walking: true
  animated: true
  fluid_source: water
  trash: {effect: 2}
  borders:
    rank: 20
    sides: [surf side north, surf side east, surf side south, surf side west]
    corners: [surf corner north-east, surf corner south-east, surf corner south-west, surf corner north-west]
    bends: [surf bend north-east, surf bend south-east, surf bend south-west, surf bend north-west]

# Only sand ranks below water, so only sand has surf. All other land overhangs the water as a bank.
sand:
  extends: base ground
  item: 508
  name: sand
  borders: {rank: 10}

fen water:
  extends: base ground
  item: 509
  name: murky water
  blocks_walking: true
  animated: true
  fluid_source: swamp
  trash: {effect: 2}
  borders: {rank: 20}

marble floor:
  extends: base ground
  item: 103
  name: {article: a, text: marble floor}
  ground: {slowness: 100}

wooden floor:
  extends: base ground
  item: 104
  name: {article: a, text: wooden floor}
  ground: {slowness: 100}

carpet:
  extends: wooden floor
  item: 510
  name: {article: a, text: carpet}

jetty:
  extends: wooden floor
  item: 109
  name: {article: a, text: jetty}

jetty north-south:
  extends: jetty
  item: 511

bedrock:
  extends: base ground
  item: 108
  name: bedrock
  blocks_walking: true
  blocks_missiles: true

# These go on water, and are named for the side or corner where the land is.
shore north:
  extends: base border
  item: 130
  name: {article: a, text: shore}

shore east:
  extends: shore north
  item: 131

shore south:
  extends: shore north
  item: 132

shore west:
  extends: shore north
  item: 133

shore north-east:
  extends: shore north
  item: 134

shore south-east:
  extends: shore north
  item: 135

shore south-west:
  extends: shore north
  item: 136

shore north-west:
  extends: shore north
  item: 137
