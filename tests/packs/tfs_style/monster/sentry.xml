<?xml version="1.0" encoding="UTF-8"?>
<monster name="Sentry" speed="0" script="sentry.lua">
  <health now="50" max="50" />
  <look type="21" />
  <flags>
    <flag hostile="0" />
    <flag isboss="1" />
  </flags>
</monster>
