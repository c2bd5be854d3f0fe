# The people of Larkholm. docs/npcs.md describes their attributes.
# In a line, $name is the customer's name, and words in {braces} are shown as links.

shopkeeper:
  extends: base npc
  name: Odile
  description: Odile, who keeps the shop
  outfit: {look: 128, head: 96, body: 63, legs: 116, feet: 114}
  brain: {roams: 1}
  conversation:
    greeting: Come in, $name, and mind the stock. Shall we {trade}, or is it {advice} you are after?
    farewell: Come back heavy, $name.
    walk_away: Just looking, then.
    timeout: I have shelves to see to, $name. Shout if you want me.
    keywords:
      - words: [job, offer, wares, help]
        say: I sell what keeps you alive on the {moor}, and I buy what you drag back from it. Say {trade}.
      - words: name
        say: Odile. It is on the sign, or was until the gulls got at it.
      - words: advice
        say: Advice is the one thing here that is free. Have you been over the bridge yet?
        asks: been over
      - topic: been over
        words: "yes"
        say: Then you know about the hounds. Carry an {antidote} for the fen, and stay out of the scorched hole.
      - topic: been over
        words: "no"
        say:
          - Start with the scuttlers by the lodge. They pinch, but they are slow.
          - Eat before you go, since nobody mends on an empty stomach. And take a {potion}.
      - words: moor
        say: East, over the long bridge. It gets worse the farther you walk, and so the loot gets better.
      - words: [potion, antidote, flask]
        say: I brew them myself. Bring the flasks back and I pay for them, washed or not.
      - words: rune
        say: Blank ones for those who can carve, and a few ready made for those who cannot.
  shop:
    opening: Everything has its price, and there it is.
    offers:
      - {item: rope, buy: 15, sell: 5}
      - {item: shovel, buy: 20, sell: 6}
      - {item: pick, buy: 40, sell: 12}
      - {item: torch, buy: 2}
      - {item: bag, buy: 5, sell: 1}
      - {item: backpack, buy: 20, sell: 5}
      - {item: letter, buy: 4}
      - {item: parcel, buy: 12}
      - {item: label, buy: 1}
      - {item: vial, fluid: water, buy: 3}
      - {item: vial, fluid: oil, buy: 10}

      - {item: apple, buy: 2}
      - {item: bread, buy: 3}
      - {item: cheese, buy: 5}
      - {item: fish, buy: 5, sell: 2}
      - {item: meat, buy: 5, sell: 2}
      - {item: ham, buy: 9, sell: 4}
      - {item: mushroom, sell: 3}
      - {item: drake steak, sell: 40}

      - {item: health potion, buy: 45}
      - {item: strong health potion, buy: 110}
      - {item: mana potion, buy: 50}
      - {item: antidote, buy: 30}
      - {item: empty flask, sell: 4}

      - {item: blank rune, buy: 10, sell: 3}
      - {item: spark rune, buy: 12, sell: 4}
      - {item: flame rune, buy: 30}
      - {item: firestorm rune, buy: 55}
      - {item: renewal rune, buy: 160}
      - {item: doom rune, buy: 130, sell: 40}

      - {item: cudgel, buy: 8, sell: 2}
      - {item: sword, buy: 35, sell: 10}
      - {item: hatchet, buy: 40, sell: 12}
      - {item: bearded axe, buy: 450, sell: 120}
      - {item: war hammer, buy: 600, sell: 160}
      - {item: greatsword, buy: 750, sell: 200}
      - {item: ember blade, sell: 1500}
      - {item: bow, buy: 150, sell: 45}
      - {item: arrow, buy: 2}
      - {item: venom arrow, buy: 6, sell: 2}
      - {item: javelin, buy: 10, sell: 3}
      - {item: spark wand, buy: 400, sell: 90}
      - {item: thorn rod, buy: 400, sell: 90}

      - {item: cap, buy: 12, sell: 4}
      - {item: jerkin, buy: 25, sell: 7}
      - {item: trousers, buy: 10, sell: 3}
      - {item: boots, buy: 10, sell: 3}
      - {item: shield, buy: 30, sell: 9}
      - {item: iron helmet, buy: 300, sell: 80}
      - {item: mail shirt, buy: 450, sell: 120}
      - {item: greaves, buy: 400, sell: 110}
      - {item: kite shield, buy: 500, sell: 140}
      - {item: cuirass, sell: 2500}
      - {item: swift boots, sell: 3000}
      - {item: duelling ring, sell: 400}
      - {item: warding amulet, charges: 50, buy: 900, sell: 250}
      - {item: heirloom amulet, buy: 30000, sell: 6000}

banker:
  extends: base npc
  name: Tobiah
  description: Tobiah, who keeps the ledger
  outfit: {look: 128, head: 19, body: 114, legs: 114, feet: 76}
  brain: {wanders_every: 0}
  bank: true
  conversation:
    greeting: Good day, $name. Your {balance}, or some other business with the {bank}?
    farewell: Good day, $name. The ledger will remember you.
    walk_away: Next, please.
    timeout: Silence earns no interest, $name. Good day.
    keywords:
      - words: [bank, job, help, account]
        say: You may {deposit}, {withdraw} or {transfer} money, ask for your {balance}, or have me {change} small coins.
      - words: name
        say: Tobiah. With an h, should you be writing me into your will.
      - words: interest
        say: None. What I offer is that a hound cannot shake it out of your pockets.
      - words: [loan, credit, borrow]
        say: To someone who hunts on the moor? I admire the question.
      - words: [shop, odile]
        say: If your purse falls short, every trader on the island draws on your account. You need not carry a coin.

ferryman:
  extends: base npc
  name: Corvin
  description: Corvin, the ferryman
  outfit: {look: 128, head: 57, body: 105, legs: 124, feet: 95}
  brain: {roams: 1, wanders_every: 8s}
  conversation:
    greeting: Tide's right, $name. Want a {passage}?
    farewell: Keep your feet dry, $name.
    walk_away: Walk, then. See if I care.
    timeout: Tide won't wait, $name, and nor will I.
    keywords:
      - words: [job, help, boat, ferry]
        say: I row, you pay. Ask for a {passage}.
      - words: name
        say: Corvin. The boat hasn't got one. It's easier that way when they sink.
      - words: [back, return]
        say: I only row out. From the islet there's the blue light, and from the moor there's your legs.
      - words: drake
        say: Saw it once, drinking at the shore. The sea hissed for an hour.
  ferry:
    routes:
      - {name: Islet, to: [113, 89, 7], fare: 5}
      - {name: Lodge, to: [128, 106, 7], fare: 10}
      - {name: Fen, to: [145, 116, 7], fare: 40, level: 8}

# Her greeting, her riddle and her alms box are in systems/story/priest.lua.
priest:
  extends: base npc
  name: Maren
  description: Maren, who tends the temple
  outfit: {look: 128, head: 38, body: 0, legs: 0, feet: 79}
  brain: {wanders_every: 0}
  conversation:
    farewell: Go gently, $name.
    walk_away: The door is always open.
    timeout: I will leave you to your thoughts, $name.
    keywords:
      - words: [job, help]
        say:
          - I {heal} the hurt, {teach} a few spells, and give a {blessing} to those who mean to risk their necks.
          - I also hear your choice of {vocation}, and grant its {promotion}. And I have a {riddle}, and a box for {alms}.
      - words: name
        say: Maren. The larks were here first, but I have been here longest.
      - words: [death, dying]
        say: You will wake by this altar, poorer in skill and perhaps in goods. Each {blessing} softens that, once.
      - words: [temple, altar]
        say: Nothing can harm you under this roof. It leaks, but that is a different matter.
  healer: {treatment: {up_to: 100}}
  mentor: [knight, paladin, sorcerer, druid]
  promoter: true
  blesser:
    blessings: [the lark, the tide, the hearth, the heather, the stone]
    twist_of_fate: the turned blade
  teacher:
    lessons:
      - {spell: change places, price: 400}
      - {spell: gale stride, price: 1300}
      - {spell: veil, price: 2000}
      - {spell: storm front, price: 2500}
