# The settings of tessera.service. Restart it after a change.
# `tessera config --config /etc/tessera/tessera.yaml` prints all that are in force, and
# /usr/share/doc/tessera/docs/settings.md explains them.
server:
  # 0.0.0.0 lets other machines in.
  bind: 127.0.0.1
  # The first of ten ports. The browser client is on the last.
  port: 7171
  # The service can write only under /var/lib/tessera.
  store: /var/lib/tessera/world.db
