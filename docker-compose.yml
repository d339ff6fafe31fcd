# A proxy, two nodes, PostgreSQL and Redis. Copy deploy/env.example to .env and fill in the passwords.
# docs/host/hosting.md has the rest.

x-service: &service
  restart: unless-stopped
  logging:
    driver: json-file
    options: { max-size: 20m, max-file: "5" }

x-node: &node
  <<: *service
  build: .
  environment:
    NINEFOLD_DATABASE_URL: postgres://ninefold@postgres:5432/ninefold
    PGPASSWORD: "${POSTGRES_PASSWORD:?set it in .env, as deploy/env.example shows}"
    NINEFOLD_REDIS_URL: "redis://:${REDIS_PASSWORD:?set it in .env, as deploy/env.example shows}@redis:6379"
    NINEFOLD_TRUSTED_PROXIES: "${NINEFOLD_TRUSTED_PROXIES:-172.29.9.2}"
    NINEFOLD_ALLOWED_ORIGINS: "${NINEFOLD_ALLOWED_ORIGINS:-}"
    NINEFOLD_PRIVATE: "${NINEFOLD_PRIVATE:-}"
    NINEFOLD_MEMBER_INVITES: "${NINEFOLD_MEMBER_INVITES:-}"
    NINEFOLD_CLOSE_REGISTRATION: "${NINEFOLD_CLOSE_REGISTRATION:-false}"
    NINEFOLD_LOG_FORMAT: "${NINEFOLD_LOG_FORMAT:-}"
    NINEFOLD_LOG_LEVEL: "${NINEFOLD_LOG_LEVEL:-}"
  depends_on:
    postgres: { condition: service_healthy }
    # Games go on without Redis, so a node does not wait for it.
    redis: { condition: service_started }
  healthcheck:
    test: [CMD, /usr/local/bin/ninefold, health]
    interval: 5s
    timeout: 4s
    start_period: 30s
  # A node needs at most 5 s.
  stop_grace_period: 10s
  read_only: true
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]

services:
  proxy:
    <<: *service
    image: nginx:1.28-alpine
    ports: ["${PUBLISH:-8080}:8080"]
    volumes: ["./deploy/nginx.conf:/etc/nginx/nginx.conf:ro"]
    networks:
      front: { ipv4_address: 172.29.9.2 }
    depends_on: [node1, node2]
    healthcheck:
      test: [CMD, wget, -q, -O, /dev/null, "http://127.0.0.1:8080/healthz"]
      interval: 10s
      timeout: 5s
    stop_grace_period: 10s
    ulimits:
      nofile: { soft: 65536, hard: 65536 }

  node1:
    <<: *node
    networks:
      front: { ipv4_address: 172.29.9.11 }
      back: {}

  node2:
    <<: *node
    networks:
      front: { ipv4_address: 172.29.9.12 }
      back: {}

  postgres:
    <<: *service
    image: postgres:17-bookworm
    environment:
      POSTGRES_USER: ninefold
      POSTGRES_PASSWORD: "${POSTGRES_PASSWORD:?set it in .env, as deploy/env.example shows}"
    volumes: ["postgres:/var/lib/postgresql/data"]
    networks: [back]
    healthcheck:
      # Over TCP, since the server that sets up a new volume answers on the Unix socket too.
      test: [CMD, pg_isready, -q, -h, 127.0.0.1, -U, ninefold]
      interval: 5s
      timeout: 4s
      start_period: 60s
    shm_size: 256mb
    stop_grace_period: 60s

  redis:
    <<: *service
    image: redis:7.2-alpine
    # It only passes messages on, and has nothing to save.
    command: [redis-server, --save, "", --requirepass, "${REDIS_PASSWORD:?set it in .env, as deploy/env.example shows}"]
    environment:
      REDISCLI_AUTH: "${REDIS_PASSWORD:?set it in .env, as deploy/env.example shows}"
    networks: [back]
    healthcheck:
      test: [CMD-SHELL, "redis-cli ping | grep -q PONG"]
      interval: 5s
      timeout: 4s

networks:
  # Fixed addresses, which deploy/nginx.conf repeats. nginx looks a name up only as it starts: it would
  # lose a node that came back on another address, and would not start while one was away.
  front:
    ipam:
      config: [{ subnet: 172.29.9.0/24 }]
  back:
    internal: true

volumes:
  postgres: {}
