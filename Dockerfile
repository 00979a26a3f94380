# Any image based on Debian will do, if it has `python3` (3.11 or later) with venv.
ARG BASE=docker.io/library/python:3.13-slim

FROM ${BASE} AS build
COPY pyproject.toml README.md LICENSE /source/
COPY src /source/src
RUN python3 -m venv /opt/toutcourt \
 && /opt/toutcourt/bin/pip install --no-cache-dir --disable-pip-version-check '/source[postgres]'

FROM ${BASE}
RUN useradd --uid 8360 --user-group --home-dir /data --no-create-home toutcourt \
 && install --directory --owner toutcourt --group toutcourt /data
COPY --from=build /opt/toutcourt /opt/toutcourt
ENV PATH=/opt/toutcourt/bin:$PATH \
    PYTHONUNBUFFERED=1 \
    TOUTCOURT_PORT=8360 \
    TOUTCOURT_DB=/data/games.db
USER 8360:8360
WORKDIR /data
VOLUME /data
EXPOSE 8360
HEALTHCHECK --interval=30s --timeout=10s --start-period=30s CMD ["python3", "-c", \
  "import http.client, os, sys; c = http.client.HTTPConnection('127.0.0.1', int(os.environ['TOUTCOURT_PORT'])); c.request('GET', '/healthz'); sys.exit(c.getresponse().status != 200)"]
ENTRYPOINT ["toutcourt"]
CMD ["serve"]
