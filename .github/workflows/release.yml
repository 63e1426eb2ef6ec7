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
          - { system: windows, runner: windows-latest }
          - { system: macos-arm64, runner: macos-15 }
          - { system: macos-x86_64, runner: macos-15-intel }
          - { system: linux, runner: ubuntu-latest }
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - name: Test
        run: python tools/dev.py test
      - name: Give Wiktionary a contact
        run: echo "$GITHUB_SERVER_URL/$GITHUB_REPOSITORY" > assets/contact.txt
      - name: Build and pack
        if: matrix.system != 'linux'
        run: |
          python tools/dev.py build
          python -m tools.packaging.downloads
      - if: matrix.system == 'linux'
        uses: mamba-org/setup-micromamba@v3
      - name: Build and pack, for older systems too
        if: matrix.system == 'linux'
        run: python -m tools.build_linux
      - name: Self-test both downloads, away from the checkout
        env:
          SYSTEM: ${{ matrix.system }}
        run: |
          cp -R dist/downloads "$RUNNER_TEMP/trial"
          cd "$RUNNER_TEMP/trial"
          mkdir folder
          case "$SYSTEM" in
            windows)
              python -m zipfile -e lexicade-windows-folder.zip folder
              programs=(./lexicade.exe folder/Lexicade/lexicade.exe) ;;
            linux)
              tar -xzf lexicade-linux.tar.gz
              tar -xzf lexicade-linux-folder.tar.gz -C folder
              programs=(./lexicade folder/Lexicade/lexicade) ;;
            *)
              tar -xzf "lexicade-$SYSTEM.tar.gz"
              tar -xzf "lexicade-$SYSTEM-app.tar.gz" -C folder
              programs=(./lexicade folder/Lexicade.app/Contents/MacOS/lexicade) ;;
          esac
          for program in "${programs[@]}"; do
            "$program" selftest | cat
          done
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.system }}
          path: dist/downloads/

  publish:
    if: github.ref_type == 'tag'
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          merge-multiple: true
      - name: Attach the downloads, with their checksums
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          sha256sum -- lexicade* THIRD-PARTY* > SHA256SUMS.txt
          gh release create "$GITHUB_REF_NAME" --generate-notes -- *
