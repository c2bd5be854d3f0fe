<?xml version="1.0" encoding="UTF-8"?>
<weapons>
  <distance id="303" action="removecount" script="nettle_dart.lua" />
</weapons>
