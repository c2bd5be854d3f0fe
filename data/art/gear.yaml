# What can be worn.
items:
  cap: {draw: items.armour.cap}
  iron helmet: {draw: items.armour.helmet}
  jerkin: {draw: items.armour.jerkin}
  mail shirt: {draw: items.armour.mail}
  cuirass: {draw: items.armour.cuirass}
  trousers: {draw: items.armour.trousers}
  greaves: {draw: items.armour.greaves}
  boots: {draw: items.armour.boots}
  swift boots: {draw: items.armour.boots, with: {ramps: blue gold gold, wings: true}}
  shield: {draw: items.armour.round_shield}
  kite shield: {draw: items.armour.kite_shield}

  ring: {draw: items.jewellery.ring, with: {setting: round, ramps: gold teal}}
  glowing ring: {draw: items.jewellery.ring, with: {setting: round, ramps: gold teal, glows: true}}
  duelling ring: {draw: items.jewellery.ring, with: {setting: signet, ramps: steel red}}
  amulet: {draw: items.jewellery.amulet, with: {pendant: drop, ramps: wood fire}}
  warding amulet: {draw: items.jewellery.amulet, with: {pendant: ward, ramps: steel ice}}
  heirloom amulet: {draw: items.jewellery.amulet, with: {pendant: sun, ramps: gold purple}}
