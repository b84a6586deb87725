# Publishes the site. Under the repository's Settings, Pages must have "GitHub Actions" as its source.
name: Pages

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

concurrency: pages

jobs:
  publish:
    runs-on: ubuntu-latest
    permissions:
      contents: read
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - uses: actions/checkout@v6
      - run: src/site/build target/site
      - run: tar --directory target/site -cf target/artifact.tar .
      - uses: actions/upload-artifact@v7
        with:
          name: github-pages
          path: target/artifact.tar
          retention-days: 1
      - id: deployment
        uses: actions/deploy-pages@v5
