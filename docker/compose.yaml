# One world. From the project's root: docker compose -f docker/compose.yaml up --detach
name: tessera

services:
  world:
    build:
      context: ..
      dockerfile: docker/Dockerfile
    image: tessera
    pull_policy: build
    restart: unless-stopped
    stop_grace_period: 1m
    # PUBLISH_ON=0.0.0.0 lets other machines in. The admin port is not published.
    ports:
      - ${PUBLISH_ON:-127.0.0.1}:7171-7173:7171-7173
      - ${PUBLISH_ON:-127.0.0.1}:7179-7180:7179-7180
    # Classic clients are sent here after their login, and the container's own address is of no use to them.
    command: [serve, --config, /etc/tessera/tessera.yaml, --set, "net.public_address=${PUBLIC_ADDRESS:-127.0.0.1}"]
    volumes:
      - world:/var/lib/tessera
    read_only: true
    tmpfs: [/tmp]
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    ulimits:
      nofile: 65536

volumes:
  world:
