# The chat commands of gamemasters, for any pack to extend. docs/staff.md describes them.
name: Staff commands
