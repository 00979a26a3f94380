# Added to compose.yaml, this keeps the games in PostgreSQL. See docs/club.md.
services:
  game:
    depends_on:
      database:
        condition: service_healthy
    environment:
      TOUTCOURT_DB: postgresql://toutcourt@database/toutcourt
      # Not in the address, where some characters would need escaping.
      PGPASSWORD: ${POSTGRES_PASSWORD:?write a password for the database in the file .env}

  database:
    # Another major version cannot read this one's files.
    image: docker.io/library/postgres:17
    restart: unless-stopped
    volumes:
      - database:/var/lib/postgresql/data
    environment:
      POSTGRES_USER: toutcourt
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD}
    healthcheck:
      # Over TCP, which stays closed while the first start sets the database up.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=toutcourt]
      interval: 5s
      retries: 20

volumes:
  database:
