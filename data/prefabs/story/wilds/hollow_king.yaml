# The quest "The Hollow King": its log, its giver and its boss.
# systems/story/wilds/hollow_king.lua sets the quest value 11, and king_fight.lua beside it runs the fight.

hollow king quest:
  quest_entry:
    name: The Hollow King
    quest: 11
    missions:
      - name: Three floors down
        quest: 11
        to: 3
        stages:
          - value: 1
            text: >-
              Hadric wants the Hollow King laid to rest, three floors under the ring of stones on the moor. Nothing
              harms him while a soul crystal shines. Be level 10, and take ten health potions.
          - {value: 2, text: "The king has fallen, and the door to his hoard will open. Tell Hadric at the lodge."}
          - {value: 3, text: "The moor is quiet, and the hunters count you as one of them."}

huntmaster:
  extends: base npc
  name: Hadric
  description: Hadric, master of the hunt
  outfit: {look: 159, head: 96, body: 120, legs: 116, feet: 115}
  brain: {wanders_every: 0}
  conversation:
    farewell: Good hunting, $name.
    walk_away: Keep the wind in your face.
    keywords:
      - words: barrow
        say: Take the road north, and go east on the moor to a ring of stones. Caves, then tombs, then the {king}.
      - words: [crystal, hint, shield]
        say:
          - Four of them, in the corners of his hall. Use each to break it.
          - Hurt him badly and he lights them once more. Break them again, or keep away until they burn out.
      - words: [floor, spike]
        say: When red sparks fall around you, you have two breaths to be two steps away.
      - words: [gear, armour, prepare]
        say:
          - Issa has a fine sword for whoever helps her. Bandits keep a helmet in the wood, and greaves on the Crags.
          - And the diggers in the barrow found a key of bone. Find its door, and you will have mail and a shield.
      - words: [hunt, job]
        say: Scuttlers in the dunes, hounds on the moor, reedlings in the fen. Leave the {drake} be. I {trade} too.
      - words: drake
        say: North-east, where the ground is black. We were nine at this lodge before we went to look.
      - words: name
        say: Hadric. I keep the lodge, and count who comes back to it.
  shop:
    offers:
      - {item: health potion, buy: 45}
      - {item: torch, buy: 2}
      - {item: ham, buy: 9}
      - {item: arrow, buy: 2}
      - {item: javelin, buy: 10}

# For one well-armed player of level 10.
hollow king:
  extends: barrow king
  name: {article: "", text: The Hollow King}
  light: {level: 3, colour: 155}
  health: {now: 480, max: 480}
  speed: 150
  bounty: 600
  ignores_blocking: true
  melee: 50
  abilities:
    - {chance: 20, magic: {aim: target, range: 6, element: death, damage: {min: 10, max: 25}, missile: 11, effect: 18}}
  summoner: false
  defence: 5
  armour: 4
  corpse: fallen king
  loot: [{what: platinum coin, count_max: 2}, {what: ancient coin, count_max: 5}, {what: sapphire, chance: 30000}]
  king_fight: {servant: bone thrall}

soul crystal:
  extends: violet crystals
  name: {article: a, text: soul crystal}
  description: Something beats in it. It looks brittle.
  light: {level: 6}
  soul_crystal: true

broken soul crystal:
  extends: stalagmites
  name: {article: a, text: broken soul crystal}
  soul_crystal: true
