player:
  extends: base creature
  creature: player
  health: { now: 150, max: 150 }
  mana: { now: 55, max: 55 }
  level: 1
  capacity: 400
  outfit: { look: 128 }
  contains:
    - { prefab: cudgel, slot: 6 }
    - prefab: backpack
      slot: 3
      contains: [shovel, letter, torch, { prefab: coin, count: 60 }, { prefab: ham, count: 3 }]

yard outfit:
  costume: { look: 128, name: Yard }

fruit stall:
  extends: barrel
  name: { article: a, text: fruit stall }

metronome:
  animation:
    frames: [{ like: lever, time: 300ms }, { like: pulled lever, time: 300ms, signal: tock }]

yard spell:
  spell: { words: yardo, mana: 5, cooldown: 20s, icon: 250, groups: [healing] }
  magic: { effect: 13 }
