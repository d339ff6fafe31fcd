name: Test

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

concurrency:
  group: test-${{ github.ref }}
  cancel-in-progress: true

jobs:
  test:
    runs-on: ubuntu-24.04
    # Debian, which has a package of everything that scripts/setup installs.
    container:
      image: rust:1.95-bookworm
      options: --init --shm-size 1g
    timeout-minutes: 90
    env:
      CARGO_INCREMENTAL: 0
    steps:
      - uses: actions/checkout@v5
      # The tests install it, and a cache that was saved with it is found only with it.
      - run: apt-get update -qq && apt-get install -y -qq zstd
      - uses: actions/cache@v4
        with:
          path: |
            /usr/local/cargo/registry
            target
          key: test-${{ hashFiles('Cargo.lock', 'scripts/setup') }}
      - run: scripts/test
