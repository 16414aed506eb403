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

volumes:
  games:
