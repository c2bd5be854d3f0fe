# What is looted, found and asked for. Item ids 900 to 999.

base loot:
  extends: base loose item
  stackable: true

# Loot.

rat tail:
  extends: base loot
  item: 900
  name: {article: a, text: rat tail}
  weight: 30

crab claw:
  extends: base loot
  item: 901
  name: {article: a, text: crab claw}
  weight: 180

boar tusk:
  extends: base loot
  item: 902
  name: {article: a, text: boar tusk}
  weight: 250

bat wing:
  extends: base loot
  item: 903
  name: {article: a, text: bat wing}
  weight: 40

hound pelt:
  extends: base loot
  item: 904
  name: {article: a, text: hound pelt}
  weight: 900

spider silk:
  extends: base loot
  item: 905
  name: {text: spider silk, plural: spools of spider silk}
  weight: 20

grave dust:
  extends: base loot
  item: 906
  name: {text: grave dust, plural: heaps of grave dust}
  weight: 50

drake scale:
  extends: base loot
  item: 907
  name: {article: a, text: drake scale}
  weight: 220

# Valuables.

pearl:
  extends: base loot
  item: 920
  name: {article: a, text: pearl}
  weight: 20

ruby:
  extends: base loot
  item: 921
  name: {article: a, text: ruby, plural: rubies}
  weight: 10

emerald:
  extends: base loot
  item: 922
  name: {article: an, text: emerald}
  weight: 10

sapphire:
  extends: base loot
  item: 923
  name: {article: a, text: sapphire}
  weight: 10

ancient coin:
  extends: base loot
  item: 924
  name: {article: an, text: ancient coin}
  description: The face on it is worn past knowing.
  weight: 15

silver goblet:
  extends: base loose item
  item: 925
  name: {article: a, text: silver goblet}
  weight: 600

# Food.

egg:
  extends: base food
  item: 940
  name: {article: an, text: egg}
  food: 72s
  weight: 30

carrot:
  extends: base food
  item: 941
  name: {article: a, text: carrot}
  food: {feeds: 96s, sound: Crunch.}
  weight: 160

pie:
  extends: base food
  item: 942
  name: {article: a, text: pie}
  food: 300s
  weight: 600

# What quests ask for.

bell clapper:
  extends: base loose item
  item: 960
  name: {article: a, text: brass bell clapper}
  description: Without it, some bell is silent.
  weight: 1400

lighthouse lens:
  extends: base loose item
  item: 961
  name: {article: a, text: lighthouse lens}
  description: Its rings gather the faintest light.
  weight: 2200

crown:
  extends: base loose item
  item: 962
  name: {article: a, text: crown}
  description: It is cold, however long you hold it.
  weight: 1100

moonflower:
  extends: base loose item
  item: 963
  name: {article: a, text: moonflower}
  description: Its petals hold a pale light.
  weight: 20

sealed scroll:
  extends: base loose item
  item: 964
  name: {article: a, text: sealed scroll}
  description: The wax is unbroken.
  weight: 60

map:
  extends: base loose item
  item: 965
  name: {article: a, text: map}
  description: An island, with a cross in red ink.
  weight: 80

# As with `key`, the map gives each one the `action` of its door.

iron key:
  extends: key
  item: 980
  name: {article: an, text: iron key}
  weight: 150

bone key:
  extends: key
  item: 981
  name: {article: a, text: bone key}
  weight: 60
