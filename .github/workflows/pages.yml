# Publishes the browser edition. First choose "GitHub Actions" in Settings > Pages > Source.
name: Pages

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: pages
  cancel-in-progress: false

jobs:
  build:
    runs-on: ubuntu-latest # has npm and Chrome
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.14"
          cache: pip
          cache-dependency-path: constraints.txt
      - run: sudo apt-get update && sudo apt-get install -y fonts-noto-cjk # for the handouts
      - run: make web
      - uses: actions/upload-pages-artifact@v4
        with:
          path: build/web

  publish:
    needs: build
    runs-on: ubuntu-latest
    timeout-minutes: 10
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.publish.outputs.page_url }}
    steps:
      - id: publish
        uses: actions/deploy-pages@v4
