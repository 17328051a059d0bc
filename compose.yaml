# The sidecar for Home Assistant Container. See docs/installation.md.
services:
  home-copilot:
    build:
      context: .
      dockerfile: addon/Dockerfile
    init: true
    restart: unless-stopped
    stop_grace_period: 60s
    ports:
      # Enough for a Home Assistant on this machine's own network, and closed to everyone else.
      - 127.0.0.1:8099:8099
    volumes:
      - data:/data

volumes:
  data:
