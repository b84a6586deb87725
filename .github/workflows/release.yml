# Attaches the editor, and the program for each platform, to a release when it is published.
name: Release

on:
  release:
    types: [published]

permissions:
  contents: write

defaults:
  run:
    shell: bash

env:
  GH_TOKEN: ${{ github.token }}
  TAG: ${{ github.event.release.tag_name }}

jobs:
  editor:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v6
      - run: gh release upload "$TAG" output/editor.html --clobber

  program:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { platform: linux-x86_64, runner: ubuntu-24.04, program: snakes }
          - { platform: macos-arm64, runner: macos-latest, program: snakes }
          - { platform: windows-x86_64, runner: windows-latest, program: snakes.exe }
    runs-on: ${{ matrix.runner }}
    steps:
      - uses: actions/checkout@v6
      - run: cargo build --release --locked
      - run: .github/package target/release/${{ matrix.program }} ${{ matrix.platform }} target/packed
      - run: gh release upload "$TAG" target/packed/* --clobber
