# The quest log. The town's quest values are 1 the bell, 2 the cache, 3 the riddle and 4 the chest on Seal Rock.

bell quest:
  quest_entry:
    name: The Silent Bell
    quest: 1
    missions:
      - name: The stolen clapper
        quest: 1
        to: 3
        stages:
          - {value: 1, text: Take the stairs east of the temple. Kill the tallow rat and take the clapper from it.}
          - {value: 2, text: You have the clapper. Bring it to Ansel at the temple door.}
          - {value: 3, text: The harbour bell rings again.}

cache quest:
  quest_entry:
    name: The Smugglers' Cache
    quest: 2
    missions:
      - {name: Under the square, quest: 2, text: You found what the smugglers left at the end of the sewers.}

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
