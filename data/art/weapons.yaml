# What players strike with.
items:
  sword: {draw: items.weapons.sword}
  greatsword: {draw: items.weapons.greatsword}
  ember blade: {draw: items.weapons.ember_blade}
  cudgel: {draw: items.weapons.cudgel}
  war hammer: {draw: items.weapons.war_hammer}
  hatchet: {draw: items.weapons.hatchet}
  bearded axe: {draw: items.weapons.bearded_axe}
  spark wand: {draw: items.weapons.wand}
  thorn rod: {draw: items.weapons.rod}
  bow: {draw: items.weapons.bow}
  arrow: {draw: items.weapons.bundle, with: {shaft: arrow, ramps: wood steel red}}
  venom arrow: {draw: items.weapons.bundle, with: {shaft: barbed, ramps: wood green purple}}
  javelin: {draw: items.weapons.bundle, with: {shaft: javelin, ramps: wood steel red, most: 3}}
