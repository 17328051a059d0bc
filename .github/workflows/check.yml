name: Check

on:
  pull_request:
  workflow_call:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  tests:
    name: scripts/test ${{ matrix.part }}
    runs-on: ubuntu-24.04
    timeout-minutes: 45
    strategy:
      fail-fast: false
      matrix:
        part: ["", core-newest, e2e-oldest, recorders]
    env:
      # Ubuntu has Chromium only as a snap, and the runner has Chrome.
      HOME_COPILOT_CHROMIUM: /usr/bin/google-chrome
    steps:
      - uses: actions/checkout@v5
      - if: matrix.part == 'recorders'
        run: |
          sudo apt-get update
          sudo apt-get install --yes libmariadb-dev mariadb-server postgresql
      - run: scripts/test ${{ matrix.part }}

  wheels:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v5
      - run: scripts/check-wheels

  image:
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 30
    strategy:
      fail-fast: false
      matrix:
        runner: [ubuntu-24.04, ubuntu-24.04-arm]
    steps:
      - uses: actions/checkout@v5
      - run: docker compose build
      - run: |
          sudo apt-get update
          sudo apt-get install --yes buildah
      - run: sudo scripts/check-image

  hassfest:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v5
        with:
          path: source
      # hassfest takes every manifest.json in the workspace, and needs the addresses in it.
      - run: |
          source/scripts/package-addon --release "$GITHUB_SERVER_URL/$GITHUB_REPOSITORY"
          mv source/dist/release/custom_components .
          rm -rf source
      - uses: home-assistant/actions/hassfest@master
