name: Build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

jobs:
  linux:
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-go@v6
        with:
          go-version-file: go.mod
      - name: Allow the user namespaces without which test/network is skipped
        run: sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0
      - run: make test
      - run: make lint wayland

  # A program asks for the glibc that it was built with, so the archive is built in an older system than the runner's.
  linux-package:
    runs-on: ubuntu-24.04
    container: debian:12
    timeout-minutes: 60
    steps:
      - run: apt-get update && apt-get install -y --no-install-recommends ca-certificates git make
      - uses: actions/checkout@v6
      - name: Let Go ask git for the revision, though the checkout belongs to the runner's user
        run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - uses: actions/setup-go@v6
        with:
          go-version-file: go.mod
      - run: make dist ARGS=linux
      - name: Hold the archive to glibc 2.34
        run: |
          tar -xf dist/*.tar.gz -C "$RUNNER_TEMP"
          newest=$(objdump -T "$RUNNER_TEMP"/gyre-*/gyre | grep -o 'GLIBC_[0-9.]*' | sort -V | tail -n 1)
          echo "It needs $newest"
          [ "$newest" = GLIBC_2.34 ]
      - uses: actions/upload-artifact@v6
        with:
          name: gyre-linux
          path: dist/
          if-no-files-found: error

  others:
    name: ${{ matrix.system }}
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 60
    strategy:
      fail-fast: false
      matrix:
        include:
          # The oldest macOS that the game runs on.
          - { system: darwin, runner: macos-15, shell: bash }
          - { system: windows, runner: windows-2025, shell: "msys2 {0}" }
    defaults:
      run:
        shell: ${{ matrix.shell }}
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-go@v6
        with:
          go-version-file: go.mod
      - if: matrix.system == 'windows'
        uses: msys2/setup-msys2@v2
        with:
          msystem: UCRT64
          path-type: inherit
          install: make mingw-w64-ucrt-x86_64-gcc
      - run: make test
      - run: make dist ARGS=${{ matrix.system }}
      - uses: actions/upload-artifact@v6
        with:
          name: gyre-${{ matrix.system }}
          path: dist/
          if-no-files-found: error
