# The post, the inbox and the market.
items:
  stamped letter: {draw: items.papers.envelope}
  label: {draw: items.papers.label}
  parcel: {draw: items.baggage.parcel}
  stamped parcel: {draw: items.baggage.parcel, with: {stamped: true}}
  inbox: {draw: items.baggage.inbox}
  market: {draw: items.baggage.market}
