name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: ${{ github.event_name == 'pull_request' }}

jobs:
  ci:
    runs-on: ubuntu-24.04
    # tools/setup knows Debian 12, and this image is that with Node.js 20, which the tools of web/ need.
    container:
      image: node:20-bookworm
      options: --init --shm-size=1g
    # With nothing cached, all is compiled three times over.
    timeout-minutes: 300
    env:
      CCACHE_DIR: /cache/ccache
      XDG_CACHE_HOME: /cache
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: actions/cache/restore@v4
        with:
          path: /cache
          key: build-${{ github.sha }}
          restore-keys: build-
      - run: .ci/run
      - uses: actions/cache/save@v4
        if: ${{ !cancelled() }}
        with:
          path: /cache
          key: build-${{ github.sha }}-${{ github.run_attempt }}
