# docker compose up -d --build
#
# As it stands, the daily post goes to the log. To post to Discord, copy
# deploy/container.yaml to former.yaml, name a channel or webhook there, and put
# FORMER_CONFIG=./former.yaml and the secret in .env. See docs/install.md.
services:
  former:
    build: .
    restart: unless-stopped
    user: "65532:65532"
    environment:
      DISCORD_TOKEN: ${DISCORD_TOKEN:-}
      DISCORD_WEBHOOK: ${DISCORD_WEBHOOK:-}
    volumes:
      - data:/data
      - type: bind
        source: ${FORMER_CONFIG:-./deploy/container.yaml}
        target: /former.yaml
        read_only: true
    healthcheck:
      test: [CMD, /usr/bin/former, health]
      interval: 1m
      timeout: 10s
      start_period: 1m
    read_only: true
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    logging:
      driver: local # rotates, unlike the default

volumes:
  data:
