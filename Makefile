PREFIX ?= /usr/local
GO     ?= go
TAGS   ?=
EXE    := $(shell $(GO) env GOEXE)

# These link C libraries. Every other package builds with CGO_ENABLED=0.
WINDOWED := gyre/(cmd/gyre|render|states.*|internal/(app|app/platform|app/services|testing/driver|view/ui)|tools/screenshots|test/(api|window|frames))$$
PURE      = $(shell $(GO) list ./... | grep -Ev '$(WINDOWED)')

.PHONY: help run build relay test test-pure test-windowed lint monkey wayland dist bench balance screenshots generate install clean libraries

help: ## List the targets
	@awk -F ':.*## ' '/^[a-z]+:.*## / { printf "  make %-12s %s\n", $$1, $$2 }' Makefile

run: build ## Build and start the game; ARGS="--demo" passes flags, and TAGS=wayland leaves out X11
	bin/gyre$(EXE) $(ARGS)

build: libraries ## Build bin/gyre, bin/gyre-sim and bin/gyre-relay
	$(GO) build -tags '$(TAGS)' -o bin/ ./cmd/gyre
	CGO_ENABLED=0 $(GO) build -o bin/ ./cmd/gyre-sim ./cmd/gyre-relay

relay: ## Build bin/gyre-relay alone, which needs nothing but Go
	CGO_ENABLED=0 $(GO) build -o bin/ ./cmd/gyre-relay

libraries:
	@scripts/system-packages build $(filter wayland,$(TAGS))
	@[ "$$($(GO) list -f '{{.Stale}}' github.com/AllenDang/cimgui-go/imgui)" = false ] || \
		echo "The first build compiles the Dear ImGui binding, which takes several minutes. Later builds take seconds."

test: libraries ## Run every test, the window tests and those on other CPUs included
	@scripts/system-packages test
	@$(MAKE) --no-print-directory --keep-going --jobs 2 test-pure test-windowed

# The two halves run side by side, and the pure one gives way: the other is the longer, and keeps to about one core.
test-pure:
	CGO_ENABLED=0 nice $(GO) test -timeout 20m $(PURE)
	nice $(GO) test -race ./engine ./internal/base/jobs ./internal/base/logging ./internal/view/loader ./internal/online/transport
	nice $(GO) test -race -run TheGameAndTheDevice ./internal/view/sound

test-windowed:
	$(GO) test -timeout 20m -p 1 $$($(GO) list ./... | grep -E '$(WINDOWED)')

lint: libraries ## Run gofmt, go vet, the style check and golangci-lint
	@unformatted=$$(gofmt -l $$($(GO) list -f '{{.Dir}}' ./...)); \
		[ -z "$$unformatted" ] || { echo "gofmt would change:"; echo "$$unformatted"; exit 1; }
	$(GO) vet ./...
	$(GO) run ./tools/stylecheck
	GOOS=windows CGO_ENABLED=0 $(GO) vet ./internal/app/console ./internal/app/shutdown
	$$(scripts/golangci-lint-path) run

monkey: libraries ## Send 100,000 random events through the screens; SEED=2 sends others
	@scripts/system-packages test
	$(GO) test ./test/frames -run Monkey -v -timeout 1h -monkey.events 100000 -monkey.seed $(or $(SEED),1)

wayland: libraries ## Build with the wayland tag, and play the demo under headless Weston
	@scripts/system-packages test wayland weston
	$(GO) test ./test/window -run Wayland -v -count 1 -wayland

dist: libraries ## Build the packages in dist: on Linux, for Linux and Windows; ARGS=linux builds one
	@scripts/system-packages $(if $(filter windows,$(or $(ARGS),windows)),windows,build)
	$(GO) run ./tools/dist $(ARGS)

bench: libraries ## Time steps, rounds, frames, the sound's lag, the start and a relay, and MuJoCo if it is installed
	@scripts/system-packages test
	$(GO) test -run '^$$' -bench . ./physics ./internal/sim/match
	$(GO) test -run '^$$' -bench Rollback -benchtime 20000x ./internal/online/rollback
	$(GO) test -run '^$$' -bench . -benchtime 576x ./internal/sim/batch
	CGO_ENABLED=0 $(GO) test -run '^$$' -p 1 -bench . -benchtime 1x ./test/network ./internal/online/transport
	@scripts/compare-mujoco
	$(GO) test -run '^$$' -bench SoundLag -benchtime 62x ./internal/app/platform
	$(GO) test -run '^$$' -bench . ./test/frames
	$(GO) test -run '^$$' -bench Start -benchtime 10x ./test/window
	$(GO) test -run '^$$' -bench Memory -benchtime 1x ./test/window

balance: ## Hold the catalogue to its balance targets (about 20 minutes on 2 cores)
	CGO_ENABLED=0 $(GO) run ./tools/balance $(ARGS)

screenshots: libraries ## Renew the pictures in docs/images
	@scripts/system-packages test
	$(GO) run ./tools/screenshots $(ARGS)
	$(GO) run ./tools/precession > docs/images/precession.svg
	$(GO) run ./tools/spindown > docs/images/spin-down.svg

generate: ## Remake the models and textures after a change to assets/catalogue
	$(GO) generate ./assets

install: build ## Install the programs and a menu entry under PREFIX (/usr/local by default)
	DESTDIR="$(DESTDIR)" EXE=$(EXE) packaging/install.sh "$(PREFIX)" bin

clean: ## Remove what was built
	rm -rf bin dist .tools
