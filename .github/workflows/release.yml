# Tests and packs a tagged version on each system, and leaves the files in a draft release.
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
  native:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-22.04, ubuntu-22.04-arm, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    env:
      PYTHON: python
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"
      - uses: actions/setup-java@v4
        with:
          distribution: temurin
          java-version: 21
      - name: Test the library and the command
        run: source scripts/venv.sh && cargo test --locked --workspace
      - name: Test the Python package
        run: scripts/test-python
      - name: Tag Linux wheels with the runner's glibc
        if: runner.os == 'Linux'
        run: echo "MATURIN_PEP517_ARGS=--compatibility manylinux_2_35" >>"$GITHUB_ENV"
      - run: scripts/dist native
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.os }}
          path: dist

  web:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - name: Run every test and every linter
        run: .ci/run
      - run: scripts/dist web
      - uses: actions/upload-artifact@v4
        with:
          name: web
          path: dist

  draft:
    if: github.ref_type == 'tag'
    needs: [native, web]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          path: all
      # Each system made the same sdist, so the copies replace one another.
      - run: mkdir dist && find all -type f -exec cp {} dist \;
      - run: gh release create "$GITHUB_REF_NAME" --draft --repo "$GITHUB_REPOSITORY" dist/*
        env:
          GH_TOKEN: ${{ github.token }}
