network:
  8099/tcp: HTTP API. Home Assistant does not need it; open it only for your own tools.
