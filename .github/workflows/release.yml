# On a tag such as v0.2.0: a release with the binaries, and the image in GitHub's registry.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  binaries:
    strategy:
      matrix:
        include:
          # Built on Debian 12, so that they run with its C library or any later one.
          - { name: linux-x86_64, runner: ubuntu-24.04, container: "rust:1.95-bookworm" }
          - { name: linux-aarch64, runner: ubuntu-24.04-arm, container: "rust:1.95-bookworm" }
          - { name: macos-arm64, runner: macos-15, container: "" }
          - { name: windows-x86_64, runner: windows-2025, container: "" }
    runs-on: ${{ matrix.runner }}
    container: ${{ matrix.container }}
    timeout-minutes: 60
    env:
      CARGO_PROFILE_RELEASE_STRIP: symbols
      NAME: ninefold-${{ matrix.name }}
    steps:
      # The server reads its web client's files line by line.
      - run: git config --global core.autocrlf false
      - uses: actions/checkout@v5
      - if: matrix.container == ''
        run: rustup toolchain install 1.95 --profile minimal && rustup default 1.95
      - run: cargo build --release --locked --package ninefold --bin ninefold
      - run: target/release/ninefold --version && cp LICENSE target/release/
      - if: runner.os != 'Windows'
        run: tar -czf "$NAME.tar.gz" -C target/release ninefold LICENSE
      - if: runner.os == 'Windows'
        run: 7z a "$NAME.zip" ./target/release/ninefold.exe LICENSE
      - uses: actions/upload-artifact@v5
        with:
          name: ${{ matrix.name }}
          path: ninefold-${{ matrix.name }}.*
          if-no-files-found: error

  images:
    strategy:
      matrix:
        include:
          - { arch: amd64, runner: ubuntu-24.04 }
          - { arch: arm64, runner: ubuntu-24.04-arm }
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 60
    permissions:
      contents: read
      packages: write
    env:
      ARCH: ${{ matrix.arch }}
      GH_TOKEN: ${{ github.token }}
    steps:
      - uses: actions/checkout@v5
      - run: docker build --tag ninefold .
      - name: Check that it serves
        run: |
          docker run --detach --name ninefold ninefold
          timeout 60 bash -c 'until docker exec ninefold ninefold health; do sleep 1; done'
      - name: Push it
        run: |
          image="ghcr.io/${GITHUB_REPOSITORY,,}:$GITHUB_REF_NAME-$ARCH"
          docker login ghcr.io --username "$GITHUB_ACTOR" --password-stdin <<<"$GH_TOKEN"
          docker tag ninefold "$image"
          docker push "$image"

  publish:
    needs: [binaries, images]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
      packages: write
    env:
      GH_REPO: ${{ github.repository }}
      GH_TOKEN: ${{ github.token }}
    steps:
      - uses: actions/download-artifact@v6
        with:
          pattern: "*"
          merge-multiple: true
      - name: Join the images under one tag
        run: |
          image="ghcr.io/${GITHUB_REPOSITORY,,}"
          docker login ghcr.io --username "$GITHUB_ACTOR" --password-stdin <<<"$GH_TOKEN"
          docker buildx imagetools create --tag "$image:$GITHUB_REF_NAME" --tag "$image:latest" \
            "$image:$GITHUB_REF_NAME-amd64" "$image:$GITHUB_REF_NAME-arm64"
      - name: Publish the binaries
        run: |
          sha256sum ninefold-* >SHA256SUMS
          gh release create "$GITHUB_REF_NAME" ninefold-* SHA256SUMS --verify-tag --generate-notes
