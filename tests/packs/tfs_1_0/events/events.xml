<?xml version="1.0" encoding="UTF-8"?>
<events>
  <event class="Player" method="onLookInShop" enabled="1" />
  <event class="Player" method="onGainExperience" enabled="1" />
</events>
