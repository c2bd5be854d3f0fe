<?xml version="1.0" encoding="UTF-8"?>
<globalevents>
  <globalevent name="Opening" type="startup" script="tally.lua" />
  <globalevent name="Closing" type="shutdown" script="tally.lua" />
  <globalevent name="Tea" time="16:30" script="tally.lua" />
</globalevents>
