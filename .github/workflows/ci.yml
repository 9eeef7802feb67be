name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

jobs:
  make:
    name: make ${{ matrix.target }}, Python ${{ matrix.python }}
    runs-on: ubuntu-latest
    # Debian, as in scripts/system-packages.txt: Ubuntu has Chromium only as a snap.
    container:
      image: python:${{ matrix.python }}-bookworm
      options: --init --shm-size 1g
    timeout-minutes: 40
    strategy:
      fail-fast: false
      matrix:
        include:
          - {target: demo, python: "3.11"}
          - {target: test, python: "3.11"}
          - {target: test, python: "3.13"}
          - {target: check-install, python: "3.11"}
    steps:
      - uses: actions/checkout@v6
        with:
          fetch-depth: 0 # check-install clones this clone
          persist-credentials: false
      - run: git config --global --add safe.directory '*'
      - run: make ${{ matrix.target }}
