# What the log shows at each stage. It is apart from the journeys, so that clients with no log can play those.
players: {Ann: {}}

scenarios:
  - name: The log follows The Lark's Day
    steps:
      - {do: set_quest_value, character: Ann, quest: 10, value: 1}
      - {expect: Ann, quest_open: The Lark's Day, quest_says: {containing: four corners}}
      - {do: set_quest_value, character: Ann, quest: 10, value: 2}
      - {expect: Ann, quest_open: The Lark's Day, quest_says: {containing: Take it to Issa}}
      - {do: set_quest_value, character: Ann, quest: 10, value: 3}
      - {expect: Ann, quest_done: The Lark's Day}

  - name: The log follows The Hollow King
    steps:
      - {do: set_quest_value, character: Ann, quest: 11, value: 1}
      - {expect: Ann, quest_open: The Hollow King, quest_says: {containing: soul crystal}}
      - {do: set_quest_value, character: Ann, quest: 11, value: 2}
      - {expect: Ann, quest_open: The Hollow King, quest_says: {containing: Tell Hadric}}
      - {do: set_quest_value, character: Ann, quest: 11, value: 3}
      - {expect: Ann, quest_done: The Hollow King}
