# Builds the file that a host double-clicks, on each system. A tag such as v1.2.0 drafts a release.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  bundle:
    strategy:
      fail-fast: false
      matrix:
        include:
          # An older Linux in a container, as the file needs the C library that it was built with.
          - { runner: ubuntu-latest, system: linux, container: "python:3.12-bookworm" }
          - { runner: macos-latest, system: macos-apple-silicon }
          - { runner: macos-15-intel, system: macos-intel }
          - { runner: windows-latest, system: windows }
    runs-on: ${{ matrix.runner }}
    container: ${{ matrix.container }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        if: ${{ !matrix.container }}
        with:
          python-version: "3.12"
      - run: python -m pip install '.[bundle]'
      - run: python -m PyInstaller --noconfirm scripts/bundle.spec
      - name: Open the first release's export with it
        run: dist/quest-companion import tests/samples/export-1-quest.json --data build/games
      - name: Pack it, as a download would forget that it may run
        if: matrix.system != 'windows'
        working-directory: dist
        run: tar czf quest-companion-${{ matrix.system }}.tar.gz quest-companion && rm quest-companion
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.system }}
          path: dist/*

  release:
    if: github.ref_type == 'tag'
    needs: bundle
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          path: dist
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" dist/* --draft --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
