# What the scenes of the integration tests are made of.
ground: {layer: 0, ground: 150}
grass: {extends: ground, item: 100, name: grass}
road: {extends: ground, item: 101, name: road, ground: 100}
wall: {item: 102, name: {text: wall, article: a}, layer: 2, blocks_walking: true}
arch: {item: 103, name: {text: arch, article: an}, layer: 3}
hole: {extends: ground, item: 104, name: {text: hole, article: a}, floor_change: down}
stairs: {item: 105, name: stairs, layer: 2, floor_change: north}
ladder: {item: 106, name: {text: ladder, article: a}, layer: 2, ladder: true}
grate: {extends: ground, item: 107, name: {text: grate, article: a}, grate: true}
portal: {item: 108, name: {text: portal, article: a}, layer: 3, teleport: true, animated: true}
lever: {item: 109, name: {text: lever, article: a}, lever: pulled lever}
pulled lever: {extends: lever, item: 110, lever: lever}
switch: {extends: ground, item: 111, pressure_switch: {pressed: pressed switch, released: switch}}
pressed switch: {extends: switch, item: 112}
crate: {item: 113, name: {text: crate, article: a}, has_height: true}
sign: {item: 114, name: {text: sign, article: a}, layer: 2, signboard: true}
coin: {item: 115, name: {text: coin, article: a}, stackable: true, movable: true, portable: true, weight: 10}
vial: {item: 116, name: {text: vial, article: a}, vessel: true, movable: true, portable: true, weight: 180, description: It is cracked.}
bag: {item: 117, name: {text: bag, article: a}, container: 8, movable: true, portable: true, weight: 800, wearable: back}
doorstep: {extends: ground, item: 118, no_sharing: true}

# For the handling of items. Ids from 900.
handy: {movable: true, portable: true}
pouch: {extends: bag, item: 900, name: {text: pouch, article: a}, container: 2, weight: 100}
trunk: {item: 901, name: {text: trunk, article: a}, container: 100, movable: true}
dagger: {extends: handy, item: 902, name: {text: dagger, article: a}, wearable: weapon, weight: 1000}
pike: {extends: handy, item: 903, name: {text: pike, article: a}, wearable: two_handed, weight: 5000}
buckler: {extends: handy, item: 904, name: {text: buckler, article: a}, wearable: shield, weight: 2000}
cap: {extends: handy, item: 905, name: {text: cap, article: a}, wearable: head, weight: 500}
dart: {extends: handy, item: 906, name: {text: dart, article: a}, wearable: ammunition, stackable: true, weight: 70}
anvil: {extends: handy, item: 907, name: {text: anvil, article: an}, weight: 39500}
counter: {item: 908, layer: 2, blocks_walking: true, has_height: true}
cupboard: {item: 909, movable: true, blocks_walking: true}
rampart: {extends: wall, item: 910, blocks_missiles: true}
hooked wall: {extends: rampart, item: 911, hook: south}
banner: {extends: handy, item: 912, hangable: true}
strongbox: {item: 913, name: {text: locker, article: a}, layer: 2, blocks_walking: true, container: 30, depot_locker: 1}
slate: {extends: handy, item: 914, writable: 10}
deed: {extends: handy, item: 915, writable: {length_max: 100, written: signed deed}}
signed deed: {extends: handy, item: 916, readable: true}
prod: {extends: handy, item: 917, name: {text: prod, article: a}, stackable: true, tool: {is_far: false}}
sling: {extends: prod, item: 918, name: {text: sling, article: a}, tool: {is_far: true}}
puddle: {item: 919, layer: 2, splash: true}

safe: {layer: 9, protection_zone: true}
trap: {layer: 9, no_logout_zone: true}

creature: {layer: 4, health: {now: 150, max: 150}}
player: {extends: creature, creature: player, level: 8, outfit: 128, capacity: 400}
rat: {extends: creature, creature: monster, name: {text: rat, article: a}, speed: 150, outfit: 21}
