# Apart from the quests' own scenarios, since the oldest clients have no log.
players: {Ann: }

scenarios:
  - name: The log follows the guide's errand
    steps:
      - go_to: guide
      - say: hi
      - talk: [errand, "yes"]
      - {expect: Ann, quest_open: The Silent Bell, quest_says: {containing: Kill the tallow rat}}
      - {spawn: bell clapper, at: [101, 106, 7]}
      - {move: bell clapper, to: Ann}
      - {expect: Ann, quest_says: {containing: You have the clapper}}
      - go_to: guide
      - say: hi
      - talk: clapper
      - {expect: Ann, quest_done: The Silent Bell}

  - name: The log has the riddle and the cache
    steps:
      - go_to: priest
      - say: hi
      - talk: [riddle, "yes"]
      - {expect: Ann, quest_open: The Priest's Riddle}
      - talk: the tide
      - {put: Ann, at: [97, 116, 8]}
      - use: [97, 117, 8]
      - {expect: Ann, quest_done: [The Priest's Riddle, The Smugglers' Cache]}
