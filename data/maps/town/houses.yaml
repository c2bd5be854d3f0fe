# What players can buy. A house is the tiles with its number, and an entry on its doorstep.
origin: [75, 86]
dress: true

legend:
  "1": {prefab: house zone, house_zone: 1}
  "2": {prefab: house zone, house_zone: 2}
  "3": {prefab: house zone, house_zone: 3}
  "4": {prefab: house zone, house_zone: 4}
  "5": {prefab: house zone, house_zone: 5}
  "6": {prefab: house zone, house_zone: 6}

floors:
  7: |
    1111   2222   44444          55555       6666666
    1111   2222   44444          55555       6666666
    1111   2222   44444          55555       6666666
    1111   2222   44444          55555       6666666
      1      2    44444          55555       6666666
                    4              5            6



















     3333
     3333
     3333
     3333
       3
  6: |2
                  44444          55555
                  44444          55555
                  44444          55555
                  44444          55555
                  44444          55555

place:
  - {at: [77, 91, 7], prefab: cottage}
  - {at: [77, 91, 7], prefab: house entry, house_entry: {house: 1, name: Wren Cottage, town: 1, rent: 200}}

  - {at: [84, 91, 7], prefab: cottage}
  - {at: [84, 91, 7], prefab: house entry, house_entry: {house: 2, name: Linnet Cottage, town: 1, rent: 200}}

  - {at: [78, 116, 7], prefab: cottage}
  - {at: [78, 116, 7], prefab: house entry, house_entry: {house: 3, name: Gull Cottage, town: 1, rent: 250}}

  - {at: [91, 92, 7], prefab: townhouse}
  - {at: [91, 92, 7], prefab: house entry, house_entry: {house: 4, name: Pipit House, town: 1, rent: 500}}

  - {at: [106, 92, 7], prefab: townhouse}
  - {at: [106, 92, 7], prefab: house entry, house_entry: {house: 5, name: Curlew House, town: 1, rent: 500}}

  - at: [119, 92, 7]
    prefab: house entry
    house_entry: {house: 6, name: Heron Hall, town: 1, rent: 1000, is_guildhall: true}
