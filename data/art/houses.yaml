# Beds of two tiles, and the things of householders.
items:
  bed head: {draw: furniture.home.bed, with: {half: head}}
  bed foot: {draw: furniture.home.bed, with: {half: foot}}
  occupied bed head: {draw: furniture.home.bed, with: {half: head, sleeper: true}}
  occupied bed foot: {draw: furniture.home.bed, with: {half: foot, sleeper: true}}
  house deed: {draw: furniture.home.deed}
  wrapped furniture: {draw: furniture.home.bundle}
