<?xml version="1.0" encoding="UTF-8"?>
<commands>
  <command cmd="/reload" group="2" acctype="5" />
  <command cmd="/raid" group="2" acctype="4" />
</commands>
