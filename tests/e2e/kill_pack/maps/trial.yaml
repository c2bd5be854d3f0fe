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
  # In the temple. Each of the four who pass things stands beside the locker and the middle.
  - {at: [100, 101, 7], prefab: locker}
  - {at: [100, 99, 7], prefab: apple, count: 30}
  - {at: [100, 100, 7], prefab: coin, count: 90}
  - {at: [100, 102, 7], prefab: bag}
  - {at: [104, 98, 7], prefab: letter}
  # Uma stands on the entry, and Vic east of her.
  - {at: [300, 301, 7], prefab: house entry, house_entry: {house: 9, name: Shed, rent: 2}}
  - {at: [300, 300, 7], prefab: door, house_door: 1}
  - {at: [300, 302, 7], prefab: locker}
  - {at: [301, 302, 7], prefab: mailbox}
