# Lamps that a door can put out.

# It is what a lamp becomes.
dark lamp:
  extends: lamp
  name: {article: a, text: dark lamp}   # so that a look tells
  light: false

blinker:
  animation:
    frames: [{like: lever, time: 200ms}, {like: pulled lever, time: 200ms, signal: tock}]

ember: {extends: lamp, decays: {after: 20ms}}
spark: {extends: ember}
