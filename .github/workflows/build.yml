name: Test and package

on:
  push:
    branches: [main]
  pull_request:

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
          - { os: ubuntu-latest, system: linux, java: 17 }
          - { os: ubuntu-latest, system: linux, java: 25 }
          - { os: windows-latest, system: windows, java: 17 }
          - { os: macos-latest, system: macos, java: 17 }
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-java@v4
        with:
          distribution: temurin
          java-version: ${{ matrix.java }}
          cache: maven

      - name: Test
        if: matrix.system == 'linux'
        run: |
          sudo apt-get update
          sudo apt-get install -y libegl1 libegl-mesa0 libgl1-mesa-dri libgtk-3-0 libxtst6 fonts-dejavu-core xvfb xauth \
            glslang-tools spirv-cross xdotool imagemagick
          bin/test

      # The Windows runners have no OpenGL 3.3, and the window tests need a screen of their own.
      - name: Test all that does not draw
        if: matrix.system != 'linux'
        run: bin/test -DexcludedGroups=draws

      - name: Draw with Apple's software OpenGL
        if: matrix.system == 'macos'
        run: |
          bin/spindrift doctor
          bin/spindrift render tropical-lagoon --size 320x180 --quality draft -o lagoon.png

      - name: Package
        run: bin/package ${{ matrix.system }}
      - name: Try the bundle
        if: matrix.system == 'linux'
        run: bin/test-bundle linux
      - uses: actions/upload-artifact@v4
        if: matrix.java == 17
        with:
          name: spindrift-${{ matrix.system }}
          path: target/dist/spindrift-*
