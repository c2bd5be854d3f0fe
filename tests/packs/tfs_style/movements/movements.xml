<?xml version="1.0" encoding="UTF-8"?>
<movements>
  <movevent event="StepIn" itemid="102" script="plate.lua" />
  <movevent event="StepOut" itemid="103" script="plate.lua" />
  <movevent event="Equip" itemid="113" slot="head" script="cap.lua" />
  <movevent event="DeEquip" itemid="113" slot="head" script="cap.lua" />
</movements>
