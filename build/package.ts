// Packages the built app for this system, with no installer, and makes the copy that the tests drive.
import { cpSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { flipFuses, FuseV1Options, FuseVersion } from '@electron/fuses';
import { type AfterPackContext, build, LinuxPackager } from 'electron-builder';

const TEST_FOLDER = 'release/test';

function programName({ packager, electronPlatformName }: AfterPackContext): string {
  if (packager instanceof LinuxPackager) return packager.executableName;
  const name = packager.appInfo.productFilename;
  return electronPlatformName === 'darwin' ? `${name}.app/Contents/MacOS/${name}` : `${name}.exe`;
}

/** Playwright attaches through Node's inspector, which the shipped app refuses. */
async function copyForTests(packed: AfterPackContext): Promise<void> {
  rmSync(TEST_FOLDER, { recursive: true, force: true });
  cpSync(packed.appOutDir, TEST_FOLDER, { recursive: true, verbatimSymlinks: true });
  await flipFuses(join(TEST_FOLDER, programName(packed)), {
    version: FuseVersion.V1,
    [FuseV1Options.EnableNodeCliInspectArguments]: true,
    resetAdHocDarwinSignature: true,
  });
}

const packed: AfterPackContext[] = [];
await build({ dir: true, config: { afterPack: (context) => void packed.push(context) } });
await copyForTests(packed[0]);
