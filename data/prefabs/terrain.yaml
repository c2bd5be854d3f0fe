# Grounds and what lies flat on them. Item ids 100 to 139.

grass:
  extends: base ground
  item: 100
  name: grass

path:
  extends: base ground
  item: 101
  name: {article: a, text: path}
  ground: {slowness: 120}

road:
  extends: base ground
  item: 102
  name: {article: a, text: cobbled road}
  ground: {slowness: 100}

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

cellar floor:
  extends: base ground
  item: 105
  name: {article: a, text: cellar floor}
  ground: {slowness: 120}

water:
  extends: base ground
  item: 106
  name: water
  blocks_walking: true
  animated: true
  fluid_source: water
  trash: {effect: 2}

roof:
  extends: base ground
  item: 107
  name: {article: a, text: tiled roof}
  blocks_walking: true

bedrock:
  extends: base ground
  item: 108
  name: bedrock
  blocks_walking: true
  blocks_missiles: true

jetty:
  extends: wooden floor
  item: 109
  name: {article: a, text: jetty}

mud:
  extends: base ground
  item: 110
  name: mud
  ground: {slowness: 200}

scorched earth:
  extends: base ground
  item: 111
  name: scorched earth

flowers:
  extends: base border
  item: 120
  name: flowers

tall grass:
  extends: base border
  item: 121
  name: tall grass

rug:
  extends: base border
  item: 122
  name: {article: a, text: rug}

reeds:
  extends: base border
  item: 123
  name: reeds

cobweb:
  extends: base border
  item: 124
  name: {article: a, text: cobweb}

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
