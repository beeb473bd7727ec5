# Publishes the site on GitHub Pages at every push.
# Once: in the repository's Settings, under Pages, choose "GitHub Actions" as the source.
# A public repository shows all of this folder, with its drafts, comments and original photos.
# To publish only the built files, delete this workflow and use `npm run deploy:pages`.
name: Publish

on:
  push:
    branches: [main, master]
  workflow_dispatch:

permissions:
  contents: read
  pages: write
  id-token: write

concurrency: pages

jobs:
  publish:
    runs-on: ubuntu-latest
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
        with:
          node-version: 22
      - id: pages
        uses: actions/configure-pages@v6
      - run: npm install
      - run: npx --no -- hompy build --out out --url "$SITE_URL"
        env:
          SITE_URL: ${{ steps.pages.outputs.base_url }}
      - uses: actions/upload-pages-artifact@v5
        with:
          path: out
          include-hidden-files: true # for .well-known
      - id: deploy
        uses: actions/deploy-pages@v5
