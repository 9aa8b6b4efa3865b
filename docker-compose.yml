# Needs two secrets in the environment or in .env; docs/operations.md shows how to make them.
# Scale with: docker compose up --detach --scale web=3 --scale worker=4
name: eitheror

x-tier: &tier
  build: .
  init: true
  restart: unless-stopped
  stop_grace_period: 15s
  depends_on:
    redis:
      condition: service_healthy

x-settings: &settings
  EITHEROR_REDIS_URL: redis://:${EITHEROR_REDIS_PASSWORD:?set it to a long random string of letters and digits}@redis:6379/0

x-often: &often
  interval: 10s
  timeout: 5s
  start_period: 20s

services:
  redis:
    image: valkey/valkey:9.1-alpine
    user: valkey
    restart: unless-stopped
    command:
      - valkey-server
      - --requirepass
      - ${EITHEROR_REDIS_PASSWORD:?set it to a long random string of letters and digits}
      - --appendonly
      - "yes"
      - --appendfsync
      - always
      - --aof-use-rdb-preamble
      - "no"
      - --save
      - ""
      - --maxmemory-policy
      - noeviction
    environment:
      REDISCLI_AUTH: ${EITHEROR_REDIS_PASSWORD}
    volumes:
      - data:/data
    healthcheck:
      <<: *often
      test: [CMD-SHELL, valkey-cli ping | grep -q PONG]

  web:
    <<: *tier
    command: [eitheror, web, --host, 0.0.0.0, --port, "8000"]
    environment:
      <<: *settings
      EITHEROR_ADMIN_KEY: ${EITHEROR_ADMIN_KEY:?set it to a long random string}
      EITHEROR_PUBLIC_URL: ${EITHEROR_PUBLIC_URL:-}
      EITHEROR_EMBED_ORIGINS: ${EITHEROR_EMBED_ORIGINS:-}
      # Caddy, and one more for each proxy of your own before it.
      EITHEROR_TRUSTED_PROXIES: ${EITHEROR_TRUSTED_PROXIES:-1}
    deploy:
      replicas: 2
    healthcheck:
      <<: *often
      test: [CMD, python, -c, "import urllib.request as r; r.urlopen('http://127.0.0.1:8000/healthz')"]

  worker:
    <<: *tier
    command: [eitheror, worker]
    environment:
      <<: *settings
      EITHEROR_WORKERS: ${EITHEROR_WORKERS:-}
      EITHEROR_RETENTION_DAYS: ${EITHEROR_RETENTION_DAYS:-}
      EITHEROR_WEBHOOK_URL: ${EITHEROR_WEBHOOK_URL:-}
      EITHEROR_WEBHOOK_SECRET: ${EITHEROR_WEBHOOK_SECRET:-}
    healthcheck:
      <<: *often
      test: [CMD, eitheror, check-worker]

  proxy:
    image: caddy:2.11-alpine
    user: nobody
    restart: unless-stopped
    command: [caddy, run, --config, /etc/caddy/Caddyfile, --adapter, caddyfile]
    environment:
      XDG_CONFIG_HOME: /tmp
      XDG_DATA_HOME: /tmp
    configs:
      - source: caddyfile
        target: /etc/caddy/Caddyfile
    ports:
      - ${EITHEROR_HOST:-127.0.0.1}:${EITHEROR_PORT:-8000}:8080
    depends_on:
      web:
        condition: service_healthy
    healthcheck:
      <<: *often
      test: [CMD, wget, -q, -O, /dev/null, "http://127.0.0.1:8080/healthz"]

configs:
  caddyfile:
    content: |
      {
        admin off
        # Keeps the X-Forwarded-For of a proxy before this one. EITHEROR_TRUSTED_PROXIES says how much of it counts.
        servers {
          trusted_proxies static 0.0.0.0/0 ::/0
        }
      }
      :8080 {
        reverse_proxy {
          dynamic a web 8000 {
            refresh 2s
          }
          lb_try_duration 5s
          transport http {
            keepalive 60s
          }
        }
      }

volumes:
  data:
