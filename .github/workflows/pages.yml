name: Publish to GitHub Pages

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  # Each version's archive is kept as an asset of the release called `editions`.
  contents: write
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
        with:
          fetch-depth: 0
          persist-credentials: false
      - id: pages
        uses: actions/configure-pages@v6
      - uses: actions/cache@v6
        with:
          path: .tools
          key: tools-${{ hashFiles('Cargo.lock', 'site/tools/setup.sh') }}
      - run: rustup update stable
      # Nothing is kept or published unless every test passes.
      - run: .ci/run
      - id: kept
        name: Fetch the editions
        run: |
          if git show-ref --quiet --tags editions; then
            gh release download editions --dir target/editions
            echo "any=true" >>"$GITHUB_OUTPUT"
          fi
        env:
          GH_TOKEN: ${{ github.token }}
      - name: Build 0.1.0, which came before archives were kept
        if: steps.kept.outputs.any != 'true'
        run: ./dev edition 3d936a6
        env:
          PAPERWIND_URL: ${{ steps.pages.outputs.base_url }}
      - run: ./dev build
        env:
          PAPERWIND_URL: ${{ steps.pages.outputs.base_url }}
          PAPERWIND_REPOSITORY: ${{ github.server_url }}/${{ github.repository }}
          PAPERWIND_EDITIONS: target/editions
      # Once it is published it can be cited, so it is kept first. An archive is never replaced.
      - name: Keep this version
        run: |
          archive=$(./dev edition)
          if [[ $ANY_KEPT != true ]]; then
            gh release create editions target/editions/* --target "$GITHUB_SHA" --latest=false \
              --title Editions --notes "The site of each version, as it was first published."
          elif ! gh release view editions --json assets --jq '.assets[].name' | grep -Fx "${archive##*/}"; then
            gh release upload editions "$archive"
          fi
        env:
          ANY_KEPT: ${{ steps.kept.outputs.any }}
          GH_TOKEN: ${{ github.token }}
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist
      - id: deploy
        uses: actions/deploy-pages@v5
