# BASE is any Debian 12 image. It is used to build; of its files, only libraries, CA certificates,
# time zones and their licences reach the result.
ARG BASE=debian:12-slim

FROM ${BASE} AS toolchain
WORKDIR /src
COPY scripts/lib/install.sh scripts/lib/
RUN bash -ec 'source scripts/lib/install.sh; install_packages ca-certificates tzdata'

FROM toolchain AS build
COPY . .
RUN scripts/build

FROM build AS gather
RUN scripts/lib/gather-image.sh build/release/kube-vitals /image

FROM scratch
ARG VERSION=0.1.0
ARG REVISION=
LABEL org.opencontainers.image.title="kube-vitals" \
      org.opencontainers.image.description="Prometheus exporter and health daemon for Kubernetes custom resources" \
      org.opencontainers.image.licenses="Apache-2.0" \
      org.opencontainers.image.version="${VERSION}" \
      org.opencontainers.image.revision="${REVISION}"
COPY --from=gather /image/ /
ENV KUBE_VITALS_LISTEN=:8080 PATH=/usr/bin
# Nothing in the image is writable: for --state-dir, mount a volume that this user can write.
# The user is numeric, so that the kubelet can verify runAsNonRoot.
USER 65532:65532
EXPOSE 8080
ENTRYPOINT ["/usr/bin/kube-vitals"]
