# The quest log. The quest chests on the map set the values 1 and 2, and the priest's riddle 3.

storehouse quest:
  quest_entry:
    name: The Locked Storehouse
    quest: 1
    missions:
      - name: Behind the locked door
        quest: 1
        text: You found the key and emptied the chest. The sealed door in the storehouse opens for you now.

lodge quest:
  quest_entry:
    name: The Hunters' Welcome
    quest: 2
    missions:
      - name: Supplies for the moor
        quest: 2
        text: The hunters keep a chest in their lodge for newcomers. You have had your share, and a pony to carry it.

riddle quest:
  quest_entry:
    name: The Priest's Riddle
    quest: 3
    missions:
      - name: Three guesses
        quest: 3
        to: 2
        stages:
          - {value: 1, text: "What comes to Larkholm twice a day, and never sets foot in it? Tell the priest."}
          - {value: 2, text: It was the tide.}
