# docker build -t scionbot .
# docker run -d --restart unless-stopped -e DISCORD_TOKEN -v scionbot:/data scionbot

FROM golang:1.26 AS build
# The image's Go may be a patch release behind go.mod.
ENV GOTOOLCHAIN=auto
WORKDIR /src
COPY go.mod go.sum ./
RUN go mod download
COPY . .
ARG VERSION
RUN CGO_ENABLED=0 go build -trimpath -ldflags "-s -w -X main.version=$VERSION" -o /out/scionbot ./cmd/scionbot \
 && install -d -m 700 -o 65532 -g 65532 /out/root/data /out/root/backups \
 && mkdir -m 1777 /out/root/tmp

FROM scratch
COPY --from=build /etc/ssl/certs/ca-certificates.crt /etc/ssl/certs/
COPY --from=build /out/root/ /
COPY --from=build /out/scionbot /scionbot
USER 65532:65532
# The data file, its backups and any config.toml all live in the working folder.
WORKDIR /data
VOLUME /data
ENTRYPOINT ["/scionbot"]
