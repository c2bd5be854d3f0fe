# The image's settings. To change them, mount your own file over /etc/tessera/tessera.yaml.
server:
  # Who can reach a container is decided by the ports that are published.
  bind: 0.0.0.0
  store: /var/lib/tessera/world.db
