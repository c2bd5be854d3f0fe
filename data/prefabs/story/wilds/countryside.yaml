# What belongs to no quest.

# The map gives each one its `inscription`. A look shows it, and so does a use.
signpost:
  extends: sign
  name: {text: signpost}
  readable: true

farmer:
  extends: base npc
  name: Wat Hollin
  description: Wat Hollin, the farmer
  outfit: {look: 160, head: 78, body: 97, legs: 105, feet: 115}
  brain: {roams: 1}
  conversation:
    greeting: Morning, $name, or whatever it is. Come about the {rats}, or for the {news}?
    farewell: Shut the gate after you.
    keywords:
      - words: [rat, job, help]
        say: They are in the wheat. Kill all you like, and help yourself from the chest beside the house.
      - words: [news, rumour, secret]
        say: Lights on Gull {Strand} at night. And {Issa}, up the road, is after somebody with a head for riddles.
      - words: [strand, light]
        say: West, along the shore. There is a pile of stones there that nobody piled. I would take a shovel and a rope.
      - words: issa
        say: The next roof north. You will smell the cauldron.
  shop:
    offers:
      - {item: carrot, buy: 2}
      - {item: egg, buy: 2}
      - {item: pie, buy: 8}
