name: Test and build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

defaults:
  run:
    shell: bash

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, windows-2025, macos-15]
        python: ["3.11", "3.15"]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: ${{ matrix.python }}
          cache: pip
      - run: python run.py test
      - if: runner.os == 'Linux' && matrix.python == '3.15'
        name: Check style, types and imports
        run: |
          source .venv/bin/activate
          ruff check .
          ruff format --check .
          mypy
          lint-imports

  build:
    strategy:
      fail-fast: false
      matrix:
        # A Linux app needs a C library no older than the one that it was built with.
        os: [ubuntu-22.04, windows-2025, macos-15]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
          cache: pip
      - if: runner.os == 'Linux'
        run: sudo apt-get update && sudo apt-get install -y --no-install-recommends xvfb xdotool postgresql
      - if: runner.os == 'Windows'
        run: choco install nsis --yes --no-progress
      - run: python run.py build
      - name: Run the built app and the wheel
        env:
          PYTHON: ${{ runner.os == 'Windows' && '.venv/Scripts/python' || '.venv/bin/python' }}
        run: |
          "$PYTHON" -m pip install --quiet pytest pytest-qt pytest-timeout
          "$PYTHON" -m pytest tests/installed/check_bundle.py tests/installed/check_wheel.py
      - if: runner.os == 'Windows'
        name: Run the installer
        shell: pwsh
        run: |
          Start-Process (Get-Item dist/*-setup.exe) -ArgumentList /S -Wait
          Get-Item HKCU:\Software\Classes\.packet
          & "$env:LOCALAPPDATA\Programs\Clinical Annotator\annotator.exe" --version
      - uses: actions/upload-artifact@v4
        with:
          name: clinical-annotator-${{ runner.os }}
          path: dist/clinical-annotator-*
          compression-level: 0
          if-no-files-found: error
