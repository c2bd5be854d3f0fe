<?xml version="1.0" encoding="UTF-8"?>
<raids>
  <raid name="Alarm" file="alarm.xml" interval2="0" margin="0" />
</raids>
