<?xml version="1.0" encoding="UTF-8"?>
<creaturescripts>
  <event type="login" name="Login" script="life.lua" />
  <event type="death" name="Death" script="life.lua" />
  <event type="manachange" name="Thrift" script="life.lua" />
</creaturescripts>
