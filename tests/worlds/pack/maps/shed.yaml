origin: [299, 300]
legend:
  ".": grass
  "1": [grass, {prefab: house zone, house_zone: 9}]
floors:
  7: |
    11..
    ....
    ....

place:
  - {at: [300, 301, 7], prefab: house entry, house_entry: {house: 9, name: Shed, rent: 0}}
  - {at: [300, 300, 7], prefab: door, house_door: 1}
  - {at: [300, 302, 7], prefab: locker}
