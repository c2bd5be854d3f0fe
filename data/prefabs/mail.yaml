# The post, and what a locker shows beside the depot chest. docs/trade.md describes their attributes.
mailbox:
  extends: base furniture
  item: 460
  name: {article: a, text: mailbox}
  description: Put a letter or a labelled parcel on it. The first line names the receiver.
  mailbox: true

# Rules that write to a character, as for the rent, make this one.
stamped letter:
  extends: base loose item
  item: 461
  name: {article: a, text: stamped letter}
  readable: true
  weight: 50
  unmarketable: true

parcel:
  extends: base loose item
  item: 462
  name: {article: a, text: parcel}
  container: {capacity: 10}
  weight: 1200
  mailable: stamped parcel

stamped parcel:
  extends: base loose item
  item: 463
  name: {article: a, text: stamped parcel}
  container: {capacity: 10}
  weight: 1200
  unmarketable: true

label:
  extends: base loose item
  item: 464
  name: {article: a, text: label}
  writable: {length_max: 80}
  weight: 10
  address_label: true

inbox:
  item: 465
  name: {article: your, text: inbox}
  container: {capacity: 30}

market:
  item: 466
  name: {article: the, text: market}
  market_stall: true
