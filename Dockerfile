ARG BUILD_IMAGE=docker.io/library/rust:1.95-bookworm
ARG RUN_IMAGE=docker.io/library/debian:bookworm-slim

FROM ${BUILD_IMAGE} AS build
WORKDIR /source
COPY . .
RUN cargo build --release --locked --bin make24 \
    && install target/release/make24 /usr/local/bin/make24 \
    && rm -rf target

FROM ${RUN_IMAGE}
COPY --from=build /etc/ssl/certs/ca-certificates.crt /etc/ssl/certs/ca-certificates.crt
COPY --from=build /usr/local/bin/make24 /usr/local/bin/make24
RUN useradd --uid 10024 --no-create-home --home-dir /data make24 \
    && install --directory --owner make24 --group make24 /data
USER make24
WORKDIR /data
# The database goes to /data/make24/make24.db unless DATABASE_URL says otherwise.
ENV XDG_DATA_HOME=/data MAKE24_LISTEN=127.0.0.1:9024
VOLUME /data
HEALTHCHECK --start-period=2m CMD ["make24", "health"]
ENTRYPOINT ["make24"]
