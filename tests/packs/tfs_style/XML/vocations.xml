<?xml version="1.0" encoding="UTF-8"?>
<vocations>
  <vocation id="0" name="None" description="none" gaincap="10" gainhp="5" gainmana="5" fromvoc="0" />
  <vocation id="1" name="Sorcerer" description="a sorcerer" gaincap="10" gainhp="5" gainmana="30" fromvoc="1" />
  <vocation id="4" name="Knight" description="a knight" gaincap="25" gainhp="15" gainmana="5" fromvoc="4" />
  <vocation id="8" name="Elite Knight" description="an elite knight" gaincap="25" gainhp="15" gainmana="5" fromvoc="4" />
</vocations>
