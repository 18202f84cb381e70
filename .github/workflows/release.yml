# A tag such as v0.1.0 drafts a release with the universal packages, and a bundled pair for each platform.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  package:
    strategy:
      matrix:
        include:
          - { platform: linux-x64, os: ubuntu-22.04 }
          - { platform: linux-arm64, os: ubuntu-22.04-arm }
          - { platform: darwin-arm64, os: macos-latest }
          - { platform: win32-x64, os: windows-latest }
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-java@v4
        with:
          distribution: temurin
          java-version: 25
          cache: maven
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - name: Build, and test on Linux
        run: mvn --batch-mode verify -Pbundled -Dplatform=${{ matrix.platform }} -DskipTests=${{ runner.os != 'Linux' }}
        env:
          GLSLFLOW_IMAGES_URL: ${{ github.server_url }}/${{ github.repository }}/raw/${{ github.ref_name }}/vscode-extension
      - name: Collect the packages
        run: |
          mkdir packages
          cp {server,vscode-extension}/target/glslflow-${{ matrix.platform }}-* packages
          if [ "${{ matrix.platform }}" = linux-x64 ]; then
            cp {server,vscode-extension}/target/glslflow-"${GITHUB_REF_NAME#v}".* packages
          fi
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.platform }}
          path: packages

  release:
    needs: package
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          path: packages
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" packages/* --draft --generate-notes --repo "$GITHUB_REPOSITORY"
        env:
          GH_TOKEN: ${{ github.token }}
