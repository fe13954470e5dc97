# On GitHub, this checks the game at each push, and publishes it on GitHub Pages. README.md has the steps.
name: Publish

env:
  # The one setting: where Rulesmith comes from. Between the quotes, put either of these.
  # - The address of its wheel for Linux (…manylinux…x86_64.whl), or that file's path in this repository.
  # - git+https://… and the address of Rulesmith's own repository. That compiles it, which takes a long time.
  RULESMITH_SOURCE: ""

on:
  push:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  build:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - name: Install Rulesmith
        # A bare name is refused, since a package index could give anyone's program under it.
        run: |
          case "$RULESMITH_SOURCE" in
            *.whl | git+*) pipx install "$RULESMITH_SOURCE" ;;
            *)
              echo "::error file=.github/workflows/publish.yml::Say where Rulesmith comes from: in .github/workflows/publish.yml, set RULESMITH_SOURCE to the address of its .whl file for Linux."
              exit 1
              ;;
          esac
      - name: Check and build the game
        run: |
          rulesmith build . --zip "$RUNNER_TEMP/site.zip"
          unzip -q "$RUNNER_TEMP/site.zip" -d "$RUNNER_TEMP/site"
      - uses: actions/upload-pages-artifact@v4
        with:
          path: ${{ runner.temp }}/site

  publish:
    # Other branches are only checked.
    if: github.ref_name == github.event.repository.default_branch
    needs: build
    runs-on: ubuntu-latest
    concurrency: pages
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.pages.outputs.page_url }}
    steps:
      - id: pages
        uses: actions/deploy-pages@v4
