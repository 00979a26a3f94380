# Tout Court behind Caddy, which gets and renews the certificate. See docs/club.md.
name: toutcourt

services:
  game:
    build: ..
    image: localhost/toutcourt
    restart: unless-stopped
    init: true
    cap_drop: [ALL]
    volumes:
      - games:/data
    environment:
      TOUTCOURT_PUBLIC_URL: https://${DOMAIN:?write your domain name in the file .env}/
      # The game publishes no port, so only Caddy reaches it, from whichever range Docker chose.
      TOUTCOURT_TRUST_PROXY: 10.0.0.0/8,172.16.0.0/12,192.168.0.0/16
      # An empty one is off.
      TOUTCOURT_PASSWORD: ${TOUTCOURT_PASSWORD:-}
      TOUTCOURT_OWNER_TOKEN: ${TOUTCOURT_OWNER_TOKEN:-}
      TOUTCOURT_KEEP_DAYS: ${TOUTCOURT_KEEP_DAYS:-}
      TOUTCOURT_LIMIT: ${TOUTCOURT_LIMIT:-}

  caddy:
    image: docker.io/library/caddy:2
    restart: unless-stopped
    depends_on: [game]
    ports:
      - "80:80"
      - "443:443"
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data
    environment:
      DOMAIN: ${DOMAIN}

volumes:
  games:
  certificates:
