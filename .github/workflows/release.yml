# Checks main, and publishes each version once: on the branch `release`, which the Supervisor follows,
# and as a GitHub release of that branch, which HACS and the Marketplace prefer to main.
name: Release

on:
  push:
    branches: [main]

concurrency: release

permissions:
  contents: read

jobs:
  check:
    uses: ./.github/workflows/check.yml

  publish:
    needs: check
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    env:
      GH_TOKEN: ${{ github.token }}
    steps:
      - uses: actions/checkout@v5
      - name: Publish, unless this version is out
        run: |
          tag=v$(jq -r .version custom_components/home_copilot/manifest.json)
          gh release view "$tag" >/dev/null 2>&1 && exit
          tree=$(scripts/package-addon --release "$GITHUB_SERVER_URL/$GITHUB_REPOSITORY")
          git config user.name "$GITHUB_ACTOR"
          git config user.email "$GITHUB_ACTOR_ID+$GITHUB_ACTOR@users.noreply.github.com"

          parent=()
          git fetch --depth 1 origin release && parent=(-p FETCH_HEAD)
          export GIT_INDEX_FILE=$RUNNER_TEMP/release-index
          git --work-tree "$tree" add --all
          commit=$(git commit-tree "${parent[@]}" -m "Release $tag" -m "From $GITHUB_SHA." "$(git write-tree)")
          git push origin "$commit:refs/heads/release"
          gh release create "$tag" --target "$commit" --title "$tag" --notes "Made from $GITHUB_SHA."

  # HACS reads the repository through GitHub's API, not a checkout, so it can only check what is published.
  hacs:
    needs: publish
    runs-on: ubuntu-24.04
    steps:
      - uses: hacs/action@main
        env:
          REPOSITORY_REF: release
        with:
          category: integration
          repository: ${{ github.repository }}
