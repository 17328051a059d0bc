network:
  8099/tcp: HTTP-API. Home Assistant braucht sie nicht; öffne sie nur für eigene Werkzeuge.
