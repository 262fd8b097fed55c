import { execFileSync } from 'node:child_process';
import { mkdirSync, rmSync, readFileSync, realpathSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import type { Configuration } from 'electron-builder';

/** Set by the release workflow. docs/releasing.md describes them. */
const { CSC_LINK, RELEASE_HOMEPAGE, RELEASE_MAINTAINER, RELEASE_MICROMAMBA } = process.env;

/** Electron's own variable, for a folder to use in place of its download. */
const electronDist = process.env.ELECTRON_OVERRIDE_DIST_PATH || undefined;
const electronVersion = electronDist && readFileSync(join(electronDist, 'version'), 'utf8').trim();

/** V8 compiles JavaScript and WebAssembly under allow-jit. The engine runs in a helper, which needs it too. */
const ENTITLEMENTS = 'build/resources/entitlements.mac.plist';

const ICON = 'assets/icon.svg';
const MAC_ICON = 'release/icon-mac.svg';

/** An icon on macOS fills 824 of 1024 points. */
function writeMacIcon(): void {
  mkdirSync('release', { recursive: true });
  writeFileSync(MAC_ICON, readFileSync(ICON, 'utf8').replace('"0 0 64 64"', '"-7.77 -7.77 79.54 79.54"'));
}

const EXAMPLES = 'release/examples';

function trainExamples(): void {
  rmSync(EXAMPLES, { recursive: true, force: true });
  execFileSync(process.execPath, ['build/train-examples.ts', EXAMPLES], { stdio: 'inherit' });
}

export default {
  electronDist,
  electronVersion,
  appId: 'org.verbscope.app',
  artifactName: '${name}-${version}-${os}-${arch}.${ext}',
  directories: { output: 'release', buildResources: 'build/resources' },
  icon: ICON,
  beforePack() {
    writeMacIcon();
    trainExamples();
  },
  extraMetadata: { homepage: RELEASE_HOMEPAGE, desktopName: 'verbscope-desktop.desktop' },
  // The bundles hold their dependencies, so no package goes in.
  files: ['dist/**', '!dist/cli.cjs', { from: EXAMPLES, to: 'dist/examples' }],
  extraResources: [
    { from: 'dist/THIRD-PARTY-NOTICES.md', to: 'THIRD-PARTY-NOTICES.md' },
    // It installs the parser. An app without it looks on the path.
    ...(RELEASE_MICROMAMBA
      ? [{ from: realpathSync(RELEASE_MICROMAMBA), to: basename(RELEASE_MICROMAMBA) }]
      : []),
  ],
  npmRebuild: false,
  // The app uses the network only to install a parser, so it has no updater.
  publish: null,

  // Each system would make Verbscope the default for whatever is listed. Corpora belong to their editors.
  fileAssociations: {
    ext: 'verbscope',
    name: 'Verbscope model',
    description: 'Verbscope model',
    mimeType: 'application/x-verbscope',
    role: 'Viewer',
    rank: 'Owner',
  },

  // Cookie encryption stays off: the app has no cookies, and it would ask for the keychain.
  electronFuses: {
    runAsNode: false,
    enableCookieEncryption: false,
    enableNodeOptionsEnvironmentVariable: false,
    enableNodeCliInspectArguments: false,
    enableEmbeddedAsarIntegrityValidation: true,
    onlyLoadAppFromAsar: true,
    // It came with Electron 29, and setting a fuse that is not there is an error.
    grantFileProtocolExtraPrivileges: electronVersion && parseInt(electronVersion) < 29 ? undefined : false,
  },

  linux: {
    target: ['AppImage', 'deb'],
    // The deb links this name into /usr/bin, where `verbscope` may be the command line.
    executableName: 'verbscope-desktop',
    // It would fall back on the icon for macOS.
    icon: ICON,
    syncDesktopName: true,
    category: 'Science;Education;Languages',
    maintainer: RELEASE_MAINTAINER,
  },
  // Its default is --no-sandbox.
  appImage: { executableArgs: [] },

  mac: {
    // For the processor that builds it, which is that of its micromamba.
    target: 'dmg',
    icon: MAC_ICON,
    category: 'public.app-category.education',
    // Apple silicon runs nothing unsigned, so without a certificate the signature is ad hoc.
    // That has no team, and the hardened runtime would refuse to load Electron's framework.
    identity: CSC_LINK ? undefined : '-',
    hardenedRuntime: Boolean(CSC_LINK),
    entitlements: ENTITLEMENTS,
    entitlementsInherit: ENTITLEMENTS,
  },

  win: { target: 'nsis' },
  // The installer asks whether it is for one user or for all.
  nsis: { oneClick: false, differentialPackage: false },
} satisfies Configuration;
