# The barrow, third floor, for level 10: the Hollow King's hall and his hoard. The nest in the north-west is harder.
origin: [139, 44]
dress: true

legend:
  "%": [bedrock, cave wall]
  ".": crypt floor
  "#": [crypt floor, crypt wall]
  "T": [crypt floor, crypt wall, wall torch]
  "o": [crypt floor, old bones]
  "r": [crypt floor, rubble]
  "I": [crypt floor, stone pillar]
  "b": [crypt floor, crypt wall, blue banner]
  "s": [crypt floor, soul crystal]
  "S": [crypt floor, sarcophagus]
  "c": [crypt floor, candles]
  "O": [crypt floor, stone statue]
  "<": [crypt floor, stone stairs up]
  "-": cave floor
  "w": [cave floor, cobweb]
  "x": [cave floor, old bones]
  "*": [cave floor, crystals]
  "g": [cave floor, glowcaps]
  "^": [cave floor, stalagmites]
  "V": [cave floor, violet crystals]
  "_": marble floor
  "!": [marble floor, candles]
  "t": [marble floor, statue]
  ":": carpet
  "B": [carpet, brazier]
  "h": [carpet, throne]
  "~": water
  ">": stone stairs down

  "1": [cave floor, {prefab: spawner, spawner: barrow spider}]
  "2": [cave floor, {prefab: spawner, spawner: broodling}]
  "3": [cave floor, {prefab: spawner, spawner: {choices: brood mother, interval: 5min}}]
  "4": [carpet, {prefab: spawner, spawner: {choices: hollow king, interval: 3min}}]

floors:
  10: |
    %%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%
    %%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%
    %%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%
    %%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%
    %%%%%%%%%%%%-x-w%%%%%%%%%%%%%%%%%%##T##b##T##%%%%%%%%%%%
    %%%%%%%%%%Vxw---x%%%%%%%%%%%%%%%%%#t__!_!__t#%%%%%%%%%%%
    %%%%%%%%----wxw----%%%%%%%%%%%%%%%#_________#%%%%%%%%%%%
    %%%%%%-w---x3--w-w-w%%%%%%%%%%%%%%#_________#%%%%%%%%%%%
    %%%%%%------ww----w-%%%%%%%%%%%%%%#_________#%%%%%%%%%%%
    %%%%%--xwwww-wwww-ww-%%%%%%%%%%%%%#_________#%%%%%%%%%%%
    %%%%%V--w---------w-w%%%%%%%%%%%%%#_________#%%%%%%%%%%%
    %%%%%--w2xwxx---2wwww%%%%%%%%%%%%%#####.#####%%%%%%%%%%%
    %%%%%-w-----w--ww-w--%%%%%%%%%%###T#b#b.b#b#T###%%%%%%%%
    %%%%%%w-wwxw--w----V%%%%%%%%%%%#...............#%%%%%%%%
    %%%%%%%-wxww-w--w-w%%%%%%%%%%%%#.s...B:::B...s.#%%%%%%%%
    %%%%%%%%xw--xw-w-w%%%%%%%%%%%%%#.....::h::.....#%%%%%%%%
    %%%%%%%%w-Vw---ww%%%%%%%%%%%%%%#.....:::::.....#%%%%%%%%
    %%%%%%%%%%%%-ww%%%%%%%%%%%%%%%%#...oI.:4:.I....#%%%%%%%%
    %%%%%%%%%%%%w1-%%%%%%%%%%%%%%%%#c.....:::......#%%%%%%%%
    %%%%%%%%%%%%%-g%%%%%%%%%%%%%%%%#S.....:::...r.S#%%%%%%%%
    %%%%%%%%%%%%%---%%%%%%%%%%%%%%%#....I.:::.I...c#%%%%%%%%
    %%%%%%%%%%%%%%--w%%%%%%%%%%%%%%#...r..:::......#%%%%%%%%
    %%%%%%%%%%%%%%%----^-*--%%%%%%%#......:::......#%%%%%%%%
    %%%%%%%%%%%%%%%%--------*^%%%%%#....I.:::.I....#%%%%%%%%
    %%%%%%%%%%%%%%%%%%-w--~~~---w%%#os....:::.o..s.#%%%%%%%%
    %%%%%%%%%%%%%%%%%%2-g-~~~----%%#..ro..:::...o..#%%%%%%%%
    %%%%%%%%%%%%%%%%%%----~~~---^%%########.########%%%%%%%%
    %%%%%%%%%%%%%%%%%--g--w------%%%%%%%%%#.#%%%%%%%%%%%%%%%
    %%%%%%%%%%%%%%%%%-----------g%%%%%##T##.##T##%%%%%%%%%%%
    %%%%%%%%%%%%%%%%%--1-gw---w-w%%%%%#..O...O..#%%%%%%%%%%%
    %%%%%##T###T##%%%%*----^1**--%%%%%#.........#%###T###%%%
    %%%%%#.......#%%%%^g--*%%%%--*-**-#....r....#%#.o...#%%%
    %%%%%#.......#%%----w-%%%%%%-w-g---o........###.....#%%%
    %%%%%#...<..r*gg----g%%%%%%%%%g*---...........r..>..#%%%
    %%%%%#.......----w--%%%%%%%%%%%%%%#.........###.....#%%%
    %%%%%#.......#----%%%%%%%%%%%%%%%%#....o...r#%#.....#%%%
    %%%%%#.......#%%%%%%%%%%%%%%%%%%%%###########%#######%%%
    %%%%%#########%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%
    %%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%
    %%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%
    %%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%
    %%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%

place:
  - {at: [156, 67, 10], prefab: signpost, inscription: "Not this way. She is as big as a cart. Level 18, at least."}
  - {at: [148, 51, 10], prefab: chest, quest_chest: 28, contains: [swift boots, {prefab: spider silk, count: 5}]}

  # Doors that shut by themselves keep the king in his hall.
  - {at: [178, 72, 10], prefab: level door, action: 1008}
  - at: [177, 73, 10]
    prefab: verse stone
    inscription: While one crystal shines, no blade shall bite me. Where the red sparks fall, the grave shall open.
  - {at: [183, 77, 10], prefab: level door, action: 1020}

  # The hoard, and a quick way back to the moor.
  - {at: [178, 56, 10], prefab: quest door, action: 12}
  - {at: [178, 49, 10], prefab: chest, quest_chest: 29, contains: [crown, duelling ring, {prefab: ruby, count: 2}]}
  - {at: [181, 52, 10], prefab: teleport, teleport: [166, 72, 7]}
