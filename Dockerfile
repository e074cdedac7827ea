FROM --platform=$BUILDPLATFORM golang:1.26 AS build
WORKDIR /src
COPY go.mod go.sum ./
RUN go mod download
COPY . .
ARG TARGETARCH VERSION
RUN CGO_ENABLED=0 GOARCH=$TARGETARCH go build -trimpath -ldflags "-s -w -X main.version=$VERSION" -o /out/former ./cmd/former \
    && GOARCH=$TARGETARCH deploy/licences /out/licences \
    && mkdir /out/data

FROM scratch
COPY --from=build /etc/ssl/certs/ca-certificates.crt /etc/ssl/certs/
COPY --from=build /out/former /usr/bin/former
COPY --from=build /out/licences /usr/share/doc/former/licences
# A new named volume takes its owner from this folder.
COPY --from=build --chown=65532:65532 /out/data /data
USER 65532:65532
# From here, the default configuration is /former.yaml and the data is in /data.
WORKDIR /
VOLUME /data
# The image has no /tmp, and a large workbook is unpacked to a temporary file.
ENV TMPDIR=/data
# For the web pages, which are served only if web.listen is set to ":8081".
EXPOSE 8081
ENTRYPOINT ["/usr/bin/former"]
CMD ["run"]
