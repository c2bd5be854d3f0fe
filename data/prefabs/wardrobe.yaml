# What players may wear and ride. The quests in systems/story/ grant what is locked.

wanderer outfit:
  costume: {look: 128, name: Wanderer, sex: male, addons: 1}
pathfinder outfit:
  costume: {look: 129, name: Pathfinder, sex: male}
warden outfit:
  costume: {look: 130, name: Warden, sex: male, premium: true, locked: true}
mage outfit:
  costume: {look: 131, name: Mage, sex: male, addons: 3}
knight outfit:
  costume: {look: 132, name: Knight, sex: male, addons: 3}

female wanderer outfit:
  costume: {look: 136, name: Wanderer, sex: female, addons: 1}
female pathfinder outfit:
  costume: {look: 137, name: Pathfinder, sex: female}
female warden outfit:
  costume: {look: 138, name: Warden, sex: female, premium: true, locked: true}
female mage outfit:
  costume: {look: 139, name: Mage, sex: female, addons: 3}
female knight outfit:
  costume: {look: 140, name: Knight, sex: female, addons: 3}

moor pony:
  steed: {look: 200, name: Moor Pony, speed: 20, premium: true}
