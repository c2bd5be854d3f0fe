# Those who guide, heal, bank and row. docs/npcs.md describes their attributes.
# In a line, $name is the customer's name, and words in {braces} are shown as links.

# His greeting and his errand are in systems/story/town/silent_bell.lua.
guide:
  extends: base npc
  name: Ansel
  description: Ansel, who looks after newcomers
  outfit: {look: 150, head: 19, body: 101, legs: 120, feet: 115}
  light: {level: 4, colour: 207}
  brain: {wanders_every: 0}
  conversation:
    farewell: Fair winds, $name.
    walk_away: You know where to find me.
    timeout: I will be here, $name.
    keywords:
      - words: [basics, help, controls, job]
        say:
          - Click or tap where you want to go, or use the arrow keys. A right click, or a long press, does the rest.
          - Ask me how to {fight}, {loot} and {recover}, about the {town}, or where to go {next}.
      - words: [fight, attack]
        say:
          - Pick a monster in your battle list, and stay beside it. You strike by yourself until it falls.
          - You know two spells already. Say skar to sting your target, and lumi for a light.
      - words: [loot, corpse]
        say: Open the corpse, and move what you want into your backpack. Gear goes into the slots above that.
      - words: [recover, food, health]
        say: Use food, and wounds close by themselves. Maren, in the temple, heals the badly hurt for nothing.
      - words: [town, shop]
        say:
          - Odile has the stalls on this square. Ysolde's potions are west of it, and Garrick's forge is east.
          - Say hi to any of them, and then trade. The depot and the bank are along the street to the west.
      - words: next
        say:
          - Buy a sword from Garrick. Then try the {sewers}, or the fields of Hollin Farm, past the north gate.
          - At level 4, see {Issa}. At level 8, ask Maren for a vocation. After that, {Hadric} needs you.
      - words: sewer
        say: Through the door in the bell cellar. Light your torch. They say that smugglers left something there.
      - words: issa
        say: The herbwife, on the north road past the farm. She knows the old abbey, and wants its levers puzzled out.
      - words: hadric
        say: The huntmaster, at the lodge on the east road. A dead king stirs under the moor. Go at level 10.
      - words: name
        say: Ansel. I came for a week, forty years ago.

# Her greeting, her riddle and her alms box are in systems/story/town/priest.lua.
priest:
  extends: base npc
  name: Maren
  description: Maren, who tends the temple
  outfit: {look: 151, head: 38, body: 0, legs: 87, feet: 79}
  brain: {wanders_every: 0}
  conversation:
    farewell: Go gently, $name.
    walk_away: The door is always open.
    timeout: I will leave you to your thoughts, $name.
    keywords:
      - words: [job, help]
        say:
          - I {heal} the hurt, {teach} a few spells, and give a {blessing} to those who mean to risk their necks.
          - I also hear your choice of {vocation}, and grant its {promotion}. And I have a {riddle}, and take {alms}.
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

banker:
  extends: base npc
  name: Tobiah
  description: Tobiah, who keeps the ledger
  outfit: {look: 153, head: 19, body: 114, legs: 114, feet: 76}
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
  outfit: {look: 154, head: 57, body: 105, legs: 124, feet: 95}
  brain: {wanders_every: 0}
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
        say: From the rock there's my sister, and from anywhere else there's your legs.
      - words: drake
        say: Saw it once, drinking at the shore. The sea hissed for an hour.
  ferry:
    routes:
      - {name: Seal Rock, to: [113, 131, 7], fare: 10}
      - {name: Dunes, to: [141, 123, 7], fare: 10}
      - {name: Fen, to: [176, 137, 7], fare: 40, level: 8}

# The way back is free, so that nobody is stranded.
ferrywoman:
  extends: base npc
  name: Nessa
  description: Nessa, who minds the light on Seal Rock
  outfit: {look: 137, head: 57, body: 105, legs: 124, feet: 95}
  brain: {wanders_every: 0}
  conversation:
    greeting: Mind the scuttlers, $name. Say {Larkholm} when you have had enough.
    keywords:
      - words: [job, help, name]
        say: Nessa. I mind the light, and row back whoever my brother leaves here.
      - words: seal
        say: Not one in years. But the pearl divers left a chest.
  ferry:
    routes:
      - {name: Larkholm, to: [100, 122, 7]}
