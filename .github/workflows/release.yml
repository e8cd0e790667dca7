# A tag such as v2.0.0 makes a draft release. Each platform builds and tries its own native code, and
# then one job packs it all. A maintainer publishes the draft, and the packages to their registries.
name: Release

on:
  push:
    tags: ['v*']

permissions:
  contents: read

jobs:
  libraries:
    strategy:
      fail-fast: false
      matrix:
        include:
          # The oldest image, so that the library asks for an old C library.
          - {platform: linux-x64, runner: ubuntu-22.04, shell: bash}
          - {platform: linux-arm64, runner: ubuntu-22.04-arm, shell: bash}
          - {platform: win-x64, runner: windows-2022, shell: 'msys2 {0}'}
          - {platform: osx, runner: macos-15, shell: bash}
    runs-on: ${{ matrix.runner }}
    defaults:
      run:
        shell: ${{ matrix.shell }}
    env:
      PLATFORM: ${{ matrix.platform }}
    steps:
      - if: runner.os == 'Windows'
        shell: pwsh
        run: git config --global core.autocrlf input
      - uses: actions/checkout@v4
      - if: runner.os == 'Linux'
        run: pipx install meson && pipx install ninja
      - if: runner.os == 'macOS'
        run: brew install bash meson ninja
      - if: runner.os == 'Windows'
        uses: msys2/setup-msys2@v2
        with:
          msystem: MINGW64
          install: git
          pacboy: gcc:p cmake:p meson:p ninja:p llvm:p
      - name: Check that the tag is the version
        run: source tools/common.sh && test "$GITHUB_REF_NAME" = "v$(version)"
      - run: tools/release --libraries "$PLATFORM"
      - run: packaging/release/try_c_archive build/release/platforms/"$PLATFORM"/swarmtick-*
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.platform }}
          path: build/release/platforms/${{ matrix.platform }}
          if-no-files-found: error

  packages:
    needs: libraries
    runs-on: ubuntu-24.04
    # The checks take Godot and the cross compilers from Debian.
    container: node:20-bookworm
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-dotnet@v4
        with:
          dotnet-version: 8.0.x
      - uses: actions/download-artifact@v4
        with:
          path: build/release/platforms
      - run: tools/release --packages
      - run: tests/matrix/release build/release/artifacts
      - name: Draft the release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          apt-get update -qq && apt-get install -qqy gh
          awk '/^## / && seen++ { exit } seen' CHANGELOG.md >build/notes.md
          gh release create "$GITHUB_REF_NAME" --draft --notes-file build/notes.md build/release/artifacts/*
