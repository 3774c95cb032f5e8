name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    name: ${{ matrix.name }}
    strategy:
      fail-fast: false
      matrix:
        include:
          - {name: Debian 12, runner: ubuntu-24.04, image: bookworm, command: .ci/run}
          - {name: Ubuntu 24.04, runner: ubuntu-24.04, image: noble, command: .ci/run}
          - {name: Debian 12 on arm64, runner: ubuntu-24.04-arm, image: bookworm, command: .ci/run}
          - name: Address sanitizer
            runner: ubuntu-24.04
            image: bookworm
            command: ASAN_OPTIONS=detect_leaks=0 make test TEST_FLAGS=--sanitize=address
    runs-on: ${{ matrix.runner }}
    container: swift:6.3.1-${{ matrix.image }}
    timeout-minutes: 60
    steps:
      - run: apt-get update -qq && apt-get install -y -qq --no-install-recommends make
      - uses: actions/checkout@v7
        with:
          # The checks against the last release need its commit.
          fetch-depth: 0
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - run: ${{ matrix.command }}
