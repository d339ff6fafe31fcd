FROM rust:1.95-trixie AS build
WORKDIR /source
COPY . .
RUN cargo build --release --locked --package ninefold --bin ninefold \
    && strip target/release/ninefold \
    && mkdir -p /image/data

# The C library and the CA certificates, with no shell and no package manager.
FROM gcr.io/distroless/cc-debian13:nonroot
COPY --from=build /source/target/release/ninefold /usr/local/bin/ninefold
# A new volume takes its owner from this folder.
COPY --from=build --chown=65532:65532 /image/data /data
USER 65532:65532
ENV NINEFOLD_LISTEN=0.0.0.0:8080 NINEFOLD_DATA_DIR=/data
VOLUME /data
# The last two are for --domain.
EXPOSE 8080 80 443
HEALTHCHECK --interval=5s --timeout=4s --start-period=30s CMD ["/usr/local/bin/ninefold", "health"]
ENTRYPOINT ["/usr/local/bin/ninefold"]
