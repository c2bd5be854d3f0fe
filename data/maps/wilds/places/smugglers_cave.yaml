# Under the pile of stones on Gull Strand. It takes a shovel to get in, and a rope to get out.
origin: [57, 88]
dress: true

legend:
  "%": [bedrock, cave wall]
  ".": cave floor
  "g": [cave floor, glowcaps]
  "^": [cave floor, stalagmites]
  "b": [cave floor, barrel]
  "c": [cave floor, crate]
  "L": [cave floor, lamp]
  "R": rope spot
  "~": water
  "B": [water, rowing boat]

  "1": [cave floor, {prefab: spawner, spawner: cave bat}]

floors:
  8: |
    %%%%%%%%%%%%%%%
    %%%%%%%%%%%%%%%
    %%%%%%%%..g%%%%
    %%%%%%%...R.%%%
    %%%%%%^.....%%%
    %%%%%%%g...%%%%
    %%%%%%%%..%%%%%
    %%%%~~%...^%%%%
    %%~~~~..1..cc%%
    %%~~~B......b%%
    %%~~~~.L.....%%
    %%%~~~~....b%%%
    %%%%~~g...%%%%%
    %%%%%%%%%%%%%%%
    %%%%%%%%%%%%%%%

place:
  - {at: [67, 96, 8], prefab: chest, quest_chest: 18, contains: [sword, silver goblet, {prefab: coin, count: 60}]}
