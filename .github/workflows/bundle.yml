name: Bundle

on:
  workflow_dispatch:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  bundle:
    strategy:
      fail-fast: false
      matrix:
        # The oldest Ubuntu on offer, since a bundle needs at least its builder's C library.
        system: [ubuntu-22.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.system }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - name: Install the Qt libraries that the bundle takes along
        if: runner.os == 'Linux'
        run: sudo apt-get update && xargs sudo apt-get install -y < packaging/qt-libraries.txt
      - run: python -m pip install uv
      - run: python packaging/build.py
      - run: python packaging/check_bundle.py dist/retinue
      - name: Pack it, keeping permissions and links
        run: tar -czf retinue-${{ runner.os }}.tar.gz -C dist retinue
      - uses: actions/upload-artifact@v4
        with:
          name: retinue-${{ runner.os }}
          path: retinue-${{ runner.os }}.tar.gz
