name: test

on: [push, pull_request]

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v4
      - run: cargo test --locked
      # The runners have a C++ compiler, Python and a JDK.
      - run: cargo test --locked --test all -- --ignored is_judged_on right_or_wrong
        if: ${{ !cancelled() }}
