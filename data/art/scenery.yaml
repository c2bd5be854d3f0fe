# What stands in streets, harbours, temples and tombs.
items:
  well: {draw: furniture.street.well}
  fountain: {draw: furniture.street.fountain, frames: 4, frame_time: 150ms}
  sign: {draw: furniture.street.sign}
  smithy sign: {draw: furniture.street.shop_sign, with: {emblem: sword}}
  apothecary sign: {draw: furniture.street.shop_sign, with: {emblem: potion}}
  inn sign: {draw: furniture.street.shop_sign, with: {emblem: mug}}
  bank sign: {draw: furniture.street.shop_sign, with: {emblem: coin}}
  depot sign: {draw: furniture.street.shop_sign, with: {emblem: chest}}
  bakery sign: {draw: furniture.street.shop_sign, with: {emblem: loaf}}
  fruit stall: {draw: furniture.trade.stall, with: {cloth: red, wares: [red, gold]}}
  greens stall: {draw: furniture.trade.stall, with: {cloth: teal, wares: [leaf, copper]}}
  cart: {draw: furniture.street.cart}
  rowing boat: {draw: furniture.street.boat}
  mooring post: {draw: furniture.street.mooring_post}
  mailbox: {draw: furniture.street.mailbox, elevation: 6}

  altar: {draw: furniture.monuments.altar, elevation: 4}
  pillar: {draw: furniture.monuments.pillar, with: {ramp: marble}}
  stone pillar: {draw: furniture.monuments.pillar, with: {ramp: stone}}
  broken pillar: {draw: furniture.monuments.pillar, with: {ramp: stone, broken: true}}
  statue: {draw: furniture.monuments.statue, with: {ramp: marble}}
  stone statue: {draw: furniture.monuments.statue, with: {ramp: stone}}
  gravestone: {draw: furniture.monuments.gravestone, pattern: [2, 1]}
  sarcophagus: {draw: furniture.monuments.sarcophagus}
  throne: {draw: furniture.monuments.throne}

  jetty piles: {draw: building.harbour.piles}
  quay south: {draw: building.harbour.quay}
  quay east: {draw: building.harbour.quay, with: {turned: true}}
