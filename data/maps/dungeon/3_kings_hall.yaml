# The barrow, third floor, for level 10: the Hollow King's hall and his hoard. The nest in the north-west is harder.
origin: [139, 44]
dress: true

legend:
  ",": bedrock
  "%": [bedrock, cave wall]
  ".": crypt floor
  "#": [crypt floor, crypt wall]
  "T": [crypt floor, crypt wall, wall torch]
  "o": [crypt floor, old bones]
  "!": [crypt floor, candles]
  "r": [crypt floor, rubble]
  "I": [crypt floor, stone pillar]
  "b": [crypt floor, crypt wall, blue banner]
  "s": [crypt floor, soul crystal]
  "S": [crypt floor, sarcophagus]
  "t": [crypt floor, stone statue]
  "<": [crypt floor, stone stairs up]
  "-": cave floor
  "w": [cave floor, cobweb]
  "x": [cave floor, old bones]
  "*": [cave floor, crystals]
  "V": [cave floor, violet crystals]
  "g": [cave floor, glowcaps]
  "^": [cave floor, stalagmites]
  ":": carpet
  "c": [carpet, candles]
  "B": [carpet, brazier]
  "h": [carpet, throne]
  "_": marble floor
  "a": [marble floor, sacks]
  "p": [marble floor, pillar]
  "A": [marble floor, statue]
  "R": [marble floor, sarcophagus]
  "W": [marble floor, weapon rack]
  "~": water
  "C": [water, crystals]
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
    %%%%%%%%%%%%-wxw%%%%%%%%%%%%%%%%%,,,,,,,,,,,,,%%%%%%%%%%
    %%%%%%%%%%Vww---w%%%%%%%%%%%%%%%%,##T##b##T##,%%%%%%%%%%
    %%%%%%%%----V-x----%%%%%%%%%%%%%%,#Aa_c:c_WA#,%%%%%%%%%%
    %%%%%%-V----3--x-w-w%%%%%%%%%%%%%,#___:::___#,%%%%%%%%%%
    %%%%%%------Vx----xx%%%%%%%%%%%%%,#a_p:::p__#,%%%%%%%%%%
    %%%%%---wx-x-xw-w-ww-%%%%%%%%%%%%,#___:::___#,%%%%%%%%%%
    %%%%%V--x-----------w%%%%%%%%%%%%,#R__:::___#,%%%%%%%%%%
    %%%%%--x2-------2wwww%%%%%%%%%,,,,#___:::___#,,,,%%%%%%%
    %%%%%-w-----V--xw-w--%%%%%%%%%,###T#b#b.b#b#T###,%%%%%%%
    %%%%%%w-ww----w----V%%%%%%%%%%,#...............#,%%%%%%%
    %%%%%%%-w-xV------V%%%%%%%%%%%,#.s...B:::B...s.#,%%%%%%%
    %%%%%%%%w----w---w%%%%%%%%%%%%,#.....::h::.....#,%%%%%%%
    %%%%%%%%w-Vwx1-ww%%%%%%%%%%%%%,#.....:::::.....#,%%%%%%%
    %%%%%%%%%%%%xxw%%%%%%%%%%%%%%%,#...oI.:4:.I....#,%%%%%%%
    %%%%%%%%%%%%V--%%%%%%%%%%%%%%%,#!.....:::......#,%%%%%%%
    %%%%%%%%%%%%%-g%%%%%%%%%%%%%%%,#S.....:::...r.S#,%%%%%%%
    %%%%%%%%%%%%%---%%%%%%%%%%%%%%,#....I.:::.I...!#,%%%%%%%
    %%%%%%%%%%%%%%--w%%%%%%%%%%%%%,#...r.!:::!.....#,%%%%%%%
    %%%%%%%%%%%%%%%----^-*--%%%%%%,#......:::......#,%%%%%%%
    %%%%%%%%%%%%%%%%--------*^%%%%,#....I.:::.I....#,%%%%%%%
    %%%%%%%%%%%%%%%%%%-w-~~~~~1-*%,#os....:::.o..s.#,%%%%%%%
    %%%%%%%%%%%%%%%%%%--*~~C~~---%,#..ro.!:::!..o..#,%%%%%%%
    %%%%%%%%%%%%%%%%%%---~~~~~*-^%,#####T##.##T#####,%%%%%%%
    %%%%%%%%%%%%%%%%%--g--~~~----%,,,,#.t...!.t.#,,,,%%%%%%%
    %%%%%%%%%%%%%%%%%-----------g%%%%,#.r.......#,%%%%%%%%%%
    %%%%,,,,,,,,,,,%%--1-gw---w-w%%%%,#.........#,,,,,,,,,%%
    %%%%,##T###T##,%%%*----^-**--%%%%%#.........#,###T###,%%
    %%%%,#.......#,%%%^g--*%%%%--*-**-#..I.r.I..#,#.o...#,%%
    %%%%,#.......#%%----w-%%%%%%-w-2---o........###.....#,%%
    %%%%,#...<..r*gg----g%%%%%%%%%g*---...........r..>..#,%%
    %%%%,#.......----w--%%%%%%%%%%%%%%#....!....###.....#,%%
    %%%%,#.......#----%%%%%%%%%%%%%%%,#....o...r#,#.....#,%%
    %%%%,#.......#%%%%%%%%%%%%%%%%%%%,###########,#######,%%
    %%%%,#########,%%%%%%%%%%%%%%%%%%,,,,,,,,,,,,,,,,,,,,,%%
    %%%%,,,,,,,,,,,%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%
    %%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%
    %%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%
    %%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%

place:
  - {at: [156, 67, 10], prefab: signpost, inscription: "Not this way. She is as big as a cart. Level 18, at least."}
  - {at: [148, 51, 10], prefab: chest, quest_chest: 28, contains: [swift boots, {prefab: spider silk, count: 5}]}

  # Doors that shut by themselves keep the king in his hall.
  - {at: [178, 70, 10], prefab: level door, action: 1008}
  - at: [177, 71, 10]
    prefab: verse stone
    inscription: While one crystal shines, no blade shall bite me. Where the red sparks fall, the grave shall open.
  - {at: [183, 77, 10], prefab: level door, action: 1020}

  # The hoard, and a quick way back to the moor.
  - {at: [178, 56, 10], prefab: quest door, action: 12}
  - {at: [178, 50, 10], prefab: chest, quest_chest: 29, contains: [crown, duelling ring, {prefab: ruby, count: 2}]}
  - {at: [181, 54, 10], prefab: teleport, teleport: [166, 72, 7]}
