# What players may wear and ride. systems/quests/keepsakes.lua grants what is locked.

wanderer outfit:
  costume: {look: 128, name: Wanderer, addons: 1}
pathfinder outfit:
  costume: {look: 129, name: Pathfinder}
warden outfit:
  costume: {look: 130, name: Warden, premium: true, locked: true}

moor pony:
  steed: {look: 200, name: Moor Pony, speed: 20, premium: true}
