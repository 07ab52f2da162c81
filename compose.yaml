# One process on SQLite:        docker compose up -d --build
# Two processes on PostgreSQL:  docker compose up -d --build shard-0 shard-1
# Run one or the other: together, they would both answer.

x-settings: &settings
  DISCORD_TOKEN: ${DISCORD_TOKEN:?Set DISCORD_TOKEN in .env}
  DATABASE_URL: ${DATABASE_URL:-}
  BACKUPS_KEPT: ${BACKUPS_KEPT:-}
  ORDO_COMPOSE: "1" # the rest of the environment is .env, in which the bot then looks for misspelt settings

x-bot: &bot
  build: .
  env_file:
    - path: .env
      required: false
  # Docker's delay between restarts stops growing at a minute. The bot refuses to use up Discord's daily logins.
  restart: unless-stopped
  stop_grace_period: 15s
  volumes:
    - data:/data

x-shard: &shard
  <<: *bot
  profiles: [shards]
  environment:
    <<: *settings
    DATABASE_URL: ${DATABASE_URL:-postgresql://ordo:${POSTGRES_PASSWORD:-}@postgres/ordo}
  depends_on:
    postgres:
      condition: service_healthy

services:
  bot:
    <<: *bot
    environment: *settings

  shard-0:
    <<: *shard
    command: [run, --shards, "0", --shard-count, "2"]

  shard-1:
    <<: *shard
    command: [run, --shards, "1", --shard-count, "2"]

  postgres:
    image: postgres:15
    profiles: [shards]
    restart: unless-stopped
    environment:
      POSTGRES_USER: ordo
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:-} # the image refuses to start without one
    healthcheck:
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, ordo]
      interval: 5s
      retries: 12
    volumes:
      - postgres:/var/lib/postgresql/data

volumes:
  data:
  postgres:
