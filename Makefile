# Needs only Go and make: each target installs the system packages it lacks.

.PHONY: play build test portable race lint soak monkey fuzz bench bench-hour dist

play: build
	bin/quarter $(ARGS)

build:
	@scripts/need build
	scripts/embed
	go build -tags site -buildvcs=auto -o bin/quarter ./cmd/quarter

test: build
	@scripts/need test
	QUARTER_WINDOW_TESTS=1 go test ./...

# The same games, hash for hash, on other processors. The pilot may fly differently there.
PORTABLE = $$(go list ./transaction/... ./input/... ./space/... ./objects/... | grep -v /pilot)
portable:
	@scripts/need ci
	GOARCH=386 CGO_ENABLED=0 go test $(PORTABLE)
	GOARCH=arm64 CGO_ENABLED=0 go test -exec qemu-aarch64-static $(PORTABLE)

# The packages that use goroutines, and the screens that drive them.
race:
	go test -race ./cmd/internal/ui/screens ./cmd/internal/storage/store ./cmd/internal/media/sound ./cmd/internal/online/server ./cmd/internal/online/socket

# Every package of ours that the program is made of, when it is built for a browser.
WASM = $$(GOOS=js GOARCH=wasm go list -deps ./cmd/quarter | grep "^$$(go list -m)")
LINTER = github.com/golangci/golangci-lint/v2/cmd/golangci-lint@v2.15.0
lint:
	@scripts/need build
	@unformatted=$$(gofmt -l .); [ -z "$$unformatted" ] || { echo "gofmt would change: $$unformatted"; exit 1; }
	go run $(LINTER) run ./...
	go build ./...
	go vet ./...
	GOOS=js GOARCH=wasm go build -o /dev/null ./cmd/quarter
	GOOS=js GOARCH=wasm go vet $(WASM)

soak:
	go test ./cmd/internal/play/session -run Soak -v -timeout 0 -soak 100000000

monkey:
	@scripts/need ci
	QUARTER_WINDOW_TESTS=1 go test ./cmd/quarter -run Monkey -v -timeout 0 -monkey 10m

FUZZ = go test -run '^$$' -fuzztime 30s -fuzzminimizetime 1s -fuzz
fuzz:
	$(FUZZ) ReadScript ./input
	$(FUZZ) Replay ./cmd/internal/play/session
	$(FUZZ) ABadServer ./cmd/internal/online/client
	$(FUZZ) ABadPlayer ./cmd/internal/online/rooms
	$(FUZZ) Save ./cmd/internal/play/session
	$(FUZZ) Settings ./cmd/internal/storage/settings
	$(FUZZ) Scores ./cmd/internal/storage/store

# The figures in docs/performance.md. One package at a time, so that none slows another.
BENCH = go test -run '^$$' -timeout 0 -p 1 -bench
bench:
	@scripts/need bench
	$(BENCH) . ./space ./cmd/internal/play/session ./cmd/internal/media/sound
	$(BENCH) . -benchtime 10x ./cmd/internal/storage/store
	QUARTER_FRAME_BENCH=1 xvfb-run -a -s '-screen 0 1280x1024x24' $(BENCH) . -benchtime 10s ./cmd/internal/platform/display
	QUARTER_WINDOW_TESTS=1 $(BENCH) 'Maelstrom|Idle|KeyTo|SoundGaps' -benchtime 1x ./cmd/quarter
	$(BENCH) . -benchtime 1x ./objects ./objects/pilot ./objects/catalog ./objects/duel
	$(BENCH) . -benchtime 1x ./objects/voyage ./cmd/internal/online/client ./cmd/internal/online/server

bench-hour:
	@scripts/need bench
	QUARTER_WINDOW_TESTS=1 $(BENCH) AnHour -benchtime 1x ./cmd/quarter

dist:
	@scripts/need dist
	scripts/dist
