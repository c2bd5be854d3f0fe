# Beds of two tiles, and the things of householders.
items:
  bed head: |
    PPPPPPPPPPPPPP
    POOOOOOOOOOOOP
    PooooooooooooP
    PnnnnnnnnnnnnP
    PnnllllllllnnP
    PnllllllllllnP
    PnllllllllllnP
    PnnMMMMMMMMnnP
    PnnnnnnnnnnnnP
    PnnnnnnnnnnnnP
    PvvvvvvvvvvvvP
    PWWWWWWWWWWWwP
    PWwwwwwwwwwwVP
    PWwwWwwwwWwwVP
    PWwwwwwwwwwwVP
    PWwwwwwwwwwwVP

  occupied bed head: |
    PPPPPPPPPPPPPP
    POOOOOOOOOOOOP
    PooooooooooooP
    PnnnnppppnnnnP
    PnnlpppppplnnP
    PnllpDDDDpllnP
    PnllDkDDkDllnP
    PnnMDDDDDDMnnP
    PnnnnDDDDnnnnP
    PnnvvvvvvvvnnP
    PvvWWWWWWWWvvP
    PWVWWWWWWWWVwP
    PWVWwwwwwwWVVP
    PWVWwwwwwwWVVP
    PWVWwwwwwwWVVP
    PWVWwwwwwwWVVP

  bed foot: |
    PWwwwwwwwwwwVP
    PWwwWwwwwWwwVP
    PWwwwwwwwwwwVP
    PWwwwwwwwwwwVP
    PWwwwwwwwwwwVP
    PWwwWwwwwWwwVP
    PWwwwwwwwwwwVP
    PWwwwwwwwwwwVP
    PWwwwwwwwwwwVP
    PWwwWwwwwWwwVP
    PWwwwwwwwwwwVP
    PVVVVVVVVVVVVP
    POOOOOOOOOOOOP
    PooooooooooooP
    PPPPPPPPPPPPPP
    PP..........PP

  occupied bed foot: |
    PWVWwwwwwwWVVP
    PWVWwwVVwwWVVP
    PWwVWwVVwWVwVP
    PWwVWwVVwWVwVP
    PWwVWwVVwWVwVP
    PWwVWwVVwWVwVP
    PWwVWWVVWWVwVP
    PWwVWWVVWWVwVP
    PWwwVVwwVVwwVP
    PWwwwwwwwwwwVP
    PWwwwwwwwwwwVP
    PVVVVVVVVVVVVP
    POOOOOOOOOOOOP
    PooooooooooooP
    PPPPPPPPPPPPPP
    PP..........PP

  house deed: |
    kkkkkkkkk
    kMMMMMMMk
    kMNNNNNMk
    kMMMMMMMk
    kMNNNNMMk
    kMMMMMMMk
    kMNNMrrMk
    kMMMMrqMk
    kMMMMMMMk
    kkkkkkkkk

  wrapped furniture: |
    ..kkkkkkkk..
    .kDDDPDDDDk.
    kDDDDPDDDDdk
    kDDDDPDDDDdk
    kPPPPPPPPPPk
    kDDDDPDDDDdk
    kDDDDPDDDDdk
    kddddPdddddk
    .kkkkkkkkkk.
