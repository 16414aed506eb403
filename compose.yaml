services:
  sedma:
    build: .
    command: [sedma, serve, --workers, "${WORKERS:-1}"]
    env_file:
      - path: .env
        required: false
    environment:
      REDIS_URL: redis://redis:6379/0
      SEDMA_HOST: 0.0.0.0
      PORT: "8080"
    # Loopback only: an HTTPS proxy on this machine faces the world.
    ports:
      - "127.0.0.1:${PORT:-8080}:8080"
    depends_on:
      redis:
        condition: service_healthy
    stop_grace_period: 30s
    logging: { driver: local } # It rotates, which the default does not.
    read_only: true
    cap_drop: [ALL]
    restart: unless-stopped

  redis:
    image: redis:8-alpine
    command: [redis-server, --appendonly, "yes", --appendfsync, always, --save, ""]
    volumes:
      - games:/data
    healthcheck:
      test: [CMD-SHELL, "redis-cli ping | grep -q PONG"]
      interval: 5s
      start_period: 60s
    restart: unless-stopped

  # docker compose --profile https up --build --detach
  caddy:
    profiles: [https]
    image: caddy:2-alpine
    # Caddy would take a slash at the end of the address for a path, and serve only that.
    command:
      - sh
      - -c
      - >-
        : "$${SEDMA_PUBLIC_URL:?is not in .env. Run sedma setup.}";
        SEDMA_PUBLIC_URL="$${SEDMA_PUBLIC_URL%/}" exec caddy run --config /etc/caddy/Caddyfile
    # Not the whole of .env, which holds the token.
    environment:
      SEDMA_PUBLIC_URL: ${SEDMA_PUBLIC_URL:-}
      CADDY_OPTIONS: ${CADDY_OPTIONS:-}
      CADDY_UPSTREAM: sedma:8080
    ports: ["80:80", "443:443", "443:443/udp"]
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data
    depends_on: [sedma]
    logging: { driver: local }
    restart: unless-stopped

  # A backup each night, and the way to restore one: docs/hosting.md#backups-with-compose
  backup:
    profiles: [https, backup]
    build: .
    command: [sedma, backup, /backups, --nightly, --keep, "7"]
    environment:
      REDIS_URL: redis://redis:6379/0
    working_dir: /
    volumes:
      - backups:/backups
    tmpfs: [/tmp]
    depends_on:
      redis:
        condition: service_healthy
    healthcheck:
      disable: true # The image's check is for the server.
    read_only: true
    cap_drop: [ALL]
    restart: unless-stopped

  # docker compose run --build --rm --user "$(id -u):$(id -g)" setup
  setup:
    profiles: [setup]
    build: .
    entrypoint: [sedma, setup]
    working_dir: /checkout
    volumes:
      - .:/checkout

volumes:
  backups:
  certificates:
  games:
