<?xml version="1.0" encoding="UTF-8"?>
<talkactions>
  <talkaction words="!echo;!say again" separator=" " script="echo.lua" />
</talkactions>
