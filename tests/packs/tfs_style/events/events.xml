<?xml version="1.0" encoding="UTF-8"?>
<events>
  <event class="Player" method="onLook" enabled="1" />
  <event class="Player" method="onMoveItem" enabled="1" />
  <event class="Player" method="onGainExperience" enabled="1" />
  <event class="Player" method="onGainSkillTries" enabled="1" />
  <event class="Player" method="onTurn" enabled="0" />
  <event class="Player" method="onTradeRequest" enabled="1" />
  <event class="Player" method="onTradeAccept" enabled="1" />
  <event class="Player" method="onTradeCompleted" enabled="1" />
  <event class="Player" method="onLookInTrade" enabled="1" />
  <event class="Player" method="onLookInShop" enabled="1" />
  <event class="Player" method="onLookInBattleList" enabled="1" />
  <event class="Player" method="onWrapItem" enabled="1" />
  <event class="Party" method="onJoin" enabled="1" />
  <event class="Party" method="onLeave" enabled="1" />
  <event class="Party" method="onDisband" enabled="1" />
  <event class="Party" method="onShareExperience" enabled="1" />
  <event class="Creature" method="onHear" enabled="1" />
  <event class="Player" method="onLoseExperience" enabled="1" />
  <event class="Monster" method="onDropLoot" enabled="1" />
  <event class="Monster" method="onSpawn" enabled="1" />
  <event class="Player" method="onReportBug" enabled="1" />
  <event class="Player" method="onReportRuleViolation" enabled="1" />
  <event class="Creature" method="onTargetCombat" enabled="1" />
</events>
