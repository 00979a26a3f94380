# A tag such as v1.2.0 makes a draft release. Started by hand, this only builds and checks.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash -el {0} # a login shell, where micromamba's Python comes first

jobs:
  download:
    strategy:
      fail-fast: false
      matrix:
        # The oldest Linux, since the program runs on no older one than its builder.
        system: [windows-latest, macos-latest, macos-15-intel, ubuntu-22.04]
    runs-on: ${{ matrix.system }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      # conda-forge's Python comes with the licence of each library that it brings.
      - uses: mamba-org/setup-micromamba@v2
        with:
          environment-name: bundle
          create-args: --channel conda-forge python=3.11
          init-shell: bash
      - name: Build
        run: python run.py bundle --no-check
      - name: Check it with no Python on the path
        run: python run.py bundle --check dist/toutcourt-*
      - uses: actions/upload-artifact@v4
        with:
          name: download-${{ matrix.system }}
          path: dist/*
          if-no-files-found: error

  package:
    runs-on: ubuntu-latest
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - name: Build the wheel, and check it
        run: |
          python -m pip install build
          python -m build
          python -m pip install dist/*.whl
          python tools/check_install.py python -m toutcourt
      - name: The tag is the version
        if: github.ref_type == 'tag'
        run: test "$GITHUB_REF_NAME" = "v$(python -c 'import toutcourt; print(toutcourt.__version__)')"
      - name: Print the PDFs
        run: python tools/print_all.py dist
      - uses: actions/upload-artifact@v4
        with:
          name: package
          path: dist/*
          if-no-files-found: error

  image:
    runs-on: ubuntu-latest
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v4
      - name: Build, and start with SQLite and then with PostgreSQL
        working-directory: deploy
        env:
          DOMAIN: localhost
          POSTGRES_PASSWORD: only-for-this-check
        run: |
          for files in compose.yaml compose.yaml:compose.postgres.yaml; do
            export COMPOSE_FILE=$files
            docker compose up --build --wait
            curl --fail --insecure --retry 5 --retry-all-errors https://localhost/healthz
            docker compose down --volumes
          done
      - name: Save the image
        run: |
          set -o pipefail
          docker save localhost/toutcourt | gzip > toutcourt-image-x86_64.tar.gz
      - uses: actions/upload-artifact@v4
        with:
          name: image
          path: toutcourt-image-x86_64.tar.gz
          if-no-files-found: error

  release:
    if: github.event_name == 'push'
    needs: [download, package, image]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          merge-multiple: true
      - name: Make a draft release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          sums=$(sha256sum -- *)
          echo "$sums" > SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --draft --verify-tag --generate-notes -- *
