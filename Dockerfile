# One image for the site, the workers and the sweeper. compose.yaml runs all three.
FROM python:3.11-bookworm AS build
RUN python -m venv /opt/ravebuilder
ENV PATH=/opt/ravebuilder/bin:$PATH XDG_CACHE_HOME=/opt/ravebuilder/cache
WORKDIR /source
COPY requirements.txt requirements-dev.txt ./
RUN pip install --no-cache-dir -r requirements.txt -c requirements-dev.txt 'psycopg[binary]'
COPY . .
RUN pip install --no-cache-dir --no-deps .
# The first game compiles the engine, here where there is a compiler.
WORKDIR /
RUN RAVEBUILDER_ENGINE=compiled RAVEBUILDER_HOME=/tmp/first-game \
    ravebuilder simulate mosh-pit bead-bazaar --games 10 \
    && chmod -R a+rX /opt/ravebuilder

FROM python:3.11-slim-bookworm
COPY --from=build /opt/ravebuilder /opt/ravebuilder
RUN useradd --system --create-home --home-dir /data ravebuilder
ENV PATH=/opt/ravebuilder/bin:$PATH XDG_CACHE_HOME=/opt/ravebuilder/cache \
    RAVEBUILDER_HOME=/data RAVEBUILDER_ENGINE=compiled PYTHONUNBUFFERED=1
USER ravebuilder
WORKDIR /data
VOLUME /data
EXPOSE 8000
CMD ["ravebuilder", "up", "--host", "0.0.0.0"]
