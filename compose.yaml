# One bot on SQLite:               docker compose up -d
# Two processes on PostgreSQL:     docker compose stop bot
#                                  docker compose --profile sharded up -d shard-0 shard-1

x-bot: &bot
  build: .
  env_file: .env
  restart: unless-stopped
  stop_grace_period: 20s

x-shard: &shard
  <<: *bot
  profiles: [sharded]
  volumes:
    - ./config:/data/config:ro
  depends_on:
    postgres:
      condition: service_healthy

x-postgres-url: &postgres-url postgres://make24:${POSTGRES_PASSWORD:-}@postgres/make24

services:
  bot:
    <<: *bot
    volumes:
      - data:/data
      - ./config:/data/config:ro

  shard-0:
    <<: *shard
    environment:
      DATABASE_URL: *postgres-url
      MAKE24_SHARDS: 0/2

  shard-1:
    <<: *shard
    environment:
      DATABASE_URL: *postgres-url
      MAKE24_SHARDS: 1/2

  postgres:
    image: postgres:17
    profiles: [sharded]
    restart: unless-stopped
    environment:
      POSTGRES_USER: make24
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:-}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      test: [CMD, pg_isready, --username, make24]
      interval: 5s

volumes:
  data:
  postgres:
