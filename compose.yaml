# docs/deploy.md says what goes in .env, and how to put a TLS proxy in front.
name: ravebuilder

x-ravebuilder: &ravebuilder
  build: .
  init: true
  restart: unless-stopped
  volumes: ["data:/data"] # where backups are written
  environment:
    DATABASE_URL: postgresql://ravebuilder:${POSTGRES_PASSWORD:?Set it in .env}@postgresql/ravebuilder
    REDIS_URL: redis://redis/0
    SECRET_KEY: ${SECRET_KEY:?Set it in .env}
    SITE_URL: ${SITE_URL:-}
    RAVEBUILDER_PROXIES: ${RAVEBUILDER_PROXIES:-0}
    EMAIL_URL: ${EMAIL_URL:-}
    EMAIL_FROM: ${EMAIL_FROM:-}
  depends_on:
    postgresql: { condition: service_healthy }
    redis: { condition: service_started }

services:
  site:
    <<: *ravebuilder
    command: ravebuilder serve --host 0.0.0.0
    ports: ["127.0.0.1:8000:8000"]
    healthcheck:
      test: [CMD, python, -c, "import urllib.request as r; r.urlopen('http://127.0.0.1:8000/livez')"]
      interval: 10s
      start_period: 60s

  worker:
    <<: *ravebuilder
    command: celery --app ravebuilder worker --concurrency ${WORKER_PROCESSES:-2}
    depends_on:
      site: { condition: service_healthy } # which has migrated the database by then

  sweeper:
    <<: *ravebuilder
    command: ravebuilder sweep

  postgresql:
    image: postgres:15
    restart: unless-stopped
    environment:
      POSTGRES_USER: ravebuilder
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?Set it in .env}
    volumes: ["postgresql:/var/lib/postgresql/data"]
    healthcheck:
      test: pg_isready --host 127.0.0.1 --username ravebuilder
      interval: 5s
      start_period: 60s

  redis:
    image: redis:7
    restart: unless-stopped
    command: [redis-server, --save, ""] # it holds nothing that must last

volumes:
  data:
  postgresql:
