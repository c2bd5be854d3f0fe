<?xml version="1.0" encoding="UTF-8"?>
<talkactions>
  <talkaction words="!who" script="who.lua" />
  <talkaction words="!drain" script="drain.lua" />
  <talkaction words="!meanings" script="meanings.lua" />
</talkactions>
