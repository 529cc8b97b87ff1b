# Needs only Go and make: each target installs the system packages it lacks.

.PHONY: play build test portable lint

play: build
	bin/quarter $(ARGS)

build:
	@scripts/need build
	go build -buildvcs=auto -o bin/quarter ./cmd/quarter

test:
	@scripts/need test
	go build -buildvcs=auto -o bin/quarter ./cmd/quarter
	QUARTER_WINDOW_TESTS=1 go test ./...

# The same games, hash for hash, on other processors.
PORTABLE = ./transaction/... ./input/... ./space/... ./objects/...
portable:
	@scripts/need ci
	GOARCH=386 CGO_ENABLED=0 go test $(PORTABLE)
	GOARCH=arm64 CGO_ENABLED=0 go test -exec qemu-aarch64-static $(PORTABLE)

LINTER = github.com/golangci/golangci-lint/v2/cmd/golangci-lint@v2.15.0
lint:
	@scripts/need build
	@unformatted=$$(gofmt -l .); [ -z "$$unformatted" ] || { echo "gofmt would change: $$unformatted"; exit 1; }
	go run $(LINTER) run ./...
	go build ./...
	go vet ./...
