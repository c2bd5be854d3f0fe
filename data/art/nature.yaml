# Trees, plants and stones. A pattern gives neighbours different shapes.
items:
  oak: {draw: nature.trees.broadleaf, with: {crown: broad, leaves: leaf}, pattern: [2, 2]}
  pine: {draw: nature.trees.pine, pattern: [3, 1]}
  birch: {draw: nature.trees.birch, pattern: [2, 1]}
  apple tree: {draw: nature.trees.broadleaf, with: {crown: round, leaves: leaf, fruit: red}, pattern: [2, 1]}
  copper beech: {draw: nature.trees.broadleaf, with: {crown: broad, leaves: copper}, pattern: [2, 1]}
  willow: {draw: nature.trees.willow, pattern: [2, 1]}
  dead tree: {draw: nature.trees.dead, pattern: [2, 2]}
  stump: {draw: nature.trees.stump}
  fallen log: {draw: nature.trees.log}

  bush: {draw: nature.plants.bush, with: {berries: red}, pattern: [2, 1]}
  shrub: {draw: nature.plants.bush, pattern: [2, 1]}
  flowers: {draw: nature.plants.flowers, pattern: [3, 2]}
  tall grass: {draw: nature.plants.tall_grass, with: {ramp: grass}, pattern: [3, 2]}
  dry grass: {draw: nature.plants.tall_grass, with: {ramp: moss}, pattern: [3, 2]}
  fern: {draw: nature.plants.fern, pattern: [2, 1]}
  reeds: {draw: nature.plants.reeds, pattern: [2, 2]}
  heather: {draw: nature.plants.heather, pattern: [3, 2]}
  toadstools: {draw: nature.plants.mushrooms, with: {cap: red}, pattern: [2, 2]}
  glowcaps: {draw: nature.plants.mushrooms, with: {cap: teal}, pattern: [2, 2]}
  wheat: {draw: nature.plants.wheat, pattern: [2, 1]}
  cabbages: {draw: nature.plants.cabbages}
  lily pads: {draw: nature.plants.lily_pads, pattern: [3, 2]}

  pebbles: {draw: nature.plants.pebbles, pattern: [2, 2]}
  rubble: {draw: nature.stones.rubble, pattern: [2, 1]}
  boulder: {draw: nature.stones.boulder, pattern: [2, 1]}
  standing stone: {draw: nature.stones.standing, pattern: [2, 1]}
  stalagmites: {draw: nature.stones.stalagmites, pattern: [2, 1]}
  crystals: {draw: nature.stones.crystals, with: {ramp: ice}}
  violet crystals: {draw: nature.stones.crystals, with: {ramp: purple}}
  cobweb: {draw: nature.stones.cobweb}
  old bones: {draw: nature.stones.bones, pattern: [2, 1]}
