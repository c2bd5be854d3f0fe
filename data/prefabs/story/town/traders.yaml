# Those who buy and sell. `buy` is what a customer pays, and `sell` what a customer gets.

base trader:
  extends: base npc
  brain: {wanders_every: 0}

shopkeeper:
  extends: base trader
  name: Odile
  description: Odile, who keeps the stalls
  outfit: {look: 152, head: 96, body: 63, legs: 116, feet: 114}
  conversation:
    greeting: Step up, $name. Shall we {trade}, or is it {advice} you are after?
    farewell: Come back heavy, $name.
    walk_away: Just looking, then.
    keywords:
      - words: [job, offer, wares, help]
        say: I sell tools and food, and I buy whatever glitters. Say {trade}.
      - words: name
        say: Odile. It was on the awning, until the gulls got at it.
      - {words: advice, say: "It is the one thing here that is free. Have you been out of town yet?", asks: been out}
      - {topic: been out, words: "yes", say: Then you know about the hounds. Carry an antidote for the fen.}
      - {topic: been out, words: "no", say: "Eat before you go, and never climb down a hole without a rope."}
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
      - {item: carrot, buy: 2}
      - {item: bread, buy: 3}
      - {item: cheese, buy: 5}

      - {item: ancient coin, sell: 25}
      - {item: pearl, sell: 40}
      - {item: silver goblet, sell: 80}
      - {item: emerald, sell: 120}
      - {item: sapphire, sell: 135}
      - {item: ruby, sell: 150}
      - {item: ring, sell: 60}
      - {item: duelling ring, sell: 400}
      - {item: crown, sell: 1200}
      - {item: warding amulet, charges: 50, buy: 900, sell: 250}
      - {item: heirloom amulet, buy: 30000, sell: 6000}

smith:
  extends: base trader
  name: Garrick
  description: Garrick, the smith
  outfit: {look: 155, head: 95, body: 94, legs: 114, feet: 114}
  conversation:
    greeting: Speak up, $name, the anvil has had my ears. {Trade}, or {advice}?
    farewell: Keep it oiled.
    keywords:
      - words: [job, offer, wares, help]
        say: Arms and armour. I buy them too, dents and all. Say {trade}.
      - words: advice
        say: A sword first, then a shield. That cudgel is for carpets.
      - words: name
        say: Garrick. GARRICK. Oh, you heard.
  shop:
    opening: Mind the edges.
    offers:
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

herbalist:
  extends: base trader
  name: Ysolde
  description: Ysolde, the apothecary
  outfit: {look: 156, head: 78, body: 109, legs: 127, feet: 114}
  conversation:
    greeting: Touch nothing that bubbles, $name. Shall we {trade}?
    farewell: Shake well, $name.
    keywords:
      - words: [job, offer, wares, help]
        say: I sell {potions} and {runes}, and buy the bits of beasts that go into them. Say {trade}.
      - words: [potion, antidote, flask]
        say: Use one on yourself. Bring the flasks back and I pay for them, washed or not.
      - words: rune
        say: Blank ones for those who can carve, and a few ready made for those who cannot.
      - words: name
        say: Ysolde. The broom is for sweeping, whatever you have heard.
  shop:
    opening: All fresh, or else meant not to be.
    offers:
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
      - {item: spark wand, buy: 400, sell: 90}
      - {item: thorn rod, buy: 400, sell: 90}

      - {item: rat tail, sell: 2}
      - {item: mushroom, sell: 3}
      - {item: bat wing, sell: 4}
      - {item: spider silk, sell: 12}
      - {item: grave dust, sell: 15}

fishmonger:
  extends: base trader
  name: Perrin
  description: Perrin, the fishmonger
  outfit: {look: 157, head: 58, body: 87, legs: 105, feet: 114}
  conversation:
    greeting: Landed this morning, $name, or one very like it. {Trade}?
  shop:
    offers:
      - {item: fish, buy: 5, sell: 2}
      - {item: crab claw, sell: 4}

innkeeper:
  extends: base trader
  name: Hobb
  description: Hobb, who keeps the Lark and Lantern
  outfit: {look: 157, head: 96, body: 113, legs: 115, feet: 114}
  conversation:
    greeting: Sit by the fire, $name. {Trade} for a bite, or will you have the {gossip}?
    farewell: Mind the step. Everybody says that there isn't one, and then.
    keywords:
      - words: [job, offer, help]
        say: I sell food and drink, and buy what you hunt. Say {trade}.
      - words: [gossip, news]
        say: There are pearls on Seal Rock, and Maren gives a potion to whoever guesses her riddle.
      - words: [room, bed, house]
        say: Look round upstairs. For a bed of your own, there are houses for sale on the lane behind the temple.
  shop:
    offers:
      - {item: pie, buy: 7}
      - {item: egg, buy: 2, sell: 1}
      - {item: meat, buy: 5, sell: 2}
      - {item: ham, buy: 9, sell: 4}
      - {item: drake steak, sell: 40}
      - {item: vial, fluid: beer, buy: 4}
      - {item: vial, fluid: wine, buy: 6}
