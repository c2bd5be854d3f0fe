# From the project's root: docker build -f docker/Dockerfile -t tessera .
# BASE must be Debian 12.
ARG BASE=debian:bookworm-slim

FROM $BASE AS build
WORKDIR /src
# The compiler and the libraries are a layer that no change to the sources undoes.
COPY tools/setup tools/
COPY tools/lib/common.sh tools/lib/
RUN tools/setup package
COPY . .
RUN tools/package --out /packages tessera

FROM $BASE
# The package knows which libraries it needs. The user comes first, so that its number never changes.
RUN --mount=from=build,source=/packages,target=/packages \
    groupadd --gid 10001 tessera \
    && useradd --uid 10001 --gid tessera --home-dir /var/lib/tessera --shell /usr/sbin/nologin tessera \
    && apt-get update \
    && DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends /packages/tessera_*.deb \
    && apt-get clean \
    && rm -rf /var/lib/apt/lists/*
COPY docker/tessera.yaml /etc/tessera/
COPY docker/healthcheck /usr/local/bin/

USER 10001:10001
WORKDIR /var/lib/tessera
VOLUME /var/lib/tessera
EXPOSE 7171 7172 7173 7179 7180
HEALTHCHECK --interval=15s --timeout=10s --start-period=2m CMD ["healthcheck"]
ENTRYPOINT ["tessera"]
CMD ["serve", "--config", "/etc/tessera/tessera.yaml"]
