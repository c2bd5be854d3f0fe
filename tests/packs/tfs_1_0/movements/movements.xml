<?xml version="1.0" encoding="UTF-8"?>
<movements>
  <movevent event="StepIn" itemid="102" script="plate.lua" />
</movements>
