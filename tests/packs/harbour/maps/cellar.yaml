# Under the square. The grate drops into the west room, and the hole onto the ladder in the east room.
origin: [100, 102]

legend:
  "%": bedrock
  "#": [cellar floor, cellar wall]
  ".": cellar floor
  "~": water
  "H": [cellar floor, ladder]
  "b": [cellar floor, barrel]
  "f": [cellar floor, brazier]

floors:
  8: |
    %%%%%%%%%%%%%%%%
    %#######%%%%%%%%
    %#~~..f#######%%
    %#~~...##bb.f#%%
    %#...........#%%
    %#.....##....#%%
    %#b....##.H..#%%
    %########....#%%
    %%%%%%%%#f..b#%%
    %%%%%%%%######%%
    %%%%%%%%%%%%%%%%

place:
  - {at: [103, 108, 8], prefab: bag, contains: [{prefab: coin, count: 30}, apple]}
  - {at: [112, 107, 8], prefab: vial, liquid: wine}
  - {at: [105, 108, 8], prefab: rope spot}
  - {at: [106, 108, 8], prefab: rope spot}
