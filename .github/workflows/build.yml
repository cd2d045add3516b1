name: Build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

jobs:
  build:
    name: ${{ matrix.system }}
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 60
    strategy:
      fail-fast: false
      matrix:
        include:
          # The oldest Ubuntu, so that the archive asks for an old glibc.
          - { system: linux, runner: ubuntu-22.04, shell: bash }
          - { system: darwin, runner: macos-15, shell: bash }
          - { system: windows, runner: windows-2022, shell: "msys2 {0}" }
    defaults:
      run:
        shell: ${{ matrix.shell }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-go@v5
        with:
          go-version-file: go.mod
      - if: matrix.system == 'windows'
        uses: msys2/setup-msys2@v2
        with:
          msystem: MINGW64
          path-type: inherit
          install: make mingw-w64-x86_64-gcc
      - run: make test
      - if: matrix.system == 'linux'
        run: make lint wayland
      - run: make dist ARGS=${{ matrix.system }}
      - uses: actions/upload-artifact@v4
        with:
          name: gyre-${{ matrix.system }}
          path: dist/
          if-no-files-found: error
