<?xml version="1.0" encoding="UTF-8"?>
<creaturescripts>
  <event type="login" name="Visits" script="visits.lua" />
  <event type="logout" name="Staying" script="visits.lua" />
  <event type="advance" name="Rising" script="visits.lua" />
  <event type="death" name="LastWords" script="last_words.lua" />
</creaturescripts>
