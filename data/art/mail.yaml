# The post, the inbox and the market.
items:
  stamped letter: |
    kkkkkkkkkkk
    kMMMMMMwWMk
    kMMMMMMVwMk
    kMttttMMMMk
    kMMMMMMMMMk
    kMtttMMMMMk
    kkkkkkkkkkk

  parcel: |
    .kkkkkkkkkk.
    kDDDDpDDDDDk
    kDDDDpDDDDdk
    kppppPpppppk
    kddddpddddck
    kddddpddddck
    kddddpddddck
    kccccPccccck
    .kkkkkkkkkk.

  stamped parcel: |
    .kkkkkkkkkk.
    kDDDDpDDDDDk
    kDDDDpDDDDdk
    kppppPpppppk
    kddddpdwWdck
    kddddpdVwdck
    kddddpddddck
    kccccPccccck
    .kkkkkkkkkk.

  label: |
    ..kkkkkkk
    .kMMMMMMk
    kMkMtttMk
    .kMMMMMMk
    ..kkkkkkk

  inbox: |
    ...kkkkkkk..
    ..kMMMMMMMk.
    ..kMNMMMNMk.
    kkkMMNrNMMkk
    kOkMMMMMMMkk
    kOOOkkkkOOpk
    kOooOOOOoopk
    kOoooooooopk
    kppppppppppk
    kkkkkkkkkkkk

  market: |
    kkkkkkkkkkkkkk
    kRRMMRRMMRRMMk
    krrmmrrmmrrmmk
    .kqknnkqknnkk.
    .kp........pk.
    .kp.yY..Ex.pk.
    .kpzyyz.Fr.pk.
    kOOOOOOOOOOOOk
    kooooooooooopk
    kppppppppppppk
    kkkkkkkkkkkkkk
