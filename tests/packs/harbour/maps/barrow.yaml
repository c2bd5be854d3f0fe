# Under moor.yaml: the drake's den in the west, and the barrow in the east. Each hole drops onto a ladder.
origin: [131, 96]

legend:
  "%": bedrock
  "#": [cellar floor, cellar wall]
  ".": cellar floor
  "w": [cellar floor, cobweb]
  "f": [cellar floor, brazier]
  "I": [cellar floor, pillar]
  "H": [cellar floor, ladder]
  "x": scorched earth
  "F": [scorched earth, fire field]
  "L": [scorched earth, ladder]

  # Monsters.
  "g": [cellar floor, {prefab: spawner, spawner: barrow guard}]
  "l": [cellar floor, {prefab: spawner, spawner: grave light}]
  "b": [cellar floor, cobweb, {prefab: spawner, spawner: broodling}]
  "M": [cellar floor, cobweb, {prefab: spawner, spawner: {choices: [brood mother], interval: 5min}}]
  "K": [cellar floor, {prefab: spawner, spawner: {choices: [barrow king], interval: 10min}}]
  "D": [scorched earth, {prefab: spawner, spawner: {choices: [cinder drake], interval: 10min}}]

floors:
  8: |2
                     %%%%%%%%%%%%%%%%%%%%%%
                     %%%%%%%%%%%%%%%%%%%%%%
                     %#######%%%%#######%%%
                     %#f...f#%%%%#f...f#%%%
                     %#..g..######.....#%%%
                     %#..............H.#%%%
                     %#...g.######.....#%%%
                     %#.....#%%%%#.....#%%%
                     %###.###%%%%###.###%%%
                     %%%#.#%%%%%%%%#.#%%%%%
                     %%%#l#%%%%%%%%#.#%%%%%
    %%%%%%%%%%%%%    %%%#.#%%%%%%%%#w#%%%%%
    %%%xxx%%%%%%%    %%%#.#%%%%%%%%#.#%%%%%
    %%xxxxxxx%%%%    %%%#.#%%%%%%###w####%%
    %%xxLxxxxxF%%    ####.####%%%#w.b..w#%%
    %%xxxxxxxxx%%    #f.....f#%%%#..w...#%%
    %%%xxxxxDxx%%    #.I...I.#%%%#.w...w#%%
    %%%Fxxxxxxx%%    #...l...#%%%#b..M..#%%
    %%%%%xxxxF%%%    #.I...I.#%%%#w...ww#%%
    %%%%%%%%%%%%%    #...K...#%%%########%%
                     #f.....f#%%%%%%%%%%%%%
                     #########%%%%%%%%%%%%%
