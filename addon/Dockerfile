# Built from the folder that scripts/package-addon makes, or from the repository's root, as compose.yaml does.
# Debian, because not every numeric package has wheels for Alpine's C library.
FROM python:3.14-slim-trixie

ENV HOME_COPILOT_DATA=/data \
    HF_HOME=/data/models/huggingface \
    PIP_DISABLE_PIP_VERSION_CHECK=1 \
    PIP_NO_CACHE_DIR=1 \
    PIP_ROOT_USER_ACTION=ignore \
    PYTHONUNBUFFERED=1

# The dependencies come first, so that a new release reuses their layer.
COPY requirements/sidecar.txt /src/
RUN pip install --only-binary :all: --requirement /src/sidecar.txt

COPY LICENSE README.md pyproject.toml /src/
COPY copilot_core /src/copilot_core
RUN pip install --no-deps /src && rm -r /src

ARG BUILD_ARCH
ARG BUILD_VERSION
LABEL io.hass.type="addon" io.hass.arch="${BUILD_ARCH}" io.hass.version="${BUILD_VERSION}"

EXPOSE 8099
# The long start period leaves room for migrating a large database.
HEALTHCHECK --interval=60s --timeout=15s --start-period=10m \
    CMD ["python", "-c", "import http.client as h; c = h.HTTPConnection('127.0.0.1', 8099); c.request('GET', '/health'); raise SystemExit(c.getresponse().status != 200)"]
CMD ["home-copilot", "serve", "--host", "0.0.0.0", "--port", "8099"]
