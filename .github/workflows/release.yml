# Tests Rulesmith on each system, and builds its wheels and archives. A tag such as v0.2.0 also drafts a release.
# Nothing goes to a package index. docs/releasing.md says which parts have been run.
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
  licences:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v5
      - name: Check that the tag is the crate's version
        if: github.ref_type == 'tag'
        run: grep -Fx "version = \"${GITHUB_REF_NAME#v}\"" Cargo.toml
      - run: cargo install --locked --features cli cargo-about@0.9.3
      - run: python3 packaging/licences.py
      - uses: actions/upload-artifact@v4
        with: {name: licences, path: LICENSE-THIRD-PARTY}

  test:
    strategy:
      fail-fast: false
      matrix:
        runner: [ubuntu-24.04, ubuntu-24.04-arm, macos-15, macos-15-intel, windows-2025]
    runs-on: ${{ matrix.runner }}
    steps:
      - uses: actions/checkout@v5
      - run: rustup update stable --no-self-update
      - run: cargo test --locked

  build:
    needs: licences
    strategy:
      fail-fast: false
      matrix:
        include:
          - {system: linux-x86_64, runner: ubuntu-24.04}
          - {system: linux-aarch64, runner: ubuntu-24.04-arm}
          - {system: macos-arm64, runner: macos-15}
          - {system: macos-x86_64, runner: macos-15-intel}
          - {system: windows-x86_64, runner: windows-2025}
    runs-on: ${{ matrix.runner }}
    env:
      # Or the command would need Visual C++'s runtime, which not every Windows has.
      CARGO_TARGET_X86_64_PC_WINDOWS_MSVC_RUSTFLAGS: -C target-feature=+crt-static
    steps:
      - uses: actions/checkout@v5
      - uses: actions/download-artifact@v5
        with: {name: licences}
      - uses: actions/setup-python@v6
        with: {python-version: "3.13"}
      - uses: PyO3/maturin-action@v1
        with:
          args: --profile dist --out wheels
          rust-toolchain: stable
          # On Linux it builds in a container with an old C library, so that the wheel runs on old systems too.
          manylinux: "2_28"
      - name: Install the wheel, and try it
        run: |
          python -m pip install --no-index wheels/*.whl
          packaging/try-installed rulesmith
      - name: Make the archive
        # The container's folder is not ours to write in.
        run: |
          mkdir dist
          cp wheels/*.whl dist/
          python packaging/archive.py dist/*.whl ${{ matrix.system }}
      - uses: actions/upload-artifact@v4
        with:
          name: dist-${{ matrix.system }}
          path: dist

  draft:
    if: github.ref_type == 'tag'
    needs: [test, build]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with: {pattern: dist-*, merge-multiple: true, path: dist}
      - run: |
          (cd dist && sha256sum -- rulesmith-* > SHA256SUMS)
          gh release create "$GITHUB_REF_NAME" dist/* --draft --verify-tag --notes "See CHANGELOG.md."
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
