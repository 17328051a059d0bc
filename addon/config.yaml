name: Home CoPilot
version: "0.1.0"
slug: home_copilot
description: Learns your household's habits and answers questions about your home, locally and with evidence
arch:
  - aarch64
  - amd64
homeassistant: "2026.10.0"
startup: services
discovery:
  - home_copilot
watchdog: http://[HOST]:[PORT:8099]/health
timeout: 60
# Closed unless the user gives it a number: Home Assistant reaches the app over the internal network.
ports:
  8099/tcp: null
# A copy of a database that is being written to can be inconsistent.
backup: cold
backup_exclude:
  - models
  - uploads
  - "*.before-upgrade*"
