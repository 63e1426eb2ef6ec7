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
  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { system: windows, runner: windows-latest, python: .venv/Scripts/python }
          - { system: macos, runner: macos-latest, python: .venv/bin/python }
          - { system: linux, runner: ubuntu-latest, python: build/linux/python/bin/python }
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 40
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - name: Test
        run: python tools/dev.py test
      - name: Build
        if: matrix.system != 'linux'
        run: python tools/dev.py build
      - if: matrix.system == 'linux'
        uses: mamba-org/setup-micromamba@v2
      - name: Build for older systems too
        if: matrix.system == 'linux'
        run: python -m tools.build_linux
      - name: Self-test, away from the checkout
        run: |
          cp dist/lexicade* "$RUNNER_TEMP"
          cd "$RUNNER_TEMP"
          ./lexicade selftest | cat
      - name: Pack
        env:
          SYSTEM: ${{ matrix.system }}
          BUILD_PYTHON: ${{ matrix.python }}
        run: |
          mkdir downloads
          "$BUILD_PYTHON" -m tools.make_notices "downloads/THIRD-PARTY-NOTICES-$SYSTEM.txt"
          if [ "$SYSTEM" = windows ]; then
            cp dist/lexicade.exe downloads/
          else
            # An archive keeps the file executable, which a bare download does not.
            cp "downloads/THIRD-PARTY-NOTICES-$SYSTEM.txt" dist/
            [ "$SYSTEM" = macos ] || cp tools/packaging/lexicade.desktop tools/packaging/lexicade.png dist/
            tar -czf "downloads/lexicade-$SYSTEM.tar.gz" -C dist .
          fi
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.system }}
          path: downloads/

  publish:
    if: github.ref_type == 'tag'
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          merge-multiple: true
      - name: Attach the downloads, with their checksums
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          sha256sum -- lexicade* THIRD-PARTY* > SHA256SUMS.txt
          gh release create "$GITHUB_REF_NAME" --generate-notes -- *
