<?xml version="1.0" encoding="UTF-8"?>
<monsters>
  <monster name="Vole" file="vole.xml" />
  <monster name="Sentry" file="sentry.xml" />
  <monster name="Hexer" file="hexer.xml" />
  <monster name="Dummy" file="dummy.xml" />
</monsters>
