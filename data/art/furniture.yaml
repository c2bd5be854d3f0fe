# What furnishes homes, shops and workshops.
items:
  table: {draw: furniture.home.table, elevation: 4}
  round table: {draw: furniture.home.round_table, elevation: 4}
  chair: {draw: furniture.home.chair, with: {facing: south}}
  chair facing west: {draw: furniture.home.chair, with: {facing: west}}
  chair facing north: {draw: furniture.home.chair, with: {facing: north}}
  chair facing east: {draw: furniture.home.chair, with: {facing: east}}
  bench: {draw: furniture.home.bench}
  bookshelf: {draw: furniture.home.bookshelf, pattern: [2, 1]}
  shelves: {draw: furniture.home.shelves, pattern: [2, 1]}
  bed: {draw: furniture.home.bed}
  rug: {draw: furniture.home.rug, with: {cloth: red}}
  blue rug: {draw: furniture.home.rug, with: {cloth: water}}
  potted plant: {draw: nature.plants.potted}
  dustbin: {draw: furniture.home.dustbin, elevation: 4}
  chest: {draw: furniture.home.chest, with: {boards: wood, metal: gold}}
  locker: {draw: furniture.home.locker, elevation: 6}
  depot chest: {draw: furniture.home.chest, with: {boards: water, metal: steel}}

  counter: {draw: furniture.trade.counter, with: {runs: [across]}}
  counter north-south: {draw: furniture.trade.counter, with: {runs: [down]}}
  counter corner: {draw: furniture.trade.counter, with: {runs: [down, across]}}
  barrel: {draw: furniture.trade.barrel, elevation: 6}
  crate: {draw: furniture.trade.crate, elevation: 6}
  sacks: {draw: furniture.trade.sacks}
  hay bale: {draw: furniture.trade.hay}
  anvil: {draw: furniture.trade.anvil}
  weapon rack: {draw: furniture.trade.weapon_rack}
  training post: {draw: furniture.trade.training_post}
