# The quest "The Lark's Day": its log, its giver and its things.
# systems/story/wilds/larks_day.lua sets the quest value 10, and lever_puzzle.lua beside it works the levers.

larks day quest:
  quest_entry:
    name: The Lark's Day
    quest: 10
    missions:
      - name: A moonflower for Issa
        quest: 10
        to: 3
        stages:
          - value: 1
            text: >-
              Issa needs a moonflower from under the ruined abbey, north-west of her garden. Four levers open its gate,
              and the stones outside the abbey's four corners tell their order.
          - {value: 2, text: You have picked a moonflower. Take it to Issa at her garden by the north road.}
          - {value: 3, text: "Issa has her moonflower, and you have the abbey's last sword."}

herbwife:
  extends: base npc
  name: Issa
  description: Issa, the herbwife
  outfit: {look: 156, head: 19, body: 101, legs: 120, feet: 115}
  brain: {wanders_every: 0}
  conversation:
    farewell: Mind the seedlings, $name.
    walk_away: Not through the heather!
    keywords:
      - words: [abbey, ruin, wood]
        say: North up the road, then west at the sign. The monks shut their garden with four {levers}.
      - words: [lever, hint, order, gate]
        say: Look at the four {stones} outside the abbey's corners. Then see what stands beside each lever.
      - words: stone
        say: Each tells where the lark is at one hour. Begin at dawn, in the heather, and end at night.
      - words: [job, name]
        say: Issa. I grow what mends people, and I {trade} in it too.
      - words: [secret, rumour, news]
        say: Follow the trail past the abbey to its end. Where toadstools grow in a ring, somebody has left something.
  shop:
    offers:
      - {item: health potion, buy: 45}
      - {item: antidote, buy: 30}
      - {item: empty flask, sell: 4}

# The map gives each one its `inscription`. A look shows it, and so does a use.
verse stone:
  extends: standing stone
  name: {text: carved stone}
  signboard: true
  readable: true
  light: {level: 2, colour: 143}

moonflower bed:
  name: {article: a, text: moonflower}
  description: It is in bloom. You could pick one.
  actor: {like: moonflower, light: {level: 4, colour: 179}}
  moonflower_bed: true

lark blade:
  extends: base weapon
  name: {article: a, text: lark blade}
  description: It sings as it swings.
  actor: {like: greatsword}
  weapon: {attack: 30, skill: sword}
  defence: {value: 16, modifier: 1}
  weight: 3200
