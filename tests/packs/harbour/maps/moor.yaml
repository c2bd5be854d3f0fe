# The hunting grounds, over the bridge from island.yaml. They grow harder towards the east.
origin: [124, 85]

legend:
  "~": water
  ".": grass
  ",": [grass, tall grass]
  '"': [grass, flowers]
  "T": [grass, oak]
  "A": [grass, pine]
  "*": [grass, bush]
  "o": [grass, boulder]
  "I": [grass, standing stone]
  ":": path
  "H": jetty
  "_": mud
  ";": [mud, reeds]
  "Y": [mud, dead tree]
  "x": scorched earth

  # Both lead to barrow.yaml.
  "O": hole
  "Q": scorched hole

  # The hunters' lodge. No monster enters its protection zone, so none crosses the bridge.
  "B": [wooden floor, brick wall]
  "w": [wooden floor, window]
  "+": [wooden floor, protection zone, door]
  "D": [wooden floor, protection zone, doorway]
  "-": [wooden floor, protection zone]

  # Monsters.
  "h": [grass, {prefab: spawner, spawner: heath hare}]
  "s": [grass, {prefab: spawner, spawner: scuttler}]
  "m": [grass, {prefab: spawner, spawner: moor hound}]
  "a": [mud, {prefab: spawner, spawner: fen adder}]
  "r": [mud, {prefab: spawner, spawner: {choices: [{creature: reedling, chance: 80}, fen adder]}}]
  "e": [mud, {prefab: spawner, spawner: {choices: [reedling elder], interval: 2min}}]
  "l": [mud, reeds, {prefab: spawner, spawner: {choices: [mire lurker], interval: 2min}}]

floors:
  7: |
    ~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~
    ~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~
    ~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~
    ~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~
    ~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~
    ~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~
    ~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~
    ~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~
    ~~~~~~~~~~~~.,..."....,.....,....~~~~~~~~~~~~~~~~~~~~~~~~
    ~~~~~~~~~...s....s......A.,.,..,.....~~~~~~~~~~~~~~~~~~~~
    ~~~~~~~...,.......",..,.,.....,..m......~~~~~~~~~~~~~~~~~
    ~~~~~.......,.*.A..........m.......,......~~~~~~~~~~~~~~~
    ~~~~......,.........................A...A..~~~~~~~~~~~~~~
    ~~~.,.,."h.....,.,.,,.....,....m..........,,~~~~~~~~~~~~~
    ~~.,.....T,...."..hA..A......,.o,....,.I.I...~~~~~~~~~~~~
    ~~...,..,........*.."............,..,.........~~~~~~~~~~~
    ~...........,.......,............A..AI..O..I...~~~~~~~~~~
    ~,............,............A...,.....,..:......~~~~~~~~~~
    ~BBwBBwBB........,.......::::::::::::::::......~~~~~~~~~~
    ~B------B.....,s....o,.,.:..........,.I...I.....~~~~~~~~~
    ~B------B......."..,,.,..:................,A....~~~~~~~~~
    H+------D:::::::::::::::::...,.,,.....,.,.......~~~~~~~~~
    ~B------B.....,A...,..,........,................~~~~~~~~~
    ~B------B...T................_;_;Y__o...........~~~~~~~~~
    ~BBwBBwBB.xxx....,......,.______;____A.,........~~~~~~~~~
    ~........xxQxx......A....__;;;______;__.o.......~~~~~~~~~
    ~,......A.xxx..........._____;;__r____;;.,...,..~~~~~~~~~
    ~....,............,..A.___a________;__e........~~~~~~~~~~
    ~.....,....,T......,..._;Y____YY____;___......,~~~~~~~~~~
    ~~...".............,...__;____;_;__;r;__......~~~~~~~~~~~
    ~~~.......h.........A..,____;__;lY__;___.....~~~~~~~~~~~~
    ~~~~...,.....A........o,._____Y___;;___..,.~~~~~~~~~~~~~~
    ~~~~~~..........o..,.T....__;a_____Y.....~~~~~~~~~~~~~~~~
    ~~~~~~~~....,......."......._,...,..,~~~~~~~~~~~~~~~~~~~~
    ~~~~~~~~~~~~~......,.........,~~~~~~~~~~~~~~~~~~~~~~~~~~~
    ~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~
    ~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~
    ~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~
    ~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~
    ~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~
    ~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~
    ~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~
    ~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~

place:
  # In the lodge.
  - at: [126, 104, 7]
    prefab: chest
    quest_chest: 2
    contains: [{prefab: spark rune, count: 5}, health potion, {prefab: bread, count: 2}]
  - {at: [131, 104, 7], prefab: lamp}
  - {at: [127, 108, 7], prefab: training post, training_post: sword, description: It trains the sword.}
  - {at: [128, 108, 7], prefab: training post, training_post: axe, description: It trains the axe.}
  - {at: [129, 108, 7], prefab: training post, training_post: club, description: It trains the club.}
  - {at: [130, 108, 7], prefab: training post, training_post: distance, description: It trains the aim.}
  - {at: [131, 108, 7], prefab: training post, training_post: magic, description: It trains magic.}

  - at: [133, 105, 7]
    prefab: sign
    inscription: "Scuttlers here and on the north shore. Hounds to the north-east, the fen to the south-east, the barrow beyond."
  - {at: [134, 108, 7], prefab: sign, inscription: A drake lives down this hole. Nobody has come back up.}
