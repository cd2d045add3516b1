PREFIX ?= /usr/local
GO     ?= go
EXE    := $(shell $(GO) env GOEXE)

# These link C libraries. Every other package builds with CGO_ENABLED=0.
WINDOWED := gyre/(cmd/gyre|render|states|internal/(app|platform|rig|services|ui)|tools/(screenshots)|test/(window|frames))$$
PURE      = $(shell $(GO) list ./... | grep -Ev '$(WINDOWED)')

.PHONY: help run build test lint bench balance screenshots generate install clean libraries

help: ## List the targets
	@awk -F ':.*## ' '/^[a-z]+:.*## / { printf "  make %-12s %s\n", $$1, $$2 }' Makefile

run: build ## Build and start the game; ARGS="--demo" passes flags
	bin/gyre$(EXE) $(ARGS)

build: libraries ## Build bin/gyre and bin/gyre-sim
	$(GO) build -o bin/ ./cmd/gyre
	CGO_ENABLED=0 $(GO) build -o bin/ ./cmd/gyre-sim

libraries:
	@scripts/system-packages build
	@[ "$$($(GO) list -f '{{.Stale}}' github.com/AllenDang/cimgui-go/imgui)" = false ] || \
		echo "The first build compiles the Dear ImGui binding, which takes several minutes. Later builds take seconds."

test: libraries ## Run every test, the window tests and those on other CPUs included
	@scripts/system-packages test
	CGO_ENABLED=0 $(GO) test $(PURE)
	$(GO) test -race ./engine ./internal/jobs ./internal/logbook ./internal/sound
	$(GO) test -p 1 $$($(GO) list ./... | grep -E '$(WINDOWED)')

lint: libraries ## Run gofmt, go vet and golangci-lint
	@unformatted=$$(gofmt -l $$($(GO) list -f '{{.Dir}}' ./...)); \
		[ -z "$$unformatted" ] || { echo "gofmt would change:"; echo "$$unformatted"; exit 1; }
	$(GO) vet ./...
	$$(scripts/golangci-lint-path) run

bench: libraries ## Time steps, rounds and frames, and MuJoCo if it is installed
	@scripts/system-packages test
	$(GO) test -run '^$$' -bench . ./physics
	$(GO) test -run '^$$' -bench . -benchtime 576x ./internal/lab
	@scripts/compare-mujoco
	$(GO) test -run '^$$' -bench . ./test/frames

balance: ## Hold the catalogue to its balance targets (about 12 minutes on 2 cores)
	CGO_ENABLED=0 $(GO) run ./tools/balance $(ARGS)

screenshots: libraries ## Renew the pictures in docs/images
	@scripts/system-packages test
	$(GO) run ./tools/screenshots $(ARGS)
	$(GO) run ./tools/precession > docs/images/precession.svg

generate: ## Remake the models and textures after a change to assets/catalogue
	$(GO) generate ./assets

install: build ## Copy both programs to PREFIX/bin (/usr/local by default)
	install -d "$(DESTDIR)$(PREFIX)/bin"
	install -m 755 bin/gyre$(EXE) bin/gyre-sim$(EXE) "$(DESTDIR)$(PREFIX)/bin"

clean: ## Remove what was built
	rm -rf bin .tools
