# Two web processes on 127.0.0.1:8001 and :8002, for the host's nginx (nginx.conf), and two workers.
# Put ARCADE_URL and POSTGRES_PASSWORD (letters and digits: it goes into a URL) in deploy/.env, then:
# docker compose up -d --build
name: arcade

x-arcade: &arcade
  build: { context: .., dockerfile: deploy/Dockerfile }
  init: true
  env_file: [.env]
  environment:
    ARCADE_URL: ${ARCADE_URL:?set it in deploy/.env}
    ARCADE_PROXIES: 172.28.0.1 # The host, as the containers see it.
    DATABASE_URL: postgres://arcade:${POSTGRES_PASSWORD:?set it in deploy/.env}@postgres/arcade
    REDIS_URL: redis://redis/0
  volumes: [data:/data]

x-running: &running
  <<: *arcade
  restart: unless-stopped
  ulimits: { nofile: 65536 }
  depends_on:
    migrate: { condition: service_completed_successfully }
    redis: { condition: service_started }

services:
  migrate:
    <<: *arcade
    command: [migrate]
    depends_on:
      postgres: { condition: service_healthy }
  web-1:
    <<: *running
    command: [serve, --host, 0.0.0.0]
    ports: ["127.0.0.1:8001:8000"]
  web-2:
    <<: *running
    command: [serve, --host, 0.0.0.0]
    ports: ["127.0.0.1:8002:8000"]
  worker:
    <<: *running
    command: [worker]
    deploy: { replicas: 2 }
  postgres:
    image: postgres:15
    restart: unless-stopped
    environment:
      POSTGRES_USER: arcade
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set it in deploy/.env}
    volumes: [postgres:/var/lib/postgresql/data]
    healthcheck:
      test: [CMD, pg_isready, -h, 127.0.0.1, -U, arcade]
      interval: 2s
      retries: 30
  redis:
    image: redis:7
    restart: unless-stopped
    command: [redis-server, --save, ""] # Nothing in Redis needs to last.

networks:
  default:
    ipam:
      config: [{ subnet: 172.28.0.0/24, gateway: 172.28.0.1 }]

volumes:
  data:
  postgres:
