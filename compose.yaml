# Put POSTGRES_PASSWORD, of letters and digits, and any other settings in a file named .env beside this one.
x-launchloom: &launchloom
  build: .
  restart: unless-stopped
  # Time for running jobs to finish or be handed back.
  stop_grace_period: 30s
  env_file: .env
  environment:
    DATABASE_URL: postgresql://launchloom:${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD in .env}@database/launchloom
  depends_on:
    database:
      condition: service_healthy

services:
  app:
    <<: *launchloom
    ports: ["127.0.0.1:3000:3000"]

  # The app has a worker of its own. `--scale worker=2` adds more.
  worker:
    <<: *launchloom
    command: worker
    healthcheck:
      disable: true
    deploy:
      replicas: 0

  database:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: launchloom
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD}
    healthcheck:
      test: ["CMD", "pg_isready", "--host", "127.0.0.1", "--username", "launchloom"]
      interval: 2s
      retries: 30
    volumes: ["database:/var/lib/postgresql/data"]

volumes:
  database:
