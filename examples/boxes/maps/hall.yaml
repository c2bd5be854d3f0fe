origin: [96, 97]
legend:
  ".": floor
  "#": [floor, wall]
  "1": {prefab: pad, entrance: 1, description: To level 1.}
  "2": {prefab: pad, entrance: 2, description: To level 2.}
  "3": {prefab: pad, entrance: 3, description: To level 3.}
  "4": {prefab: pad, entrance: 4, description: To level 4.}
floors:
  7: |
    #########
    #1.2.3.4#
    #.......#
    #.......#
    #########
