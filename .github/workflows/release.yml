# Builds and plays every bundle. A tag such as v1.0.0 also gathers them in a draft release.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  bundle:
    strategy:
      fail-fast: false
      matrix:
        runner: [ubuntu-24.04, windows-2025, macos-15, macos-15-intel]
        edition: [paper-arcade, paper-arcade-master]
        include:
          # A Linux bundle needs the glibc that it was built on, so it is built on an older one.
          - { runner: ubuntu-24.04, system: linux, container: "python:3.13-bookworm" }
          - { runner: windows-2025, system: windows }
          - { runner: macos-15, system: macos }
          - { runner: macos-15-intel, system: macos }
    runs-on: ${{ matrix.runner }}
    container: ${{ matrix.container }}
    timeout-minutes: 30
    env:
      SYSTEM: ${{ matrix.system }}
      EDITION: ${{ matrix.edition }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        if: ${{ !matrix.container }}
        with:
          python-version: "3.13"
      - name: Check that the tag is the version
        if: github.ref_type == 'tag'
        run: grep -F "VERSION = \"${GITHUB_REF_NAME#v}\"" game/core/release.py
      - name: Build
        run: bash .ci/bundle "$SYSTEM" ${{ matrix.edition == 'paper-arcade-master' && '--master' || '' }}
      - name: Play
        run: |
          case "$SYSTEM" in
            linux) build/venv/bin/python -m bundling.play "dist/$EDITION" ;;
            macos) build/venv/bin/python -m bundling.play "dist/macos/Paper Arcade.app" ;;
            windows) build/venv/Scripts/python -m bundling.play "dist/windows/$EDITION" ;;
          esac
      - uses: actions/upload-artifact@v6
        with:
          name: ${{ matrix.edition }}-${{ matrix.runner }}
          path: |
            dist/*.zip
            dist/*.tar.xz
            dist/*.deb
          if-no-files-found: error
          compression-level: 0

  release:
    if: github.ref_type == 'tag'
    needs: bundle
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          merge-multiple: true
      - name: Make a draft release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          sha256sum paper-arcade* > SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --draft --verify-tag --generate-notes paper-arcade* SHA256SUMS
