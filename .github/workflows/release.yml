# A tag vX.Y.Z makes a draft release. Started by hand, this builds the same files and releases nothing.
name: Release

on:
  push:
    tags: ['v*']
  workflow_dispatch:

permissions:
  contents: read

jobs:
  tarball:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v6
        with: { persist-credentials: false }
      - uses: actions/setup-node@v6
        with: { node-version: 24 }
      - name: Check that the tag is the version
        if: github.ref_type == 'tag'
        run: test "$GITHUB_REF_NAME" = "v$(jq --raw-output .version package.json)"
      - run: npm pack
      - uses: actions/upload-artifact@v6
        with: { name: tarball, path: verbscope-*.tgz, if-no-files-found: error }

  test:
    runs-on: ubuntu-24.04
    env:
      RELEASE_MICROMAMBA: ${{ github.workspace }}/../micromamba/micromamba
      VERBSCOPE_TEST_PARSER: ${{ github.workspace }}/../parser
    steps:
      - uses: actions/checkout@v6
        with: { persist-credentials: false }
      - uses: actions/setup-node@v6
        with: { node-version: 24 }
      - uses: mamba-org/setup-micromamba@v3
        with:
          micromamba-version: 2.9.0-0
          micromamba-binary-path: ${{ env.RELEASE_MICROMAMBA }}
          init-shell: none
          generate-run-shell: false
      - run: npm run package
      - run: VERBSCOPE_HOME=$VERBSCOPE_TEST_PARSER node dist/cli.cjs parser install en
      - run: npm exec --no -- install-electron
      - name: Allow Chromium's sandbox, as the deb's AppArmor profile does
        run: sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0
      - run: xvfb-run --auto-servernum npm exec --no -- vitest run
        env:
          VERBSCOPE_TEST_APP: ${{ github.workspace }}/release/test/verbscope-desktop

  installers:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, macos-latest, macos-15-intel, windows-latest]
    runs-on: ${{ matrix.os }}
    env:
      RELEASE_MICROMAMBA: ${{ github.workspace }}/../micromamba/micromamba${{ startsWith(matrix.os, 'windows') && '.exe' || '' }}
    steps:
      - uses: actions/checkout@v6
        with: { persist-credentials: false }
      - uses: actions/setup-node@v6
        with: { node-version: 24 }
      - uses: mamba-org/setup-micromamba@v3
        with:
          micromamba-version: 2.9.0-0
          micromamba-binary-path: ${{ env.RELEASE_MICROMAMBA }}
          init-shell: none
          generate-run-shell: false
      - run: npm run build

      - name: Make the AppImage and the deb
        if: runner.os == 'Linux'
        run: npm exec --no -- electron-builder --publish never
        env:
          RELEASE_HOMEPAGE: ${{ github.server_url }}/${{ github.repository }}
          RELEASE_MAINTAINER: ${{ vars.MAINTAINER || format('{0} <{1}+{0}@users.noreply.github.com>', github.actor, github.actor_id) }}

      - name: Make the disk image
        if: runner.os == 'macOS'
        # A missing secret arrives as an empty string, which electron-builder would take for a path.
        run: |
          [ -n "$CSC_LINK" ] || unset CSC_LINK APPLE_ID APPLE_APP_SPECIFIC_PASSWORD
          npm exec --no -- electron-builder --publish never
        env:
          CSC_LINK: ${{ secrets.MAC_CERTIFICATE }}
          CSC_KEY_PASSWORD: ${{ secrets.MAC_CERTIFICATE_PASSWORD }}
          APPLE_ID: ${{ secrets.APPLE_ID }}
          APPLE_APP_SPECIFIC_PASSWORD: ${{ secrets.APPLE_APP_SPECIFIC_PASSWORD }}
          APPLE_TEAM_ID: ${{ secrets.APPLE_TEAM_ID }}

      - name: Make the Windows installer
        if: runner.os == 'Windows'
        # PowerShell can swallow the two dashes.
        shell: cmd
        run: npm exec --no -- electron-builder --publish never
        env:
          WIN_CSC_LINK: ${{ secrets.WINDOWS_CERTIFICATE }}
          WIN_CSC_KEY_PASSWORD: ${{ secrets.WINDOWS_CERTIFICATE_PASSWORD }}

      - uses: actions/upload-artifact@v6
        with:
          name: ${{ matrix.os }}
          if-no-files-found: error
          path: |
            release/*.AppImage
            release/*.deb
            release/*.dmg
            release/*.exe

  draft:
    if: github.event_name == 'push'
    needs: [tarball, test, installers]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with: { merge-multiple: true }
      - run: |
          sha256sum verbscope-* > SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --draft --verify-tag --title "Verbscope ${GITHUB_REF_NAME#v}" \
            --notes "See CHANGELOG.md and docs/install.md." verbscope-* SHA256SUMS
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
